// The home page: a game against bots in a click or two.

import { keepFresh } from "./lists.js";
import { lastChoice, makeTableOnSubmit } from "./making.js";

keepFresh(["unfinished", "over"]);

for (const form of document.forms) {
  if (!form.dataset.game) continue;
  const { name, colour } = lastChoice(form);
  makeTableOnSubmit(form, (fields) => ({
    options: fields.has("preset") ? { preset: fields.get("preset") } : {},
    seats: [
      { name, colour },
      ...Array(Number(fields.get("players")) - 1).fill({ bot: fields.get("level") }),
    ],
  }));
}
