// What is said while a move is chosen. The player is pointing, so only a label names places.

/** @import { Position, Run } from "./board.js" */
/** @import { Picker } from "./picker.js" */
import { _ } from "../../lib/words.js";

/** @param {{detail: Run}} move */
export function label({ detail: { pass, start, end, space, rotation } }) {
  const blanks = { start, end, space, rotation };
  return pass ? _("Pass") : _("{start} to {end}, tile on {space} turned {rotation}", blanks);
}

/** @param {Position} position */
export const whyNoPass = ({ must_run }) =>
  must_run === "all-passed"
    ? _("Everyone has passed, so you must move.")
    : _("No passing while all five of your starting circles are taken.");

export const noRunThere = () => _("There, this tile would give you no run.");

/**
 * @param {Picker} picker
 * @param {Position} position
 */
export function instruction(picker, position) {
  const { runs, runner, space, chosen, open, ways, canStep } = picker;
  if (runs.length === 0) return _("This tile gives you no run, so you have to pass.");
  if (chosen && !canStep) return _("Press Play.");
  if (chosen && runner) {
    const blanks = { at: ways.indexOf(chosen) + 1, of: ways.length };
    return _("Press Play, or try the arrows: way {at} of {of}.", blanks);
  }
  if (chosen) return _("Press Play, or tap the tile to turn it.");
  if (open.length === 0) return _("This way round, the tile gives no run.");
  if (space && canStep) return _("Tap the tile to turn it, or a ring to run there.");
  if (space || runner) return _("Tap a ring to run there.");
  if (position.must_run === "all-passed") return whyNoPass(position);
  return _("Drag the tile to a +, or tap a runner.");
}

/**
 * Why a tap on a stop or circle chose nothing.
 * @param {string} spot
 * @param {Picker} picker
 * @param {{stuck?: string, isTaken: boolean, isFinish: boolean}} facts
 */
export function whyNot(spot, { runner, space }, { stuck, isTaken, isFinish }) {
  if (stuck && isFinish) return _("That runner has finished, and stays there.");
  if (stuck) return stuck.includes(spot) ? _("This tile gives that runner no run.") : stuck;
  if (isTaken) return _("That runner is not yours to move.");
  if (runner) return _("This runner cannot get there with this tile.");
  if (space) return _("With the tile on this space, no run ends there.");
  return _("None of your runners can get there with this tile.");
}
