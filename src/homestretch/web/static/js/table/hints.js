// Asking for the best few moves, and pointing them out on the board.

/** @import { Board } from "../boards/board.js" */
/** @import { Hint } from "../lib/messages.js" */
import { refusal } from "../lib/api.js";
import { button, byId, find, html, put, toast } from "../lib/dom.js";
import { fit } from "../lib/fit.js";
import { _, percent } from "../lib/words.js";
import { showHints, tell } from "./prompt.js";
import { transport } from "./transport.js";

const USUAL_WAIT = 2500;

const ask = find("#ask-hint", HTMLButtonElement);
/** @type {{seat: number, board: Board} | null} */
let turn = null;
let isExplained = false;

/** @param {typeof turn} choosing the turn in which a hint can be had, if there is one */
export function offerHints(choosing) {
  turn?.board.sketch(null, 0);
  turn?.board.pointOut?.("");
  turn = choosing;
  ask.disabled = !choosing;
  put(byId("hints"));
  showHints(false);
}

const best = () => html("span", { role: "img", "aria-label": _("Best move") }, "★\xa0");

/** @param {Hint} hint */
function worth({ chance, place }) {
  if (place === 1) return percent(chance);
  const blanks = { chance: percent(chance, 0) };
  return place === 2 ? _("{chance} for 2nd", blanks) : _("{chance} for 3rd", blanks);
}

/**
 * @param {Hint[]} hints
 * @param {NonNullable<typeof turn>} choosing
 */
function show(hints, { board, seat }) {
  const buttons = hints.map((hint, rank) =>
    button(
      { "data-hint": hint.notation },
      () => pick(rank),
      html("b", {}, rank === 0 && best(), worth(hint)),
      html("small", {}, board.label(hint)),
    ),
  );
  /** @param {number} rank */
  function pick(rank) {
    for (const [at, each] of buttons.entries())
      each.setAttribute("aria-pressed", String(at === rank));
    if (board.choose) board.choose(hints[rank]);
    else board.sketch(hints[rank], seat);
    board.pointOut?.(board.label(hints[rank]));
  }
  // Where each move has a button, the hints stand in the same order.
  const order = hints.map((hint, rank) => board.numberOf?.(hint) ?? rank);
  const ranks = [...hints.keys()].sort((one, other) => order[one] - order[other]);
  put(byId("hints"), ...ranks.map((rank) => buttons[rank]));
  showHints(true);
  fit(byId("hints"));
  pick(0);
  buttons[0].focus({ preventScroll: true });
  // There is no room for a caption, so the first hint says what the figures are.
  if (!isExplained) toast(_("The best moves, with your chances after each"));
  isExplained = true;
}

ask.addEventListener("click", async () => {
  const asked = turn;
  if (!asked) return;
  if (byId("hints").hasChildNodes()) return showHints(byId("hints").hidden);
  ask.disabled = true;
  const patience = _("The engine is warming up…");
  const slow = setTimeout(() => asked === turn && tell(patience), USUAL_WAIT);
  try {
    const hints = await transport.hints();
    if (byId("hint").textContent === patience) tell("");
    if (asked === turn) show(hints, asked);
  } catch (error) {
    const { message } = refusal(error);
    if (asked === turn) tell(message, true);
  } finally {
    clearTimeout(slow);
    ask.disabled = !turn;
  }
});
