// What is said about the move on show, with buttons to draw it and the best move on the board.

/** @import { Move } from "../lib/types.js" */
/** @import { Choice, Place, Replay, Review, Scene } from "./types.js" */
import { button, byId, html, mark, put } from "../lib/dom.js";
import { _, joined } from "../lib/words.js";
import { chanceOf, gradeName, points } from "./chances.js";

/** Below this, a roll is neither lucky nor unlucky. */
const LEAST_LUCK = 0.001;

/** @param {Replay} replay */
function ending({ outcome, seats }) {
  if (!outcome) return _("The game goes no further yet.");
  if (!outcome.places) return _("This table is closed");
  const names = joined(outcome.winners.map((seat) => seats[seat].name));
  if (outcome.winners.length === 0) return _("A draw");
  return outcome.winners.length === 1 ? _("{names} wins", { names }) : _("{names} win", { names });
}

/** @param {number} luck */
function luckInWords(luck) {
  const blanks = { points: points(luck, "never") };
  if (Math.abs(luck) < LEAST_LUCK) return _("An average roll.");
  return luck > 0
    ? _("Lucky: {points} points better than an average roll.", blanks)
    : _("Unlucky: {points} points worse than an average roll.", blanks);
}

/**
 * @param {Choice} choice
 * @param {Move} played
 * @param {Place} place
 * @param {{label: (move: Move) => string, go: (place: Place) => void}} page
 */
function comparison(choice, played, { number, sketch }, { label, go }) {
  /**
   * @param {"played" | "best"} which
   * @param {string} title
   * @param {Move} move
   * @param {number} chance
   */
  const option = (which, title, move, chance) =>
    button(
      { "data-sketch": which, "aria-pressed": String(sketch === which) },
      () => go({ number, sketch: sketch === which ? null : which }),
      html("b", {}, title),
      chanceOf(chance, choice.place),
      html("small", {}, label(move)),
    );
  return html(
    "div",
    { class: "options" },
    option("played", _("Played"), played, choice.chance),
    option("best", _("Best"), choice.best, choice.best_chance),
  );
}

/**
 * @param {Replay} replay
 * @param {Review | null} review
 * @param {Place} place
 * @param {Scene} moved the scene after the move
 * @param {Parameters<typeof comparison>[3]} page
 */
export function showMoment(replay, review, place, moved, page) {
  const step = replay.steps[place.number - 1];
  const { choice = null, luck = null } = review?.verdicts[place.number - 1] ?? {};
  const comment = replay.comments[place.number];
  const focused = document.activeElement?.getAttribute("data-sketch");
  const verdict =
    choice &&
    html(
      "span",
      { class: `grade ${choice.grade}` },
      gradeName(choice.grade),
      choice.grade !== "best" && ` ${points(choice.chance - choice.best_chance)}`,
    );
  put(
    byId("moment"),
    html(
      "p",
      { class: "told" },
      step && mark(replay.seats[step.seat].colour),
      html("span", {}, step?.sentences.join(" ") ?? _("The game begins."), " ", verdict),
    ),
    luck !== null && html("p", { class: "why" }, luckInWords(luck)),
    review && step?.kind === "move" && !choice && html("p", { class: "why" }, _("A forced move.")),
    choice &&
      choice.grade !== "best" &&
      comparison(choice, { notation: step.move, detail: moved.detail }, place, page),
    choice && choice.reasons.length > 0 && html("p", { class: "why" }, choice.reasons.join(" ")),
    comment && html("p", { class: "why comment", dir: "auto" }, comment),
    place.number === replay.steps.length && html("b", {}, ending(replay)),
  );
  const again = focused && byId("moment").querySelector(`[data-sketch=${focused}]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}
