// Text in a box of a fixed size gets smaller until all of it shows. Its style reads `--fit`.

const SCALES = [1, 0.93, 0.86, 0.79, 0.72, 0.66, 0.6, 0.53];
/** In pixels. Below this, a word is better broken, and a name still better small than cut. */
const LEGIBLE = 9.5;

/** @type {WeakMap<Element, string>} */
const fitted = new WeakMap();

const resized = new ResizeObserver((entries) => {
  // In the next frame, as a box may take its height from its text.
  requestAnimationFrame(() => {
    for (const { target } of entries) if (target instanceof HTMLElement) shrink(target);
  });
});

/** @param {HTMLElement} box */
export const overflows = (box) =>
  box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

/** @param {HTMLElement} box */
function shrink(box) {
  for (const breaksWords of [false, true]) {
    box.classList.toggle("tight", breaksWords);
    for (const scale of SCALES) {
      box.style.setProperty("--fit", String(scale));
      if (!breaksWords && parseFloat(getComputedStyle(box).fontSize) < LEGIBLE) break;
      if (!overflows(box)) return;
    }
  }
}

/**
 * Measuring makes the browser lay the page out, so it is done only when the text has changed.
 * @param {HTMLElement} box
 * @param {string} [facts] whatever else changes what it shows
 */
export function fit(box, facts = "") {
  const key = `${box.textContent} ${facts}`;
  if (fitted.get(box) === key) return;
  fitted.set(box, key);
  resized.observe(box);
  shrink(box);
}
