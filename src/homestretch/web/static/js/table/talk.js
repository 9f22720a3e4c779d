// The list of moves, and the chat.

/** @import { Table, TableEvent } from "../lib/messages.js" */
import { refusal } from "../lib/api.js";
import { byId, find, html, mark, put, toast } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { transport } from "./transport.js";

const LINES_KEPT = 300;
const chatTab = find("[name=tab][value=chat]", HTMLInputElement);
/** @type {number | null} */
let heard = null;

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
 * A list gets shorter when the tray above it grows, which must not count as scrolling back.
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
export function logEvent(table, { kind, seat, sentences }) {
  if (sentences.length === 0) return;
  const log = byId("log");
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
  if (isWhole) for (const id of ["messages", "toasts"]) put(byId(id));
  for (const { number, seat, name, text, mine } of table.messages) {
    const words = () =>
      html("span", {}, html("b", {}, html("bdi", {}, name), ": "), html("bdi", {}, text));
    append(
      byId("messages"),
      html("li", { class: !mine && "theirs" }, markOf(table, seat), words()),
    );
    if (heard === null || number < heard || mine || settings.muted) continue;
    toast(words());
    chatTab.classList.toggle("unread", !chatTab.checked);
  }
  heard = Math.max(heard ?? 0, ...table.messages.map(({ number }) => number + 1));
}

export function applyMute() {
  byId("messages").classList.toggle("muted", settings.muted);
}

export function startChat() {
  const input = find("#say input", HTMLInputElement);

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

  byId("say").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value;
    input.value = "";
    if (!(await say(text))) input.value ||= text;
  });
  for (const reaction of byId("reactions").querySelectorAll("button")) {
    reaction.addEventListener("click", () => say(reaction.textContent ?? ""));
  }
  const showTab = () => {
    byId("chat").hidden = !chatTab.checked;
    byId("log").hidden = chatTab.checked;
    chatTab.classList.remove("unread");
    for (const list of [byId("log"), byId("messages")]) list.scrollTop = list.scrollHeight;
  };
  find(".tabs", HTMLElement).addEventListener("change", showTab);
  showTab();
  for (const list of [byId("log"), byId("messages")]) keepEndInSight(list);
  applyMute();
}
