// The marks in the tab's title, as in "(2) ● Your turn · Ludo · Homestretch".

import { _ } from "./words.js";

const plain = document.title;
const marks = { isMyTurn: false, elsewhere: 0 };

/** @param {Partial<typeof marks>} changed whether it is my turn here, and at how many other tables */
export function markTitle(changed) {
  const { isMyTurn, elsewhere } = Object.assign(marks, changed);
  const call = _("Your turn");
  const turn = isMyTurn ? `● ${call} · ` : "";
  const title = `${elsewhere ? `(${elsewhere}) ` : ""}${turn}${plain}`;
  if (document.title !== title) document.title = title;
}
