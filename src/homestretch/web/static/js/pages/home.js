// The home page: a game against bots in a click or two.

import { bindDialogs } from "../lib/dialogs.js";
import { find, toast } from "../lib/dom.js";
import { link } from "../lib/site.js";
import { recall } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { askToErase } from "./erasing.js";
import { keepFresh } from "./lists.js";
import { explainPreset, inputs, keepDraft, makeTableOnSubmit, pick, picked } from "./making.js";

keepFresh(["mine"]);

/**
 * What was picked on a card goes along to the full form.
 * @param {HTMLFormElement} form
 */
function carryChoices(form) {
  for (const onward of find("footer", HTMLElement, form).querySelectorAll("a")) {
    const query = new URLSearchParams(onward.search);
    for (const { name, value, checked, defaultChecked } of form.querySelectorAll("input")) {
      if (checked && defaultChecked) query.delete(name);
      else if (checked) query.set(name, value);
    }
    onward.search = String(query);
  }
}

/** @param {HTMLFormElement} form */
function show(form) {
  const [preset, players, level] = ["preset", "players", "level"].map((name) => picked(form, name));
  const count = _("{count} players", { count: players?.value ?? "" });
  const bots = [_("Bots"), level?.dataset.short].join(": ");
  const words = [preset?.parentElement?.textContent, count, bots];
  find(".chosen span", HTMLElement, form).textContent = words.filter(Boolean).join(" · ");
  explainPreset(form);
  carryChoices(form);
}

const isRestored = keepDraft(find(".games", HTMLElement));

for (const form of document.forms) {
  const { game, name, colour, face } = form.dataset;
  if (!game) continue;
  if (!isRestored && location.hash === `#title-${game}`) {
    const asked = new URLSearchParams(location.search).get("level");
    const named = inputs(form, "level").find(({ dataset }) => asked && dataset.alias === asked);
    pick(form, "level", named?.value ?? asked);
  }
  show(form);
  form.addEventListener("change", () => show(form));
  const opener = find(".chosen", HTMLElement, form);
  opener.addEventListener("click", () => {
    opener.setAttribute("aria-expanded", String(opener.getAttribute("aria-expanded") !== "true"));
  });
  if (location.search === "?levels" && location.hash === `#title-${game}`) opener.click();
  const suggestion = form.querySelector(".suggested");
  suggestion?.addEventListener("click", () => {
    pick(form, "level", suggestion.getAttribute("value"));
    show(form);
    find(".primary", HTMLElement, form).click();
  });
  makeTableOnSubmit(form, (fields) => ({
    options: fields.has("preset") ? { preset: fields.get("preset") } : {},
    seats: [
      {
        name: recall("name") || name,
        colour: colour || null,
        face: recall("face") || face || null,
      },
      ...Array(Number(fields.get("players")) - 1).fill({ bot: fields.get("level") }),
    ],
  }));
}

if (new URLSearchParams(location.search).has("deleted")) {
  toast(_("Your data is deleted."));
  history.replaceState(null, "", link("/"));
}

bindDialogs({ ask: askToErase });
