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
  turn = choosing;
  ask.disabled = !choosing;
  put(byId("hints"));
  showHints(false);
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
      html("b", {}, percent(hint.chance)),
      html("small", {}, board.label(hint)),
    ),
  );
  /** @param {number} rank */
  function pick(rank) {
    for (const [at, each] of buttons.entries())
      each.setAttribute("aria-pressed", String(at === rank));
    if (board.choose) board.choose(hints[rank]);
    else board.sketch(hints[rank], seat);
  }
  put(byId("hints"), ...buttons);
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
