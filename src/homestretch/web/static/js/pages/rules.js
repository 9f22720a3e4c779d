// The full form's rules: a preset is shown as picked only while its rules are those in force.

import { byId, find } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { explainPreset, inputs, pick, picked } from "./making.js";

const page = byId("set-up");
/** @type {Record<string, Record<string, unknown>>} */
const presets = JSON.parse(byId("new").dataset.usual ?? "").presets;
/** Holds the preset that was picked last. A game with no presets has none. */
const [began] = inputs(page, "began");
const switches = [...page.querySelectorAll("fieldset")].flatMap((fieldset) => {
  const { switch: name, label } = fieldset.dataset;
  return name ? [{ name, label, badge: find(".badge", HTMLElement, fieldset) }] : [];
});

/** @param {string} name */
const inForce = (name) => JSON.parse(picked(page, name)?.value ?? "null");
/** @param {string} preset */
const changesTo = (preset) =>
  switches.filter(({ name }) => inForce(name) !== presets[preset][name]);

export function applyPreset() {
  began.value = picked(page, "preset")?.value ?? began.value;
  for (const { name } of switches) pick(page, name, JSON.stringify(presets[began.value][name]));
}

export function showRules() {
  if (!began) return;
  began.value = Object.keys(presets).find((each) => !changesTo(each).length) ?? began.value;
  const changes = changesTo(began.value);
  let preset = "";
  for (const radio of inputs(page, "preset")) {
    const isBase = radio.value === began.value;
    // With none checked, a tap on any preset brings its rules back.
    radio.checked = isBase && changes.length === 0;
    radio.classList.toggle("changed", isBase && !radio.checked);
    if (isBase) preset = radio.parentElement?.textContent ?? "";
  }
  for (const each of switches) each.badge.hidden = !changes.includes(each);
  byId("changes").hidden = changes.length === 0;
  byId("changes").textContent = String(changes.length);
  const named = changes
    .slice(0, 1)
    .map(({ name, label }) => `${label}: ${picked(page, name)?.parentElement?.textContent}`);
  if (changes.length > 1) named.push("…");
  const changed = _("{preset}, changed", { preset });
  explainPreset(page, `${changed} (${named.join("; ")})`);
}

export const chosenRules = () => ({
  preset: began?.value,
  ...Object.fromEntries(switches.map(({ name }) => [name, inForce(name)])),
});
