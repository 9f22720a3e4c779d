// A control marked `data-guard` does what cannot be undone. It ignores taps for a moment after it
// appears, moves, is relabelled or is pressed, as those were meant for what was there before.

/** In milliseconds: longer than it takes to see a change and hold back a finger. */
export const MOMENT = 600;

/** @type {WeakMap<Element, {state: string, since: number}>} */
const known = new WeakMap();

/** @param {HTMLElement} control */
function isSteady(control) {
  // By its place in the layout, as scrolling is the player's own doing.
  let [left, top] = [0, 0];
  for (let /** @type {unknown} */ box = control; box instanceof HTMLElement; ) {
    [left, top, box] = [left + box.offsetLeft, top + box.offsetTop, box.offsetParent];
  }
  const state = `${left} ${top} ${control.offsetWidth} ${control.textContent}`;
  const before = known.get(control);
  const since = before?.state === state ? before.since : performance.now();
  known.set(control, { state, since });
  const steady = control.offsetWidth > 0 && performance.now() - since >= MOMENT;
  control.setAttribute("aria-disabled", String(!steady));
  return steady;
}

function watch() {
  for (const control of document.querySelectorAll("[data-guard]")) {
    if (control instanceof HTMLElement) isSteady(control);
  }
}

setInterval(watch, 100);
const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "open"] };
new MutationObserver(watch).observe(document.body, changes);

addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest("[data-guard]");
    if (!(control instanceof HTMLElement)) return;
    if (isSteady(control)) {
      known.delete(control);
      isSteady(control);
    } else {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);
