// Deleting a player's data, and leaving none of it in this browser.

import { attempt, send } from "../lib/api.js";
import { writeCookie } from "../lib/cookies.js";
import { ask } from "../lib/dialogs.js";
import { isServed, link } from "../lib/site.js";
import { forgetAll } from "../lib/storage.js";
import { _ } from "../lib/words.js";

/** @param {string} path to go on to */
export function forgetMe(path) {
  forgetAll();
  writeCookie("settings", "");
  location.replace(link(path));
}

async function erase() {
  await send("/api/v1/me", { method: "DELETE" }, 60_000);
  forgetMe("/?deleted");
}

export function askToErase() {
  const question = [
    _(
      "Your own games, names, messages, records and progress will be deleted for good. You resign any game with other people.",
    ),
    isServed ? _("Your profile goes too, on all your devices.") : "",
  ];
  ask(question.join(" "), _("Delete my data"), () => attempt(erase), true);
}
