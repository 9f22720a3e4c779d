// The list of those whom this player has muted or blocked, each with a way to undo it.

/** @import { Blocked } from "./messages.js" */
import { attempt, call, send } from "./api.js";
import { button, html, put } from "./dom.js";
import { _, spellTimes } from "./words.js";

/** @param {HTMLElement} section with a heading and a list. It is hidden while there is nobody. */
export async function showBlocked(section) {
  /** @param {Blocked} blocked */
  function row({ key, name, mute_only, at }) {
    async function undo() {
      await attempt(() => send(`/api/v1/blocks/${key}`, { method: "DELETE" }));
      await showBlocked(section);
    }
    const since = html("small", { "data-ago": at });
    const who = html("span", { id: `blocked-${key}` }, html("b", {}, html("bdi", {}, name)), since);
    const label = mute_only ? _("Unmute") : _("Unblock");
    return html("li", {}, who, button({ "aria-describedby": who.id }, undo, label));
  }
  await attempt(async () => {
    /** @type {Blocked[]} */
    const all = await call("blocks");
    put(section.querySelector("ul") ?? section, ...all.map(row));
    section.hidden = all.length === 0;
    spellTimes();
  });
}
