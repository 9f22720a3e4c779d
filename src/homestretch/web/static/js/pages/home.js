// The home page: a game against bots in a click or two.

import { refusal, send } from "../lib/api.js";
import { writeCookie } from "../lib/cookies.js";
import { ask, bindDialogs } from "../lib/dialogs.js";
import { toast } from "../lib/dom.js";
import { forgetAll } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { keepFresh } from "./lists.js";
import { lastChoice, makeTableOnSubmit, takeFromAddress } from "./making.js";

keepFresh(["unfinished", "over"]);

/**
 * What was picked on a card goes along to the full form.
 * @param {HTMLFormElement} form
 */
function carryChoices(form) {
  const links = [...form.querySelectorAll("a")].filter((link) => link.pathname.startsWith("/new/"));
  for (const link of links) {
    const query = new URLSearchParams(link.search);
    for (const { name, value, checked, defaultChecked } of form.querySelectorAll("input")) {
      if (checked && defaultChecked) query.delete(name);
      else if (checked) query.set(name, value);
    }
    link.search = String(query);
  }
}

for (const form of document.forms) {
  if (!form.dataset.game) continue;
  if (location.hash === `#title-${form.dataset.game}`) takeFromAddress(form, "level");
  form.addEventListener("change", () => carryChoices(form));
  addEventListener("pageshow", () => carryChoices(form));
  const { name, colour } = lastChoice(form);
  makeTableOnSubmit(form, (fields) => ({
    options: fields.has("preset") ? { preset: fields.get("preset") } : {},
    seats: [
      { name, colour },
      ...Array(Number(fields.get("players")) - 1).fill({ bot: fields.get("level") }),
    ],
  }));
}

async function erase() {
  try {
    await send("/api/v1/me", { method: "DELETE" }, 60_000);
    forgetAll();
    writeCookie("settings", "");
    location.replace("/?deleted");
  } catch (error) {
    toast(refusal(error).message);
  }
}

if (location.search === "?deleted") {
  toast(_("Your data is deleted."));
  history.replaceState(null, "", "/");
}

bindDialogs({
  ask: () =>
    ask(
      _(
        "Your own games, names, messages, records and progress will be deleted for good. You resign any game with other people.",
      ),
      _("Delete my data"),
      erase,
      true,
    ),
});
