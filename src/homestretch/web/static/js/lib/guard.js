// A control marked `data-guard` does what cannot be undone. It ignores taps for a moment after it
// appears, moves, is relabelled or is pressed, as those were meant for what was there before.

/** In milliseconds: longer than it takes to see a change and hold back a finger. */
export const MOMENT = 600;

const GUARDED = "[data-guard]";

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
  const isDimmed = control.getAttribute("aria-disabled");
  if (isDimmed !== String(!steady)) control.setAttribute("aria-disabled", String(!steady));
  return steady;
}

function watch() {
  for (const control of document.querySelectorAll(GUARDED)) {
    if (control instanceof HTMLElement) isSteady(control);
  }
}

/**
 * Measuring lays the page out, which is too dear to do at each change in the midst of a move.
 * @param {MutationRecord} change
 */
function concernsAControl({ target, addedNodes, attributeName, oldValue }) {
  if (!(target instanceof Element)) return false;
  if (attributeName && target.getAttribute(attributeName) === oldValue) return false;
  const changed = attributeName ? [target] : [...addedNodes];
  const elements = changed.filter((node) => node instanceof Element);
  const holds = elements.some((each) => each.matches(GUARDED) || each.querySelector(GUARDED));
  return holds || target.closest(GUARDED);
}

setInterval(watch, 100);
new MutationObserver((changes) => changes.some(concernsAControl) && watch()).observe(
  document.body,
  { subtree: true, childList: true, attributeFilter: ["hidden", "open"], attributeOldValue: true },
);

addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest(GUARDED);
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
