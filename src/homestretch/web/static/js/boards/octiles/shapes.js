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
 * @param {string} kind
 */
export function runLine(d, colour, kind) {
  const lines = ["edge", "ink"].map((part) => svg("path", { class: part, d, pathLength: 1 }));
  return svg("g", { class: `run ${colour} ${kind}` }, ...lines);
}

/**
 * @param {Point} at
 * @param {string} classes
 */
export function star(at, classes) {
  const d = "M0-13 4-5 13-4 6 3 8 12 0 7-8 12-6 3-13-4-4-5z";
  return svg("path", { class: classes, d, transform: `translate(${at})` });
}

/**
 * What a runner that has finished stands on.
 * @param {Point} at
 */
export function rosette([x, y]) {
  const corners = Array.from({ length: 24 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / 12, corner % 2 ? 29 : 37];
    return [x + radius * Math.sin(angle), y + radius * Math.cos(angle)];
  });
  return svg("polygon", { class: "rosette", points: corners.join(" ") });
}

/**
 * The sign on a space where the tile can go.
 * @param {Point} at
 */
export function plus(at) {
  const cross = svg("path", { d: "M-9 0H9M0-9V9" });
  return svg(
    "g",
    { class: "plus", transform: `translate(${at})` },
    svg("circle", { r: 19 }),
    cross,
  );
}
