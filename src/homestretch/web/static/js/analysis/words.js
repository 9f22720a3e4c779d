// Lines of play in words, as much of them as there is room for.

/** @import { Step } from "./tree.js" */
/** @import { Seat } from "./work.js" */
import { html, mark } from "../lib/dom.js";

const resized = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (!target.isConnected) resized.unobserve(target);
    const parts = [...target.children];
    for (const part of parts) part.classList.remove("unseen");
    const { right } = target.getBoundingClientRect();
    const beyond = parts.filter((part) => part.getBoundingClientRect().right > right);
    for (const part of beyond) part.classList.add("unseen");
  }
});

/**
 * One line of text. A part that does not fit whole is left to screen readers.
 * @param {HTMLElement[]} parts
 */
export function asMuchAsFits(parts) {
  const row = html("span", { class: "fitted" }, ...parts.flatMap((part) => [part, " "]));
  resized.observe(row);
  return row;
}

/**
 * Each turn begins with its colour.
 * @param {Step[]} steps
 * @param {Seat[]} seats
 * @param {number} [seat] whose turn they go on with
 */
export function stepsInWords(steps, seats, seat) {
  return steps.map((step, at) =>
    html(
      "span",
      { class: step.is_roll ? "roll" : "move" },
      step.seat !== (steps[at - 1]?.seat ?? seat) && mark(seats[step.seat].colour),
      step.move,
    ),
  );
}
