// A mistake's two lines side by side: what follows the move played, and what follows the best.

/** @import { LineStep, Mistake, Move, Replay } from "../lib/messages.js" */
/** @import { Place } from "./viewer.js" */
import { call } from "../lib/api.js";
import { button, html, icon, mark } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/** @type {Map<number, Promise<Mistake>>} */
const fetched = new Map();

/**
 * @param {Replay} replay
 * @param {number} number
 * @returns {Promise<Mistake>}
 */
export function fetchMistake({ id, line }, number) {
  const found = fetched.get(number) ?? call(`replays/${id}/mistake?number=${number}&line=${line}`);
  fetched.set(number, found);
  found.catch(() => fetched.delete(number));
  return found;
}

/**
 * A roll and its move are one turn.
 * @param {LineStep[]} line
 */
function turnsOf(line) {
  return line.flatMap((last, at) => {
    if (last.kind === "roll" && line[at + 1]?.kind === "move") return [];
    const roll = [line[at], last.kind === "move" && line[at - 1]].find(
      (each) => each && each.kind === "roll",
    );
    const first = roll && roll !== last ? at : at + 1;
    return [{ last, roll, first, step: at + 1 }];
  });
}

/**
 * @param {Replay} replay
 * @param {Mistake} mistake
 * @param {Place} place
 * @param {{label: (move: Move) => string, go: (place: Place, animated: boolean) => void,
 *   playOut: (place: Place) => void}} page
 */
export function showLines({ seats }, mistake, place, { label, go, playOut }) {
  const { number, step: shown = 0 } = place;
  const hasDice = [...mistake.played, ...mistake.best].some(({ kind }) => kind === "roll");

  /**
   * @param {"played" | "best"} sketch
   * @param {string} title
   */
  function column(sketch, title) {
    const turns = turnsOf(mistake[sketch]).map(({ last, roll, first, step }) => {
      const move = { notation: last.move, detail: last.detail };
      const words = last.kind === "roll" ? _("No move") : hasDice ? label(move) : last.move;
      const isShown = place.sketch === sketch && first <= shown && shown <= step;
      const element = button(
        { id: `line-${sketch}-${step}`, "aria-current": isShown && "step" },
        () => go({ number, sketch, step }, true),
        mark(seats[last.seat].colour),
        html("span", { class: "unseen" }, `${seats[last.seat].name}:`),
        roll && html("kbd", {}, roll.move.replace("d", "")),
        html("span", {}, words),
      );
      return html("li", {}, element);
    });
    const play = () => playOut({ number, sketch });
    return html(
      "div",
      { role: "group", "aria-label": title },
      html("ol", {}, ...turns),
      button({ id: `play-${sketch}` }, play, icon("play"), _("Play it out")),
    );
  }

  return [
    html("div", { class: "lines" }, column("played", _("Played")), column("best", _("Best"))),
    html(
      "small",
      {},
      hasDice
        ? _("Both lines get the same rolls: those that show the difference most.")
        : _("This is how the engine expects each to go on."),
    ),
  ];
}
