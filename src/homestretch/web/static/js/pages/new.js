// The full form for a table. The server fills in the last set-up, and this keeps it consistent.

import { bindDialogs } from "../lib/dialogs.js";
import { byId, find, mark, put } from "../lib/dom.js";
import { face } from "../lib/faces.js";
/** @import { Level } from "../lib/messages.js" */
import { link } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { inputs, keepDraft, makeTableOnSubmit, pick, picked } from "./making.js";
import { applyPreset, chosenRules, showRules } from "./rules.js";

const page = byId("set-up");
const form = find("#new", HTMLFormElement);
/**
 * From web/views/defaults.py.
 * @type {{
 *   colours: Record<string, string[]>,
 *   teams: Record<string, number[]>,
 *   bots: Record<string, Record<string, {face: string, name: string}>>,
 *   levels: Level[],
 * }}
 */
const usual = JSON.parse(form.dataset.usual ?? "");
const teams = [...form.querySelectorAll("select")].find(({ name }) => name === "teams");
const [hints] = inputs(form, "hints");
const [rated] = inputs(form, "rated");

/** @param {string} holder */
const kindOf = (holder) => (["me", "open"].includes(holder) ? holder : "bot");

/**
 * The resident bot that a seat's list has picked, if it has.
 * @param {HTMLSelectElement} holder
 */
function residentIn({ selectedOptions: [option] }) {
  return option?.dataset.face ? { face: option.dataset.face, name: option.text } : undefined;
}

const rows = [...form.querySelectorAll("div")]
  .filter((row) => row.classList.contains("seat-row"))
  .map((row, seat) => ({
    row,
    holder: find("[name=holder]", HTMLSelectElement, row),
    name: find("[name=name]", HTMLInputElement, row),
    look: byId(`look-${seat + 1}`),
    faces: `face-${seat + 1}`,
    colours: `colour-${seat + 1}`,
    /** What was typed for each kind of holder. @type {Record<string, string>} */
    names: {},
  }));

/** @param {string} name */
const chosen = (name) => picked(page, name)?.value ?? "";

/** The form as it stands. */
function read() {
  const players = Number(chosen("players"));
  const kinds = rows.map(({ holder }) => kindOf(holder.value));
  const colours = rows.map((row) => chosen(row.colours));
  return { players, kinds, colours, hasGuests: kinds.slice(0, players).includes("open") };
}

const chosenOptions = () => ({ ...chosenRules(), players: read().players, teams: teams?.value });

const ownRows = () => rows.slice(0, read().players).filter(({ holder }) => holder.value === "me");

/** A rated table has no built-in bots, and one player at most at this screen. */
const unratedRows = () =>
  rows
    .slice(0, read().players)
    .filter((row) =>
      row.holder.value === "me" ? row !== ownRows()[0] : row.holder.value in usual.bots,
    );

function makeRated() {
  for (const { holder } of unratedRows()) holder.value = "open";
  [rated.checked, hints.checked] = [true, false];
}

const isRestored = keepDraft(page);
let before = read();
/** Hints go off when a guest is invited, and only then come back by themselves. */
let hintsFollow = hints.checked && !before.hasGuests;

/** @param {string[]} wanted for the first seats */
function setColours(wanted) {
  const colours = [...new Set([...wanted, ...before.colours])];
  for (const [seat, row] of rows.entries()) pick(page, row.colours, colours[seat]);
}

/** Bring the rest in line with what has changed, so that whatever the form shows can be made. */
function followChanges() {
  const { players, kinds, colours, hasGuests } = read();
  // A colour that another seat has is swapped with it.
  const seat = colours.findIndex((colour, each) => colour !== before.colours[each]);
  const [from, to] = [before.colours[seat], colours[seat]];
  if (seat >= 0)
    setColours(before.colours.map((each) => ({ [from]: to, [to]: from })[each] ?? each));
  const wereUsual = usual.colours[before.players].every((each, n) => each === before.colours[n]);
  if (players !== before.players && wereUsual) setColours(usual.colours[players]);
  // A name stays with whom it was typed for, and never passes to a bot or a guest.
  for (const [seat, { name, names }] of rows.entries()) {
    if (kinds[seat] === before.kinds[seat]) continue;
    names[before.kinds[seat]] = name.value;
    name.value = names[kinds[seat]] ?? "";
  }
  for (const option of teams?.options ?? []) {
    option.disabled = Number(option.dataset.players || players) !== players;
    if (teams && option.disabled && option.selected) teams.selectedIndex = 0;
  }
  if (hintsFollow) hints.checked = !hasGuests;
  rated.checked &&= !hints.checked && unratedRows().length === 0;
  before = read();
}

