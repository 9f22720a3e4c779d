// What a puzzle's page says about each step.

/** @import { Point } from "../boards/stage.js" */
/** @import { Move, TableEvent } from "../lib/messages.js" */
/** @import { Figures } from "./figures.js" */
import { _ } from "../lib/words.js";
import { comparison } from "./figures.js";

/**
 * The server's answer to the solver's moves so far.
 * @typedef {object} Step
 * @property {"open" | "solved" | "refuted" | "out-of-turns" | "lost" | "worse"} status
 * @property {number} turns_left
 * @property {TableEvent[]} events the solver's last move and any reply
 * @property {Turn | null} turn
 * @property {Figures} [figures] once a puzzle with dice is answered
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

/**
 * @param {Step} step
 * @param {boolean} isRevealed
 * @param {boolean} wasHelped
 */
export function judgement({ status, figures }, isRevealed, wasHelped) {
  const solved = wasHelped ? _("Solved, with help.") : _("Solved. Well done!");
  if (figures) {
    const praise = isRevealed ? _("That is the best move.") : solved;
    return [status === "solved" ? praise : _("Not the best."), comparison(figures)].join(" ");
  }
  if (isRevealed) return _("That is how it is won. Now play it yourself.");
  if (status === "solved") return solved;
  if (status === "lost") return _("Not that one: it lets the other side win.");
  if (status === "refuted")
    return _("Not that one: after this reply you cannot force a win in time.");
  return _("Not that one: you had to win on this turn.");
}
