// The keyboard on the analysis board.

import { shortcut } from "../lib/keys.js";

/** @param {Record<string, () => unknown>} keys what each does; false leaves it to the board */
export function bindKeys(keys) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const key = shortcut(event);
    /** @param {string} selector */
    const isIn = (selector) => event.target instanceof Element && event.target.closest(selector);
    const isTaken =
      document.querySelector("dialog[open]") ||
      (key === " " && isIn("button, a, input, [role=button]")) ||
      (!["ArrowLeft", "ArrowRight"].includes(key) && isIn("select"));
    if (isTaken || !Object.hasOwn(keys, key) || keys[key]() === false) return;
    event.preventDefault();
    // The board would take the digit that chose a roll for the choice of a token too.
    event.stopPropagation();
  }
  addEventListener("keydown", press, { capture: true });
}
