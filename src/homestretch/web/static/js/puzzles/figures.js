// What the rollouts say of each move, once a puzzle with dice is answered.

/** @import { Board } from "../boards/board.js" */
/** @import { Move } from "../lib/messages.js" */
import { button, byId, html, put } from "../lib/dom.js";
import { _, percent } from "../lib/words.js";

/**
 * @typedef {object} Figures
 * @property {number} games
 * @property {Row[]} rows the best first
 * @property {string} played
 * @property {string} against the move played if it was wrong, or else the natural one
 * @property {string[]} why
 */
/** @typedef {{move: Move, chance: number, margin: number, behind: number, behind_margin: number}} Row */

/** @param {number} share */
const points = (share) =>
  (100 * share).toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

/**
 * Rounded up, so that no estimate looks exact.
 * @param {number} share
 */
const margin = (share) => html("small", {}, ` ±${points(Math.ceil(share * 1000) / 1000)}`);

/** @param {Figures} figures */
export function comparison({ rows, played }) {
  const [best, next] = rows;
  const own = rows.find(({ move }) => move.notation === played) ?? best;
  return own === best
    ? _("It wins {best} of games, and the next best {other}.", {
        best: percent(best.chance),
        other: percent(next.chance),
      })
    : _("It wins {other} of games, and the best move {best}.", {
        best: percent(best.chance),
        other: percent(own.chance),
      });
}

/**
 * The board must show the puzzle's position. Each move's name draws it there.
 * @param {Figures} figures
 * @param {Board} board
 * @param {number} seat
 */
export function showFigures({ games, rows, played, against, why }, board, seat) {
  const names = rows.map(({ move }, at) => {
    const isYours = move.notation === played;
    const note = isYours && html("small", {}, _("played"));
    return button({ class: "quiet" }, () => pick(at), board.label(move), note);
  });
  /** @param {number} picked */
  function pick(picked) {
    board.sketch(rows[picked].move, seat);
    for (const [at, name] of names.entries()) name.setAttribute("aria-pressed", `${at === picked}`);
  }
  const lines = rows.map((row, at) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, names[at]),
      html("td", {}, percent(row.chance), margin(row.margin)),
      at === 0
        ? html("td", {}, _("best"))
        : html("td", {}, points(row.behind), margin(row.behind_margin)),
    ),
  );
  put(byId("estimates"), ...lines);
  const move = board.label((rows.find(({ move }) => move.notation === against) ?? rows[0]).move);
  const lead =
    against === played ? _("Why not “{move}”?", { move }) : _("Had you played “{move}”:", { move });
  put(byId("why"), html("b", {}, lead), ` ${why.join(" ")}`);
  put(
    byId("method"),
    _("The engine played {games} games from each move. The margins are for 95 % confidence.", {
      games,
    }),
  );
  byId("figures").hidden = false;
  // On a phone they are below the fold.
  byId("to-figures").onclick = () => byId("figures").scrollIntoView({ block: "nearest" });
  pick(0);
}
