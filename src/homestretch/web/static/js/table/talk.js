// The list of moves, and the chat.

import { refusal } from "../lib/api.js";
import { button, byId, find, html, mark, put, toast } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
/** @import { Table, TableEvent } from "../lib/messages.js" */
import { link } from "../lib/site.js";
import { _ } from "../lib/words.js";
import { offerToMuteAuthor } from "./muting.js";
import { announce, tell } from "./prompt.js";
import { isReaction, offerReactions, shown, translated } from "./reactions.js";
import { clearBubbles, showBubble } from "./seats.js";
import { transport } from "./transport.js";

const LINES_KEPT = 300;
const chatTab = find("[name=tab][value=chat]", HTMLInputElement);
const panel = byId("talk");
const opener = byId("open-talk");
/** @type {number | null} */
let heard = null;
/** The index of the event that the log should get next. */
let due = 0;
/** Android's Back closes the panel, as it does a dialog. @type {{destroy: () => void} | undefined} */
let backButton;

/**
 * Add a line, following the end of the list unless its reader has scrolled back.
 * @param {HTMLElement} list
 * @param {HTMLElement} line
 */
function append(list, line) {
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  list.append(line);
  if (list.children.length > LINES_KEPT) list.firstElementChild?.remove();
  if (atEnd) list.scrollTop = list.scrollHeight;
}

/**
 * A list gets shorter when a phone's keyboard comes up, which must not count as scrolling back.
 * @param {HTMLElement} list
 */
function keepEndInSight(list) {
  let height = list.clientHeight;
  new ResizeObserver(() => {
    list.scrollTop += Math.max(0, height - list.clientHeight);
    height = list.clientHeight;
  }).observe(list);
}

/**
 * @param {Table} table
 * @param {number | null} seat
 */
const markOf = (table, seat) => seat !== null && mark(table.seats[seat].colour);

/**
 * @param {Table} table
 * @param {TableEvent} event
 */
export function logEvent(table, { index, kind, seat, sentences }) {
  const log = byId("log");
  // Only the latest events are sent, so a long break leaves some out.
  if (index > due) {
    const replay = html(
      "a",
      { href: link(`/replays/${table.id}`) },
      _("Some moves are only in the replay"),
    );
    append(log, html("li", { class: "gap" }, replay));
  }
  due = index + 1;
  if (sentences.length === 0) return;
  // A roll and its move make one line.
  const roll = kind === "move" && log.querySelector(":scope > [data-kind=roll]:last-child");
  const text = [...(roll ? [roll.textContent] : []), ...sentences].join(" ");
  if (roll) roll.remove();
  append(log, html("li", { "data-kind": kind }, markOf(table, seat), html("span", {}, text)));
}

/**
 * @param {Table} table
 * @param {boolean} isWhole whether its messages are all that there are, as some may be erased
 */
export function showMessages(table, isWhole) {
  if (isWhole) {
    put(byId("messages"));
    clearBubbles();
  }
  const isWatching = table.status === "playing" && !table.seats.some(({ mine }) => mine);
  byId("held").hidden = !isWatching || table.hints;
  for (const message of table.messages) {
    const { number, seat, name, text, mine } = message;
    const called = html("bdi", {}, name);
    const more = { class: "author", title: _("Mute or block") };
    const author = mine ? called : button(more, () => offerToMuteAuthor(message), called);
    const line = html("span", {}, html("b", {}, author, ": "), shown(text));
    append(byId("messages"), html("li", { class: !mine && "theirs" }, markOf(table, seat), line));
    if (heard === null || number < heard || (settings.muted && !mine)) continue;
    if (seat !== null) showBubble(seat, shown(text));
    if (mine) continue;
    const said = `${name}: ${translated(text)}`;
    // On a phone the result lies over the seats.
    if (byId("ending").hidden) announce(said);
    else tell(said);
    if (seat === null || !isReaction(text)) markUnread(byId("messages").offsetHeight === 0);
  }
  // The home page's link says so when messages have been waiting.
  if (heard === null && location.hash === "#chat") showUnread();
  heard = Math.max(heard ?? 0, ...table.messages.map(({ number }) => number + 1));
}

function showUnread() {
  history.replaceState(history.state, "", location.pathname + location.search);
  if (!panel.offsetHeight) return markUnread(true);
  chatTab.checked = true;
  showTab();
}

/** @param {boolean} isUnread */
function markUnread(isUnread) {
  for (const each of [chatTab, opener]) each.classList.toggle("unread", isUnread);
}

export function applyMute() {
  byId("messages").classList.toggle("muted", settings.muted);
  if (settings.muted) clearBubbles();
}

function showTab() {
  byId("chat").hidden = !chatTab.checked;
  byId("log").hidden = chatTab.checked;
  if (chatTab.checked) markUnread(false);
  for (const list of [byId("log"), byId("messages")]) list.scrollTop = list.scrollHeight;
}

const isPanelOpen = () => byId("table").classList.contains("talking");

/**
 * On a screen with no room for it beside the board.
 * @param {boolean} isOpen
 */
function openPanel(isOpen) {
  if (isOpen === isPanelOpen()) return;
  byId("table").classList.toggle("talking", isOpen);
  opener.setAttribute("aria-expanded", String(isOpen));
  backButton?.destroy();
  if (!isOpen) return opener.focus({ preventScroll: true });
  const Watcher = Reflect.get(window, "CloseWatcher");
  backButton = Watcher && Object.assign(new Watcher(), { onclose: () => openPanel(false) });
  chatTab.checked ||= opener.matches(".unread, .in-company *");
  showTab();
  find(".tabs :checked", HTMLElement).focus({ preventScroll: true });
}

/** @param {string} text */
async function say(text) {
  try {
    await transport.say(text);
    return true;
  } catch (error) {
    toast(refusal(error).message);
    return false;
  }
}

export function startChat() {
  const input = find("#say input", HTMLInputElement);
  byId("say").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value;
    input.value = "";
    if (!(await say(text))) input.value ||= text;
  });
  offerReactions(say);
  opener.addEventListener("click", () => openPanel(!isPanelOpen()));
  byId("close-talk").addEventListener("click", () => openPanel(false));
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && openPanel(false));
  find(".tabs", HTMLElement).addEventListener("change", showTab);
  showTab();
  for (const list of [byId("log"), byId("messages")]) keepEndInSight(list);
  applyMute();
}
