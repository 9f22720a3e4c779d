// What a puzzle's page says about each step.

/** @import { Point } from "../boards/stage.js" */
/** @import { Move, TableEvent } from "../lib/messages.js" */
import { _ } from "../lib/words.js";

/**
 * The server's answer to the solver's moves so far.
 * @typedef {object} Step
 * @property {"open" | "solved" | "refuted" | "out-of-turns" | "lost"} status
 * @property {number} turns_left
 * @property {TableEvent[]} events the solver's last move and any reply
 * @property {Turn | null} turn
 */
/**
 * @typedef {object} Turn
 * @property {number} seat
 * @property {Move[]} moves
 * @property {Record<string, string>} stuck
 * @property {{text: string, at: Point | null}[]} hints
 * @property {string[]} solution
 */

/** @param {Step} step */
export const encouragement = ({ turns_left }) =>
  turns_left === 1 ? _("That was right. Now finish.") : _("That was right. Two turns to go.");

/** @param {Step} step */
export function judgement({ status }) {
  if (status === "solved") return _("Solved. Well done!");
  if (status === "lost") return _("Not that one: it lets the other side win.");
  if (status === "refuted")
    return _("Not that one: after this reply you cannot force a win in time.");
  return _("Not that one: you had to win on this turn.");
}
