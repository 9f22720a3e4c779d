// The table page: news from the server in, actions out.

/** @import { Table, Update } from "../lib/messages.js" */
/** @import { Act } from "./transport.js" */
import { kept, seen, witness } from "../dice/kept.js";
import { showDice } from "../dice/panel.js";
import { refusal } from "../lib/api.js";
import { bindDialogs } from "../lib/dialogs.js";
import { byId, find, put, toast } from "../lib/dom.js";
import { bindSettings } from "../lib/settings.js";
import { isServed } from "../lib/site.js";
import { _ } from "../lib/words.js";
import { showActions } from "./actions.js";
import { checkAddress, noteLoss } from "./address.js";
import { setClock, tick } from "./clock.js";
import { showEnding, throwConfetti } from "./ending.js";
import { offerToMute, othersAt } from "./muting.js";
import { Play } from "./play.js";
import { showPrompt, tell } from "./prompt.js";
import { offerToClaim, showInvitation } from "./seat-links.js";
import { seatRatings } from "./seat-ratings.js";
import { showSeating } from "./seating.js";
import { showSeats } from "./seats.js";
import { applyMute, showMessages, startChat } from "./talk.js";
import { transport } from "./transport.js";
import { showTray } from "./tray.js";

/** Everyone should notice these, wherever they are looking. */
const NOTABLE = ["link", "claim", "replace", "resign", "leave", "return", "decline", "rematch"];

const page = byId("table");
/** As last heard of. What is drawn may be behind. @type {Table} */
let latest;
/** @type {{table: Table, play: Play} | null} */
let now = null;
let connected = false;
/** Moves are taken again only once the page has caught up. */
let online = false;
/** The kinds of action that await their answers. */
const sending = new Set();
let receiving = Promise.resolve();

/** @param {Table | Update} news */
function onNews(news) {
  if (news.type === "table") latest = news;
  else {
    const { changes, events, messages } = news;
    const { position } = events.at(-1) ?? latest;
    latest = { ...latest, ...changes, position, events, messages };
  }
  const table = latest;
  connected = true;
  checkAddress();
  witness(table, news.type === "table");
  showMessages(table, news.type === "table");
  setClock(table);
  // In the order that it came, as drawing a board takes a moment.
  receiving = receiving.then(() => take(table)).catch(fallBehind);
}

/** @param {string} [reason] */
function onLost(reason) {
  connected = online = false;
  put(byId("offline"), reason ?? noteLoss());
  byId("offline").hidden = false;
  setClock(null);
  render();
}

/** @param {unknown} error */
function fallBehind(error) {
  reportError(error);
  onLost();
  transport.refresh();
}

/** @param {Table} table */
async function take(table) {
  const before = now?.table;
  const play = now?.play ?? new Play(table, act, render);
  await play.prepare(table);
  now = { table, play };
  const events = table.events.filter(({ index }) => index >= (before?.index ?? 0));
  const follows = before !== undefined && before.index + events.length === table.index;
  await play.advance(table, events, follows);
  for (const { kind, sentences } of follows ? events : []) {
    if (NOTABLE.includes(kind)) toast(sentences.join(" "));
  }
  online = connected;
  if (online) byId("offline").hidden = true;
  render();
  if (!before) offerToClaim(table);
}

/** @type {Act} */
async function act(action) {
  if (!now || sending.has(action.kind)) return null;
  if (!online) {
    toast(_("You are offline, so nothing was sent."));
    return null;
  }
  sending.add(action.kind);
  render();
  let reason = "";
  try {
    await transport.send({ index: now.table.index, ...action });
    return latest;
  } catch (error) {
    reason = refusal(error).message;
    return null;
  } finally {
    await receiving;
    sending.delete(action.kind);
    render();
    if (reason) {
      tell(reason, true);
      toast(reason);
    }
  }
}

function skipToResult() {
  if (!now) return;
  now.play.pacer.toTheEnd = true;
  now.play.pacer.settle();
  render();
}

function render() {
  if (!now) return;
  const { table, play } = now;
  const settled = !play.pacer.current;
  const status = table.status === "over" && !settled ? "playing" : table.status;
  const justEnded = status === "over" && page.dataset.status === "playing";
  page.dataset.status = status;
  page.dataset.index = settled && !sending.size ? String(table.index) : "";
  page.classList.toggle("is-offline", !online);
  const ratings = seatRatings(table, render);
  showSeats(table, play.acting ?? table.turn, play.position, status === "over", ratings);
  showPrompt(table, play.acting);
  if (!table.only_bots_left) play.pacer.toTheEnd = false;
  const muchToCome = table.status === "playing" || play.pacer.backlog > 4;
  const canSkip = table.only_bots_left && muchToCome && !play.pacer.toTheEnd;
  byId("skip").hidden = !canSkip;
  showActions(table, act);
  showSeating(table, act, online && !sending.size);
  put(byId("hints-rule"), table.hints ? _("Allowed") : _("Not allowed"));
  byId("replay-link").hidden = !table.position;
  byId("open-muting").hidden = !isServed || othersAt(table).length === 0;
  showTray(table, status);
  play.offer(online && !sending.size);
  if (status === "over") showEnding(table, act);
  if (justEnded) celebrate(table, play);
  if (isServed && settled && table.warming_up && !table.my_turn && status === "playing") {
    put(
      byId("hint"),
      _("Its engine is compiled once, which can take a minute. After that it starts at once."),
    );
  }
}

/**
 * @param {Table} table
 * @param {Play} play
 */
function celebrate({ outcome, seats }, { pacer: { motion } }) {
  byId("prompt").focus({ preventScroll: true });
  if (!outcome?.winners.length) return;
  motion.sound("win");
  motion.vibrate("win");
  if (!motion.isStill) throwConfetti(outcome.winners.map((seat) => seats[seat].colour));
}

// A player whose game began before this page came is sent its start, to see the stack as dealt.
const id = page.dataset.id ?? "";
const first = kept(id) && !seen(id)?.started ? 0 : null;
transport.subscribe({ since: () => now?.table.index ?? first, onNews, onLost });
bindSettings(() => {
  applyMute();
  render();
});
bindDialogs({
  dice: () => now && showDice(now.table),
  invite: showInvitation,
  muting: () => offerToMute(othersAt(latest)),
});
for (const link of document.querySelectorAll("[data-leads-to]")) {
  const opener = find(`[data-opens=${link.getAttribute("data-leads-to")}]`, HTMLElement);
  link.addEventListener("click", () => opener.click());
}
startChat();
byId("undo").addEventListener("click", async ({ detail: clicks }) => {
  // There is no redo, so a double click must not take back two moves.
  if (clicks === 2) return;
  await now?.play.pacer.settle();
  act({ kind: "undo" });
});
byId("skip").addEventListener("click", skipToResult);
byId("whose").addEventListener("change", render);
byId("sitting").addEventListener("toggle", render);
setInterval(() => {
  tick();
  if (!now?.table.later.length) return;
  showActions(now.table, act);
  showTray(now.table, page.dataset.status);
}, 250);
addEventListener("hashchange", () => now && offerToClaim(now.table));
