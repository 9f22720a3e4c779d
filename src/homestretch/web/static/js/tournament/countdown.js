// Each element with `data-seconds` counts them down, from when it came onto the page.

import { put } from "../lib/dom.js";
import { asTime } from "../lib/words.js";

/** By the time of day, which goes on while a phone sleeps. @type {WeakMap<Element, number>} */
const deadlines = new WeakMap();

export function countDown() {
  for (const timer of document.querySelectorAll("[data-seconds]")) {
    const at =
      deadlines.get(timer) ?? Date.now() + 1000 * Number(timer.getAttribute("data-seconds"));
    deadlines.set(timer, at);
    const left = asTime(Math.max(0, Math.ceil((at - Date.now()) / 1000)));
    if (timer.textContent !== left) put(timer, left);
  }
}

countDown();
setInterval(countDown, 500);
