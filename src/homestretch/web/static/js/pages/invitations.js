// The buttons under a listed table: inviting its players again, and answering an invitation.

/** @import { Table } from "../lib/messages.js" */
import { attempt, call, deliver, send } from "../lib/api.js";
import { ask } from "../lib/dialogs.js";
import { byId, html } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { goToTable } from "./making.js";

/**
 * @param {string} id of the table
 * @param {string} [inviter] the seat of someone to block
 */
async function decline(id, inviter) {
  if (inviter) await send(`/api/v1/blocks/${id}-${inviter}`, { method: "PUT" });
  /** @type {Table} */
  const { seats, can } = await call(`tables/${id}`);
  for (const { kind, seat } of can) {
    if (kind !== "stand" || !seats[seat ?? 0].mine) continue;
    await deliver({ kind, seat }, (action) => call(`tables/${id}/actions`, action));
  }
  location.reload();
}

/** @param {DOMStringMap} about */
function askToDecline({ decline: id = "", inviter, name = "" }) {
  const box = html("input", { type: "checkbox" });
  const then = () => attempt(() => decline(id, box.matches(":checked") ? inviter : undefined));
  ask(_("Anyone will be able to take that seat."), _("Decline"), then);
  if (!inviter) return;
  const never = _("Block {name}", { name });
  byId("ask-panel").firstElementChild?.after(html("label", { class: "check" }, box, never));
}

// At the document, as the lists are replaced when they change.
document.addEventListener("click", ({ target }) => {
  const about = (target instanceof Element && target.closest("button")?.dataset) || {};
  const { invite, join } = about;
  if (invite) attempt(async () => goToTable(await call(`tables/${invite}/invitations`, {})));
  if (join) attempt(async () => goToTable(await call(`tables/${join}`)));
  if (about.decline) askToDecline(about);
});
