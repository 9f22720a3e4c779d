// The full form for a table.

import { find } from "../lib/dom.js";
import { _, spellTimes } from "../lib/words.js";
import { COLOURS, lastChoice, makeTableOnSubmit, takeFromAddress } from "./making.js";

const form = find("#new", HTMLFormElement);
const last = lastChoice(form);
/** @type {Record<string, Record<string, unknown>>} */
const presets = JSON.parse(form.dataset.presets ?? "");
const switches = [...form.querySelectorAll("[data-switch]")].map(
  (fieldset) => fieldset.getAttribute("data-switch") ?? "",
);
const rows = [...form.querySelectorAll("fieldset")]
  .filter((row) => row.classList.contains("seat-row"))
  .map((row) => ({
    row,
    holder: find("[name=holder]", HTMLSelectElement, row),
    name: find("[name=name]", HTMLInputElement, row),
    colour: find("[name=colour]", HTMLSelectElement, row),
  }));

/** @param {string} name */
const radios = (name) => [...form.querySelectorAll("input")].filter((input) => input.name === name);
/** @param {string} name */
const chosen = (name) => JSON.parse(radios(name).find((radio) => radio.checked)?.value ?? "null");
const seated = () => rows.slice(0, chosen("players"));

/** The seats' colours as last shown, to swap with when one is picked twice. */
let colours = COLOURS;
let coloursPicked = false;
let hintsPicked = false;

/** @param {string[]} first */
function setColours(first) {
  colours = [...new Set([...first, ...COLOURS])];
}

function begin() {
  const query = new URLSearchParams(location.search);
  const [company, level] = [query.get("with"), query.get("level")];
  const preset = takeFromAddress(form, "preset");
  if (preset) applyPreset(preset);
  takeFromAddress(form, "players");
  for (const [seat, { holder, name }] of rows.entries()) {
    const before = company ? undefined : last.seats[seat];
    const other = company ? "open" : last.level;
    holder.value = before?.holder ?? (seat === 0 ? "me" : other);
    if (level && !["me", "open"].includes(holder.value)) holder.value = level;
    holder.value ||= other;
    name.value = before?.name ?? (seat === 0 ? last.name : "");
  }
  radios("listed")[0].checked = company === "anyone";
  const before = last.seats.map((seat) => seat.colour);
  const usual = last.usual_colours[before.length];
  coloursPicked = before.some((colour, seat) => colour !== usual[seat]);
  setColours(before);
}

/** Keep the form consistent, so that whatever it shows can be made. */
function tidy() {
  const players = chosen("players");
  for (const radio of form.querySelectorAll("input")) {
    if (!radio.dataset.players) continue;
    radio.disabled = Number(radio.dataset.players) !== players;
    if (radio.disabled && radio.checked) radios(radio.name)[0].checked = true;
  }
  if (!coloursPicked) setColours(last.usual_colours[players]);
  const hints = radios("hints")[0];
  if (!hintsPicked) hints.checked = seated().every(({ holder }) => holder.value !== "open");
  const teams = last.teams[chosen("teams")];
  for (const [seat, { row, colour }] of rows.entries()) {
    row.hidden = seat >= players;
    colour.value = colours[seat];
    find(".mark", HTMLElement, row).className = `mark ${colours[seat]}`;
    const badge = find("[data-team]", HTMLElement, row);
    badge.hidden = !teams;
    badge.textContent = teams ? _("Team {number}", { number: teams[seat] + 1 }) : "";
  }
}

/** @param {string} preset */
function applyPreset(preset) {
  for (const [name, value] of Object.entries(presets[preset])) {
    if (name === "players" || name === "teams") continue;
    for (const radio of radios(name)) radio.checked = radio.value === JSON.stringify(value);
  }
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "preset") applyPreset(target.value);
  hintsPicked ||= target === radios("hints")[0];
  // The name of whoever had a seat must not pass to the guest for whom it is opened.
  const opened = rows.find(({ holder }) => holder === target && holder.value === "open");
  if (opened) opened.name.value = "";
  const changed = rows.find(({ colour }) => colour === target);
  if (changed) {
    const [from, to] = [colours[rows.indexOf(changed)], changed.colour.value];
    colours = colours.map((colour) => ({ [from]: to, [to]: from })[colour] ?? colour);
    coloursPicked = true;
  }
  tidy();
});

makeTableOnSubmit(form, (fields) => ({
  options: {
    ...(fields.has("preset") && { preset: fields.get("preset") }),
    ...Object.fromEntries(switches.map((name) => [name, chosen(name)])),
  },
  seats: seated().map(({ holder, name, colour }) => ({
    name: name.value,
    colour: colour.value,
    open: holder.value === "open",
    bot: ["me", "open"].includes(holder.value) ? null : holder.value,
  })),
  clock: Number(fields.get("clock")) || null,
  listed: fields.has("listed"),
  hints: fields.has("hints"),
}));

spellTimes();
begin();
tidy();
