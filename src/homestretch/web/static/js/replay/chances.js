// Chances and verdicts in words.

/** @import { Account, Skill } from "../lib/messages.js" */
import { _, percent } from "../lib/words.js";

/**
 * A change in a chance, in points.
 * @param {number} change
 * @param {"exceptZero" | "never"} signDisplay
 */
export function points(change, signDisplay = "exceptZero") {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const text = (100 * change).toLocaleString(document.documentElement.lang, {
    ...digits,
    signDisplay,
  });
  return text.replace("-", "−");
}

/** @param {Skill} skill */
function likeness({ grade }) {
  return new Map([
    ["beginner", _("That is a beginner’s play: the easy bot gives away less.")],
    ["casual", _("That is casual play, like the easy bot’s.")],
    ["intermediate", _("That is intermediate play, like the medium bot’s.")],
    ["advanced", _("That is advanced play, like the hard bot’s.")],
    ["expert", _("That is expert play, like the expert bot’s.")],
  ]).get(grade);
}

/**
 * The answer to "was it luck, or did I play badly?"
 * @param {Account} account
 * @param {string} name
 * @param {boolean} hasDice
 */
export function headline(account, name, hasDice) {
  const graded = account.skill ? ` ${likeness(account.skill)}` : "";
  return costs(account, name, hasDice) + graded;
}

/**
 * @param {Account} account
 * @param {string} name
 * @param {boolean} hasDice
 */
function costs({ luck, others_luck, loss }, name, hasDice) {
  const dice = luck + others_luck;
  const blanks = { name, dice: points(dice, "never"), loss: points(loss, "never") };
  if (!hasDice) return _("{name}: choices gave away {loss} points in all.", blanks);
  return dice < 0
    ? _("{name}: the dice cost {dice} points, and choices cost {loss}.", blanks)
    : _("{name}: the dice gave {dice} points, and choices cost {loss}.", blanks);
}

/** @param {string} grade */
export function gradeName(grade) {
  return new Map([
    ["best", _("Best move")],
    ["good", _("Good move")],
    ["slip", _("Slip")],
    ["mistake", _("Mistake")],
    ["blunder", _("Blunder")],
  ]).get(grade);
}

/** @param {string} grade of a player's whole game */
export function skillName(grade) {
  return new Map([
    ["beginner", _("Beginner")],
    ["casual", _("Casual")],
    ["intermediate", _("Intermediate")],
    ["advanced", _("Advanced")],
    ["expert", _("Expert")],
  ]).get(grade);
}

/** As chess players write them, so that a grade never rests on colour alone. */
export const SIGNS = new Map([
  ["slip", "?!"],
  ["mistake", "?"],
  ["blunder", "??"],
]);

/**
 * @param {number} chance
 * @param {number} place
 */
export function chanceOf(chance, place) {
  const blanks = { chance: percent(chance), place };
  return place === 1 ? _("{chance} to win", blanks) : _("{chance} for place {place}", blanks);
}