function show() {
  const { players, kinds, colours } = read();
  const sides = usual.teams[teams?.value ?? ""];
  for (const [seat, { row, holder, name, look, faces }] of rows.entries()) {
    const colour = colours[seat];
    const resident = residentIn(holder);
    // A level's own face goes to the first seat that it has.
    const isFirst = rows.findIndex((each) => each.holder.value === holder.value) === seat;
    const own = usual.levels.find((level) => isFirst && level.bot === holder.value);
    const bot = resident ?? own ?? usual.bots[holder.value]?.[colour];
    const id = bot?.face ?? (kinds[seat] === "me" ? chosen(faces) : "open");
    row.hidden = seat >= players;
    put(find(".look", HTMLElement, row), face({ face: id, colour }), mark(colour));
    name.placeholder = bot?.name ?? (kinds[seat] === "me" ? _("Name") : _("A friend"));
    name.hidden = Boolean(resident);
    look.className = colour;
    find(".faces", HTMLElement, look).hidden = kinds[seat] !== "me";
    const badge = find("[data-team]", HTMLElement, row);
    badge.hidden = !sides;
    badge.textContent = sides ? _("Team {number}", { number: sides[seat] + 1 }) : "";
  }
  if (teams) teams.disabled = [...teams.options].filter(({ disabled }) => !disabled).length < 2;
  byId("rating").hidden = !read().hasGuests;
  showRules();
  const rules = Object.entries({ game: form.dataset.game, ...chosenOptions() }).flatMap(
    ([name, value]) => (value === undefined ? [] : `${name}=${value}`),
  );
  document.getElementById("analyse")?.setAttribute("href", link(`/analysis?${rules.join("&")}`));
}

/** What was picked on the home page or in the lobby comes in the address. */
function begin() {
  const query = new URLSearchParams(location.search);
  const [company, wanted] = [query.get("with"), query.get("level") ?? ""];
  const level = usual.levels.find(({ bot, alias }) => wanted === bot || wanted === alias);
  if (pick(form, "preset", query.get("preset"))) applyPreset();
  pick(form, "players", query.get("players"));
  for (const { holder } of rows) {
    if (kindOf(holder.value) === "bot" && level) holder.value = level.bot;
  }
  const [own = rows[0]] = ownRows();
  const others = company === "company" ? "me" : "open";
  if (company) for (const row of rows) row.holder.value = row === own ? "me" : others;
  const asked = query.get("resident");
  const { holder: opponent } = own === rows[0] ? rows[1] : rows[0];
  if ([...opponent.options].some(({ value }) => value === asked)) opponent.value = asked ?? "";
  inputs(form, "listed")[0].checked = company === "anyone";
  if (query.has("rated")) makeRated();
  followChanges();
  if (ownRows().length !== 1) return;
  own.name.value = recall("name") || own.name.value;
  pick(page, own.faces, recall("face"));
}

page.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "preset") applyPreset();
  hintsFollow &&= target !== hints;
  if (rated.checked && (target === rated || read().players !== before.players)) makeRated();
  followChanges();
  show();
});

makeTableOnSubmit(form, (fields) => {
  const { players, kinds, colours } = read();
  // With several at this screen, none of them is known to be its owner.
  const [own, another] = ownRows();
  if (own && !another) {
    remember("name", own.name.value);
    remember("face", chosen(own.faces));
  }
  return {
    options: chosenOptions(),
    seats: rows.slice(0, players).map(({ holder, name, faces }, seat) => ({
      name: name.value,
      colour: colours[seat],
      face: kinds[seat] === "me" ? chosen(faces) : null,
      open: kinds[seat] === "open",
      ...(kinds[seat] === "bot" && { [residentIn(holder) ? "resident" : "bot"]: holder.value }),
    })),
    clock: Number(fields.get("clock")) || null,
    listed: fields.has("listed"),
    hints: fields.has("hints"),
    ...(rated.checked && { rated: true }),
  };
});

bindDialogs();
if (!isRestored) begin();
followChanges();
show();
