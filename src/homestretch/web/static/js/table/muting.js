// Muting or blocking one person: from the menu, or by their name in the chat.

/** @import { Message, Table } from "../lib/messages.js" */
import { attempt, call } from "../lib/api.js";
import { showBlocked } from "../lib/blocks.js";
import { closeDialogs, openDialog } from "../lib/dialogs.js";
import { button, byId, html, put, toast } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/** @typedef {{name: string, text?: string, who: {seat: number} | {message: number}}} Person */

/** @param {Table} table */
export function othersAt({ seats }) {
  return [...seats.entries()]
    .filter(([, { mine, bot, open }]) => !(mine || bot || open))
    .map(([seat, { name }]) => ({ name, who: { seat } }));
}

/** @param {Message} message */
export function offerToMuteAuthor({ name, text, number }) {
  offerToMute([{ name, text, who: { message: number } }]);
  openDialog("muting");
}

/** @param {Person[]} people */
export function offerToMute(people) {
  put(byId("mutable"), ...people.map(row));
  showBlocked(byId("blocked"));
}

/**
 * @param {Person} person
 * @param {number} at
 */
function row({ name, text, who }, at) {
  /** @param {boolean} muteOnly */
  async function add(muteOnly) {
    closeDialogs();
    await attempt(async () => {
      await call(`tables/${byId("table").dataset.id}/blocks`, { ...who, mute_only: muteOnly });
      toast(muteOnly ? _("{name} is muted.", { name }) : _("{name} is blocked.", { name }));
    });
  }
  const id = `mutable-${at}`;
  const about = { "aria-describedby": id, "data-guard": true };
  return html(
    "li",
    {},
    html("span", { id }, html("b", {}, html("bdi", {}, name)), text && html("small", {}, text)),
    button(about, () => add(true), _("Mute")),
    button({ ...about, class: "grave" }, () => add(false), _("Block")),
  );
}
