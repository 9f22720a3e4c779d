// Finding a game. The page asks every second, which is how the server knows that it is still here.

import { withSeed } from "../dice/kept.js";
import { call, deliver, refusal, send } from "../lib/api.js";
import { requireCookie } from "../lib/cookies.js";
import { button, byId, find, html, put, redraw } from "../lib/dom.js";
import { face } from "../lib/faces.js";
import "../lib/guard.js";
/** @import { ResidentBot, Search, Table } from "../lib/messages.js" */
import { recall, remember } from "../lib/storage.js";
import { _, asTime } from "../lib/words.js";
import { awaitNextGame } from "../tournament/arriving.js";
import { goToTable, pick, picked } from "./making.js";

const EVERY = 1000;
const PASSING = ["unreachable", "unavailable", "too-many-requests"];

const form = find("#find", HTMLFormElement);
const nameField = find("[name=name]", HTMLInputElement, form);
const submit = find("button.primary", HTMLButtonElement, form);
/** @type {string | null} */
let searchId = null;

const wanted = () => ({
  game: picked(form, "game")?.value,
  players: Number(picked(form, "players")?.value),
});
const me = () => ({ name: nameField.value, face: recall("face") || null });

/** @param {string} text */
function say(text) {
  redraw(byId("find-status"), text, () => [text]);
}

/** @param {boolean} isSearching */
function showPanel(isSearching, fault = "") {
  const hadFocus = byId("finding").contains(document.activeElement);
  form.hidden = isSearching;
  byId("searching").hidden = !isSearching;
  byId("find-bots").hidden = true;
  submit.disabled = false;
  awaitNextGame(isSearching);
  put(byId("find-fault"), fault);
  if (hadFocus) (isSearching ? byId("stop-finding") : submit).focus();
}

/** @param {Search} search */
async function follow({ id, seconds, table, started, bots }) {
  if (id !== searchId) return;
  put(byId("find-time"), asTime(Math.max(0, Math.floor(seconds))));
  say(table ? _("Found a game. Waiting for the others…") : _("Looking for players…"));
  byId("find-bots").hidden = !bots || Boolean(table);
  if (bots) offerBots(bots);
  if (!table) return;
  if (started || (await takeSeat(table))) {
    searchId = null;
    location.assign(`/tables/${table}`);
  }
}

/**
 * @param {string} id
 * @returns {Promise<boolean>} whether the game has begun
 */
async function takeSeat(id) {
  /** @type {Table} */
  let table = await call(`tables/${id}`);
  if (table.can.some(({ kind }) => kind === "seed")) {
    try {
      await withSeed(table, async (seed) => {
        const post = (/** @type {object} */ action) => call(`tables/${id}/actions`, action);
        ({ table } = await deliver({ kind: "seed", seed }, post));
        return true;
      });
    } catch (error) {
      // Someone has just withdrawn, or another tab was quicker. The next answer says which.
      refusal(error);
    }
  }
  return table.status === "playing";
}

/** @param {string} id */
async function keepAsking(id) {
  await new Promise((resume) => setTimeout(resume, EVERY));
  if (id !== searchId) return;
  try {
    // Nobody is put on the clock at a page that they cannot see.
    if (!document.hidden) await follow(await call(`searches/${id}`, {}));
  } catch (error) {
    const { code, message } = refusal(error);
    if (id !== searchId) return;
    if (PASSING.includes(code)) say(_("Reconnecting…"));
    else {
      searchId = null;
      showPanel(false, message);
    }
  }
  keepAsking(id);
}

/** @returns {Promise<boolean>} false if a game had just begun, to which the page then goes */
async function stop() {
  const id = searchId;
  searchId = null;
  const answer =
    id && (await send(`/api/v1/searches/${id}`, { method: "DELETE", keepalive: true }));
  /** @type {Search | null} */
  const late = JSON.parse(answer || "null");
  if (late) location.assign(`/tables/${late.table}`);
  return !late;
}

/**
 * Do something instead of searching.
 * @param {() => Promise<unknown>} instead
 */
async function giveUp(instead) {
  if (!searchId) return;
  try {
    if (await stop()) await instead();
  } catch (error) {
    showPanel(false, refusal(error).message);
  }
}

/** @param {ResidentBot[]} bots */
function offerBots(bots) {
  /** @type {(seat: object, ...label: (Node | string)[]) => Node} */
  const offer = (seat, ...label) => {
    const play = async () => {
      const { game, players } = wanted();
      const seats = [me(), seat, ...Array(players - 2).fill({ bot: "medium" })];
      await goToTable(await call("tables", { game, seats }));
    };
    return button({}, () => giveUp(play), ...label);
  };
  const chooseLevel = async () => location.assign(`/?levels#title-${wanted().game}`);
  redraw(byId("find-offers"), bots, () => [
    offer({ bot: "medium" }, _("Medium bot")),
    offer({ bot: "hard" }, _("Hard bot")),
    button({}, () => giveUp(chooseLevel), _("Other levels")),
    ...bots.map((bot) => offer({ resident: bot.id }, face(bot), html("bdi", {}, bot.name))),
  ]);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  submit.disabled = true;
  remember("finding", wanted());
  remember("name", nameField.value);
  try {
    await requireCookie();
    /** @type {Search} */
    const search = await call("searches", { ...wanted(), ...me() });
    searchId = search.id;
    showPanel(true);
    byId("stop-finding").focus();
    keepAsking(search.id);
    await follow(search);
  } catch (error) {
    const { message } = refusal(error);
    if (!searchId) showPanel(false, message);
  }
});

byId("stop-finding").addEventListener("click", () => giveUp(async () => showPanel(false)));
addEventListener("pagehide", () => {
  if (searchId) fetch(`/api/v1/searches/${searchId}`, { method: "DELETE", keepalive: true });
  searchId = null;
});
// The back button can bring the page back as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && showPanel(false));

nameField.value = recall("name") ?? "";
pick(form, "game", recall("finding")?.game);
pick(form, "players", String(recall("finding")?.players));
