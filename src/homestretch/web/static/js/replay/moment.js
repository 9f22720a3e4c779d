// What is said about the move on show, with buttons to draw it and the best move on the board.

/** @import { Choice, Mistake, Move, Replay, Review, Scene } from "../lib/messages.js" */
/** @import { Place } from "./viewer.js" */
import { button, byId, html, icon, mark, put } from "../lib/dom.js";
import { _, whoWins } from "../lib/words.js";
import { chanceOf, gradeName, points, SIGNS } from "./chances.js";
import { showLines } from "./lines.js";

/**
 * @typedef {object} Page
 * @property {(move: Move) => string} label
 * @property {(place: Place, animated?: boolean) => void} go
 * @property {(place: Place) => void} playOut
 * @property {HTMLElement | false} onward to the next try
 * @property {(() => HTMLElement | false) | undefined} tryAll
 * @property {(number: number) => void} retry
 * @property {string | null | undefined} upshot the reader's game in a sentence
 */

/** Below this, a roll is neither lucky nor unlucky. */
const LEAST_LUCK = 0.001;

/** @param {Replay} replay */
function ending({ outcome, seats }) {
  if (!outcome) return _("The game goes no further yet.");
  if (!outcome.places) return _("This table is closed");
  return whoWins(outcome.winners.map((seat) => seats[seat].name));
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
 * @param {Page} page
 */
function comparison(choice, played, { number, sketch, step }, { label, go }) {
  /**
   * @param {"played" | "best"} which
   * @param {string} title
   * @param {Move} move
   * @param {number} chance
   */
  const option = (which, title, move, chance) =>
    button(
      { id: `sketch-${which}`, "aria-pressed": String(sketch === which) },
      () => go({ number, sketch: sketch === which && !step ? null : which }),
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

/** @param {string} by */
function author(by) {
  return new Map([
    ["earlier", _("This is from the earlier game, and counts for nobody.")],
    ["other", _("Someone else had this seat, so this move counts for nobody.")],
    ["stand-in", _("A bot stood in for this move, so it counts for nobody.")],
    ["hint", _("This was the top hint.")],
  ]).get(by);
}

/**
 * @param {Replay} replay
 * @param {Review | null} review
 * @param {Place} place
 * @param {Scene} moved the scene after the move
 * @param {Mistake | null} mistake once the better move has been asked for
 * @param {Page} page
 */
export function showMoment(replay, review, place, moved, mistake, page) {
  const step = replay.steps[place.number - 1];
  const { choice = null, luck = null, by = null } = review?.verdicts[place.number - 1] ?? {};
  const comment = replay.comments[place.number];
  const focused = document.activeElement?.closest("#moment button")?.id;
  const verdict =
    choice &&
    html(
      "span",
      { class: `grade ${choice.grade}` },
      gradeName(choice.grade),
      choice.grade !== "best" && ` ${points(choice.chance - choice.best_chance)}`,
    );
  const { number, sketch } = place;
  // Stepping through a game gives no answer away.
  const isHidden = Boolean(choice?.line.length) && !mistake;
  const line = sketch === "played" || sketch === "best" ? mistake?.[sketch] : undefined;
  const inLine = line?.slice(0, place.step ?? 0).at(-1);
  const unjudged = by
    ? author(by)
    : review && step?.kind === "move" && !choice && _("A forced move.");
  const steps =
    choice &&
    SIGNS.has(choice.grade) &&
    html(
      "div",
      { class: "next-steps" },
      page.onward,
      choice.line.length > 0 &&
        button({ id: "try" }, () => page.go({ number, sketch: "try" }), _("Try again")),
      isHidden
        ? button(
            { id: "sketch-best" },
            () => page.go({ number, sketch: "best" }),
            _("Show the better move"),
          )
        : button(
            { id: "retry" },
            () => page.retry(number),
            icon("branch"),
            _("Retry this move against bots"),
          ),
    );
  put(
    byId("moment"),
    html(
      "p",
      { class: "told" },
      step && mark(replay.seats[step.seat].colour),
      html("span", {}, step?.sentences.join(" ") ?? _("The game begins."), " ", verdict),
    ),
    !step && page.upshot && html("p", { class: "upshot" }, page.upshot),
    !step && page.tryAll?.(),
    luck !== null && html("p", { class: "why" }, luckInWords(luck)),
    unjudged && html("p", { class: "why" }, unjudged),
    choice?.reasons[0] && !isHidden && html("p", { class: "why" }, choice.reasons.join(" ")),
    choice &&
      !isHidden &&
      choice.grade !== "best" &&
      comparison(choice, { notation: step.move, detail: moved.detail }, place, page),
    ...(mistake ? showLines(replay, mistake, place, page) : []),
    inLine && html("p", { class: "unseen" }, inLine.sentences.join(" ")),
    steps,
    comment && html("p", { class: "why comment", dir: "auto" }, comment),
    place.number === replay.steps.length &&
      html("b", {}, [...replay.ending, ending(replay)].join(" ")),
  );
  const again = focused && document.getElementById(focused);
  if (again) again.focus({ preventScroll: true });
}
