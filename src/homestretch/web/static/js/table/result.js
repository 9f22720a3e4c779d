// A finished game in words, for both the page and the picture of it.

/** @import { Figure, Highlights, Seat, Table } from "../lib/messages.js" */
import { _, joined, percent } from "../lib/words.js";

/**
 * @typedef {object} Standing
 * @property {number} number of the seat
 * @property {Seat} seat
 * @property {string} place empty if the table was closed
 * @property {boolean} won
 * @property {number | undefined} wins in a series of rematches
 */

/** @typedef {{title: string, seat: Seat, detail: string, move?: number}} Award */

/** @param {Table} table */
export function headline({ outcome, seats }) {
  if (!outcome?.places) return _("This table is closed");
  const names = joined(outcome.winners.map((seat) => seats[seat].name));
  if (!names) return _("A draw");
  return outcome.winners.length === 1 ? _("{names} wins", { names }) : _("{names} win", { names });
}

/**
 * How it came about, if not by the rules.
 * @param {Table} table
 */
export function explanation({ outcome, seats, tournament }) {
  if (outcome?.termination === "resignation") {
    if (seats.some(({ absent }) => absent)) return _("Someone did not come.");
    if (seats.some(({ forfeited }) => forfeited)) return _("Someone ran out of time.");
  }
  // The organiser may have given it a result.
  if (tournament && outcome?.termination === "abandoned")
    return _("The standings show how it counts.");
  return new Map([
    ["resignation", _("The game ended by resignation.")],
    ["agreed draw", _("The players agreed to a draw.")],
    ["turn limit", _("The game reached the turn limit.")],
    ["abandoned", _("It has no result.")],
  ]).get(outcome?.termination ?? "");
}

/** @param {Table} table */
export const scoreTitle = ({ series }) =>
  series && _("Games played: {count}", { count: series.games });

/**
 * The best placed first.
 * @param {Table} table
 * @returns {Standing[]}
 */
export function standings({ outcome, seats, series }) {
  const [places, winners] = [outcome?.places ?? [], outcome?.winners ?? []];
  return seats
    .map((seat, number) => ({
      number,
      seat,
      place: places[number] === 1 && winners.length === 0 ? "=" : String(places[number] ?? ""),
      won: winners.includes(number),
      wins: series?.wins[number],
    }))
    .filter(({ seat }) => !seat.open)
    .sort((one, other) => (places[one.number] ?? 0) - (places[other.number] ?? 0));
}

/**
 * @param {Figure[]} figures
 * @param {number} seat
 */
export const figuresOf = (figures, seat) =>
  figures.map(({ label, values }) => ({ label, value: String(values[seat]) }));

/**
 * @param {Table} table
 * @param {Highlights} highlights
 * @returns {Award[]}
 */
export function awards({ seats }, { luckiest, best_play: best, swing }) {
  return [
    luckiest && {
      title: _("Luckiest"),
      seat: seats[luckiest.seat],
      detail: _("Dice: +{points} points", { points: Math.round(100 * luckiest.luck) }),
    },
    best && {
      title: _("Best play"),
      seat: seats[best.seat],
      detail: _("Best moves: {best}/{all}", { best: best.best_choices, all: best.choices }),
    },
    swing && {
      title: _("Turning point"),
      seat: seats[swing.seat],
      detail: _("Chance to win: {change}", {
        change: [swing.before, swing.after].map((each) => percent(each, 0)).join("\u00a0→\u00a0"),
      }),
      move: swing.number,
    },
  ].flatMap((award) => award ?? []);
}
