// The table's public link, and the private ones that each hand over a seat.

/** @import { Table } from "../lib/messages.js" */
/** @import { Act } from "./transport.js" */
import { randomHex, refusal } from "../lib/api.js";
import { openDialog } from "../lib/dialogs.js";
import { byId, put, toast } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { canShare, invitation } from "./invitation.js";
import { askWho, rememberMe } from "./profile.js";
import { transport } from "./transport.js";

/** @type {(title: string, link: Node, isPrivate: boolean) => void} */
function showLink(title, link, isPrivate) {
  put(byId("invite-title"), title);
  put(byId("invite-panel"), link);
  byId("seat-links").hidden = isPrivate;
}

export function showInvitation() {
  const link = invitation(_("Anyone with this link can watch, or take an open seat."));
  showLink(_("Share this table"), link, false);
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Act} act
 */
export async function makeLink({ seats }, seat, act) {
  // The table never says which seat a key is for, so the key itself does.
  const key = `${seat}-${randomHex(16)}`;
  if (canShare && !(await act({ kind: "link", seat, key }))) return;
  const purpose = _("Whoever opens this link takes over the seat of {name}. It works once.", {
    name: seats[seat].name,
  });
  showLink(_("A private link"), invitation(purpose, `#key=${key}`), true);
  openDialog("invite");
}

/**
 * Take over a seat, if this page was opened by such a link.
 * @param {Table} table
 */
export function offerToClaim({ id, seats, status }) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  const held = seats.find((_seat, number) => key.startsWith(`${number}-`));
  const forget = () => history.replaceState(null, "", location.pathname + location.search);
  if (held?.mine || status === "over" || key === recall(`used.${id}`)) return forget();

  const purpose = held
    ? _("This link moves the seat of {name} to this device.", { name: held.name })
    : _("This link moves a seat at the table to this device.");
  // A person's seat most often goes to the same person, and a bot's to a latecomer.
  const isLatecomer = Boolean(held?.bot);
  const usual = { name: recall("name") ?? "", face: recall("face") };
  const current = isLatecomer ? usual : (held ?? { name: "", face: null });
  const wording = { title: _("A private link"), purpose, yes: _("Take the seat") };
  askWho(wording, current, async (name, face) => {
    try {
      await transport.send({ kind: "claim", key, name: name === held?.name ? null : name, face });
      if (isLatecomer) rememberMe(name, face);
    } catch (error) {
      const { message, code } = refusal(error);
      toast(message);
      if (code !== "bad-link") return;
    }
    remember(`used.${id}`, key);
    forget();
  });
}
