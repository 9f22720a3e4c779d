// Which puzzles a player has solved, and how. lib/following.js adds those from other devices.

/** @import { PuzzleSet } from "./rating.js" */
import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

/**
 * `tried` is unsolved after a wrong move, a hint or the solution; solving it then gives `helped`.
 * @typedef {"tried" | "helped" | "solved"} Result
 */

/** @type {PuzzleSet} */
export const rated = JSON.parse(byId("rated").textContent ?? "");

/**
 * Read afresh each time, as another tab may have added to it.
 * @param {string} game
 * @returns {Record<string, Result | undefined>}
 */
export function results(game) {
  const kept = recall(`puzzles.${game}`);
  return kept?.constructor === Object ? kept : {};
}

/** @param {Result | undefined} result */
export const isDone = (result) => result === "solved" || result === "helped";

/**
 * Only the first solving counts.
 * @param {string} game
 * @param {string} id
 * @param {"tried" | "solved"} what
 */
export function record(game, id, what) {
  const all = results(game);
  if (isDone(all[id])) return;
  const result = what === "solved" && all[id] === "tried" ? "helped" : what;
  remember(`puzzles.${game}`, { ...all, [id]: result });
}
