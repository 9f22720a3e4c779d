// The organiser's dialog for ruling on a game.

import { closeDialogs, openDialog } from "../lib/dialogs.js";
import { button, byId, html, put } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/**
 * @param {{round: number, number: number, ruled: boolean, names: string[]}} game
 * @param {(action: object) => unknown} act
 */
export function askForRuling({ round, number, ruled, names }, act) {
  /**
   * @param {string} label
   * @param {() => number[] | null} places
   */
  const choice = (label, places, kind = "") =>
    button(
      { class: kind, "data-guard": true },
      () => {
        closeDialogs();
        act({ kind: "rule", round, number, places: places() });
      },
      label,
    );
  const selects = names.map((_name, seat) =>
    html(
      "select",
      {},
      ...names.map((_other, place) =>
        html(
          "option",
          { value: place + 1, selected: place === seat },
          _("Place {place}", { place: place + 1 }),
        ),
      ),
    ),
  );
  const ofTwo = () => [
    choice(_("{names} wins", { names: names[0] }), () => [1, 2]),
    choice(_("{names} wins", { names: names[1] }), () => [2, 1]),
    choice(_("A draw"), () => [1, 1]),
  ];
  const ofMore = () => [
    ...names.map((name, seat) => html("label", { class: "field" }, name, selects[seat])),
    choice(_("Give these places"), () => selects.map(({ value }) => Number(value)), "primary"),
  ];
  put(
    byId("ruling-panel"),
    html(
      "p",
      {},
      _("A ruling counts in place of the game's result, and ends it if it is under way."),
    ),
    ...(names.length === 2 ? ofTwo() : ofMore()),
    choice(_("Nobody scores"), () => [], "grave"),
    ruled && choice(_("Take the ruling back"), () => null),
  );
  openDialog("ruling");
}
