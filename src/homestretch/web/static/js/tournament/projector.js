// Fitting a tournament onto a screen that nobody touches.

const SCROLL_EVERY = 8000;
const SCALES = [1, 0.9, 0.8, 0.7, 0.62, 0.55, 0.5];

const lists = [...document.querySelectorAll(".projector .results > *")];

export function shrinkToFit() {
  for (const scale of SCALES) {
    document.body.style.setProperty("--scale", String(scale));
    if (lists.every((list) => list.scrollHeight <= list.clientHeight)) return;
  }
}

/** What is still too long moves on by itself. */
function scrollOn() {
  for (const list of lists) {
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
    list.scrollTop = isAtEnd ? 0 : list.scrollTop + 0.9 * list.clientHeight;
  }
}

export function project() {
  setInterval(scrollOn, SCROLL_EVERY);
  addEventListener("resize", shrinkToFit);
}
