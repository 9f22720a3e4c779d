// Playing on from the editor's position.

/** @import { Setting } from "./draft.js" */
/** @import { Position } from "./main.js" */
import { openDialog } from "../lib/dialogs.js";
import { byId, find, put } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { inputs, makeTableOnSubmit } from "../pages/making.js";

const form = find("#go-on-form", HTMLFormElement);
const boxes = inputs(form, "person");
let offered = { colours: /** @type {string[]} */ ([]), record: "" };

const people = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);

function follow() {
  const isAllPeople = people().length === offered.colours.length;
  find("#bots fieldset", HTMLFieldSetElement).disabled = isAllPeople;
}

/**
 * @param {Setting} setting
 * @param {Position} position
 */
export function offerToPlayOn({ game, colours }, { turn, finished, record }) {
  offered = { colours, record };
  if (form.dataset.game !== game)
    put(byId("bots"), find(`#bots-${game} fieldset`, HTMLElement).cloneNode(true));
  form.dataset.game = game;
  for (const box of boxes) {
    const seat = colours.indexOf(box.value);
    box.checked = seat === turn;
    box.parentElement?.toggleAttribute("hidden", seat < 0 || finished.includes(seat));
  }
  follow();
  openDialog("go-on");
}

form.addEventListener("change", follow);

makeTableOnSubmit(form, (fields) => {
  // With several at this screen, none of them is known to be its owner.
  const own = people().length === 1 && { name: recall("name") || "", face: recall("face") || null };
  return {
    record: offered.record,
    seats: offered.colours.map((colour) =>
      people().includes(colour) ? { colour, ...own } : { colour, bot: fields.get("level") },
    ),
  };
});
