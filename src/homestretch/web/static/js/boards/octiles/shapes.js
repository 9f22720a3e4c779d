// What is drawn over the Octiles board.

/** @import { Point } from "../stage.js" */
import { svg } from "../../lib/dom.js";
import { piece } from "../stage.js";

/**
 * @param {number} number
 * @param {Point} at
 * @param {number} rotation
 */
export const tile = (number, at, rotation) => piece(`tile-${number}`, at, 1, 45 * rotation);

/**
 * The outline of a space.
 * @param {Point} at
 * @param {number} apothem
 * @param {string} classes
 */
export function octagon([x, y], apothem, classes) {
  const radius = apothem / Math.cos(Math.PI / 8);
  const corners = Array.from({ length: 8 }, (_, corner) => {
    const angle = ((corner + 0.5) * Math.PI) / 4;
    return [x + radius * Math.sin(angle), y + radius * Math.cos(angle)];
  });
  return svg("polygon", { class: classes, points: corners.join(" ") });
}

/**
 * A run's path in a player's colour, edged so that it shows on any wood.
 * @param {string} d
 * @param {string} colour
 */
export function runLine(d, colour) {
  const line = svg("path", { class: `run ${colour}`, d });
  return svg("g", {}, svg("path", { class: "run-edge", d }), line);
}
