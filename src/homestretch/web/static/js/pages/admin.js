// The admin's page, which keeps itself up to date.

import { fetchText, refusal, send } from "../lib/api.js";
import { copyButton } from "../lib/copying.js";
import { ask, bindDialogs, openDialog } from "../lib/dialogs.js";
import { byId, find, html, put, toast } from "../lib/dom.js";
import { _, spellTimes } from "../lib/words.js";

const REFRESH_EVERY = 5000;

const page = byId("admin");
const invitation = find("#invite", HTMLFormElement);
const parts = [...page.querySelectorAll("[data-fresh]")];
/** As the server wrote each, so that one which has not changed keeps its focus. */
const written = parts.map((part) => part.innerHTML);

async function refresh() {
  const text = await fetchText(`/admin${location.search}`);
  const fresh = new DOMParser().parseFromString(text, "text/html");
  const hadFocus = page.contains(document.activeElement);
  for (const [at, part] of parts.entries()) {
    const { innerHTML, childNodes } = find(`#${part.id}`, HTMLElement, fresh);
    if (innerHTML !== written[at]) part.replaceChildren(...childNodes);
    written[at] = innerHTML;
  }
  if (hadFocus && !page.contains(document.activeElement))
    find("h1", HTMLElement).focus({ preventScroll: true });
  spellTimes();
}

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  try {
    await work();
  } catch (error) {
    toast(refusal(error).message);
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
function request(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  return send(`/admin/${path}`, { method, headers, body: JSON.stringify(body) });
}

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
  const { link } = JSON.parse(await request("POST", "invitations", asked));
  const field = html("input", { readonly: true, value: link, "aria-label": _("Invitation") });
  field.addEventListener("focus", () => field.select());
  put(byId("invitation-link"), field, copyButton(field));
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
  attempt(invite);
});

setInterval(() => {
  if (!document.hidden && !document.querySelector("dialog[open]")) attempt(refresh);
}, REFRESH_EVERY);
bindDialogs({});
spellTimes();
