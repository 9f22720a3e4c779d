// The tray's row of controls has one use at a time, so that its size never changes.

/** @import { Table } from "../lib/messages.js" */
import { whyForeseeable } from "../dice/check.js";
import { byId, put, redraw } from "../lib/dom.js";
import { fit } from "../lib/fit.js";
import { MOMENT } from "../lib/guard.js";
import { _ } from "../lib/words.js";
import { fitWords } from "./prompt.js";
import { isSittingDown } from "./seating.js";

let isResultAside = false;

/**
 * @param {Table} table
 * @param {string} [status] as it is shown, which may be behind the table's
 */
export function showTray(table, status) {
  const isPlaying = status === "playing" && table.seats.some(({ mine, away }) => mine && !away);
  const isPressed = byId("shortcuts").hasChildNodes() || !byId("skip").hidden;
  // Without a die, the controls show what a player plans with, so the button goes above them.
  const isBeside = isPlaying && !table.only_bots_left && !document.body.matches(".with-dice");
  const isSitting = isSittingDown() && byId("seat-given").hidden;
  const hadButtons = !(byId("sit-buttons").hidden && byId("pressing").hidden);
  byId("sit-buttons").hidden = !isSitting;
  byId("pressing").hidden = !isPressed || isSitting;
  byId("pressing").classList.toggle("beside", isBeside);
  showControls(status === "playing" && (!isPressed || isBeside), hadButtons);
  byId("afterwards").hidden = status !== "over";
  byId("ask-hint").hidden = !(isPlaying && table.hints);
  byId("terms").hidden = status !== "waiting";
  showResult();

  put(byId("foreseeable"), whyForeseeable(table));
  // At the end, the verdict on the dice says it.
  byId("foreseeable").hidden = !table.foreseeable || status === "over";
  for (const id of ["pressing", "sit-buttons"]) fit(byId(id));
  fitWords();
}

/**
 * @param {boolean} areShown
 * @param {boolean} hadButtons whether a tap may still be on its way to what was in their place
 */
function showControls(areShown, hadButtons) {
  const controls = byId("controls");
  if (areShown && controls.hidden && hadButtons) {
    controls.classList.add("arriving");
    setTimeout(() => controls.classList.remove("arriving"), MOMENT);
  }
  // A dialog that is open but hidden would leave the whole page deaf.
  if (!areShown) controls.querySelector("dialog")?.close();
  controls.hidden = !areShown;
}

function showResult() {
  byId("ending").hidden = byId("afterwards").hidden || isResultAside;
  redraw(byId("put-aside"), isResultAside, () => [
    isResultAside ? _("Show the result") : _("Show the board"),
  ]);
}

byId("put-aside").addEventListener("click", () => {
  isResultAside = !isResultAside;
  showResult();
});
