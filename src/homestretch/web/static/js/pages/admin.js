// The admin's page, which keeps itself up to date.

import { asJson, attempt, fetchPage, send } from "../lib/api.js";
import { copyButton, qrCode } from "../lib/copying.js";
import { ask, bindDialogs, openDialog } from "../lib/dialogs.js";
import { byId, find, html, put } from "../lib/dom.js";
import { showLiveParts } from "../lib/live.js";
import { _, spellTimes } from "../lib/words.js";

const REFRESH_EVERY = 5000;

const page = byId("admin");
const invitation = find("#invite", HTMLFormElement);
let isInviting = false;

async function refresh() {
  const fresh = await fetchPage(`/admin${location.search}`);
  const hadFocus = page.contains(document.activeElement);
  showLiveParts(fresh);
  if (hadFocus && !page.contains(document.activeElement))
    find("h1", HTMLElement).focus({ preventScroll: true });
  spellTimes();
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
const request = (method, path, body) => send(`/admin/${path}`, asJson(method, body));

/** @type {(...sent: Parameters<typeof request>) => Promise<void>} */
const change = (...sent) => attempt(() => request(...sent).then(refresh));

function askForMembersOnly() {
  const box = html("input", { type: "checkbox", checked: true });
  const then = () => change("PUT", "members-only", { keep_everyone: box.checked });
  ask(_("Everyone else will need an invitation."), _("Let only members in"), then);
  const keep = _("Make members of all who have played here");
  byId("ask-panel").firstElementChild?.after(html("label", { class: "check" }, box, keep));
}

async function invite() {
  const asked = Object.fromEntries(new FormData(invitation));
  const { link, qr } = JSON.parse(await request("POST", "invitations", asked));
  const field = html("input", { readonly: true, value: link, "aria-label": _("Invitation") });
  field.addEventListener("focus", () => field.select());
  put(byId("invitation-link"), field, copyButton(field), qr && qrCode(qr));
  openDialog("invitation");
  invitation.reset();
  await refresh();
}

page.addEventListener("click", ({ target }) => {
  const pressed = target instanceof Element && target.closest("button");
  if (!pressed) return;
  const { method, path = "", question } = pressed.dataset;
  if (pressed.id === "members-only") askForMembersOnly();
  else if (pressed.id === "sign-out")
    attempt(() => request("DELETE", "key").then(() => location.assign("/")));
  else if (method && question)
    ask(question, pressed.textContent ?? "", () => change(method, path), true);
  else if (method) change(method, path);
});

invitation.addEventListener("submit", (event) => {
  event.preventDefault();
  // A second link would take the place of the first, which cannot be shown again.
  if (isInviting) return;
  isInviting = true;
  attempt(invite).finally(() => {
    isInviting = false;
  });
});

setInterval(() => {
  if (!document.hidden && !document.querySelector("dialog[open]")) attempt(refresh);
}, REFRESH_EVERY);
bindDialogs();
spellTimes();
