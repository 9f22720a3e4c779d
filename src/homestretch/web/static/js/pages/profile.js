// The profile page: a name and a face, the ways to sign in, and the devices that have.

import { asJson, attempt, call, fetchPage, fetchText, send } from "../lib/api.js";
import { showBlocked } from "../lib/blocks.js";
import { requireCookie } from "../lib/cookies.js";
import { copyButton, qrCode } from "../lib/copying.js";
import { ask, bindDialogs, openDialog } from "../lib/dialogs.js";
import { byId, find, html, icon, put, toast } from "../lib/dom.js";
import { face } from "../lib/faces.js";
import { sendChanges, takeIn } from "../lib/following.js";
import { hasPasskeys, passkey } from "../lib/passkeys.js";
import { _, spellTimes } from "../lib/words.js";
import { askToErase, forgetMe } from "./erasing.js";

const page = byId("profile");
const form = find("#who", HTMLFormElement);

/** Show the lists as they now are. */
async function refresh() {
  const fresh = await fetchPage("/profile");
  for (const part of page.querySelectorAll("[data-fresh]")) {
    const { childNodes } = find(`#${part.id}`, HTMLElement, fresh);
    part.replaceChildren(...childNodes);
  }
  spellTimes();
}

/** @param {() => Promise<unknown>} work */
const withCookie = (work) => attempt(() => requireCookie().then(work));

async function save() {
  await sendChanges();
  const request = asJson("PATCH", Object.fromEntries(new FormData(form)));
  const saved = JSON.parse(await send("/api/v1/me", request));
  takeIn(saved);
  if (saved.face) find("#to-profile svg", SVGSVGElement).replaceWith(face(saved));
  toast(_("Saved."));
}

/**
 * @param {string} code
 * @param {string} label
 */
function codeField(code, label) {
  const field = html("input", { class: "code", readonly: true, value: code, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  return field;
}

async function showSignInCode() {
  await sendChanges();
  const { code } = await call("me/sign-in-codes", {});
  const field = codeField(code, _("Sign-in code"));
  const qr = page.dataset.link && qrCode(await fetchText("/profile/qr", { code }));
  put(byId("code-shown"), html("div", { class: "row" }, field, copyButton(field)), qr);
  openDialog("code");
}

async function showRecoveryCode() {
  const { code } = await call("me/recovery-code", {});
  const field = codeField(code, _("Recovery code"));
  const text = `Homestretch\n${_("Recovery code")}: ${code}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  const file = { class: "button", href, download: "homestretch-recovery-code.txt" };
  const save = html("a", file, icon("download"), _("Save as a file"));
  put(byId("recovery-shown"), field, html("div", { class: "row" }, copyButton(field), save));
  openDialog("recovery");
  await refresh();
}

async function addPasskey() {
  await passkey("add");
  await refresh();
  toast(_("Saved."));
}

/**
 * @param {string} path
 * @param {string} heading where focus goes, as the button that had it is gone
 */
async function remove(path, heading) {
  await send(path, { method: "DELETE" });
  await refresh();
  byId(heading).focus();
}

/** @param {DOMStringMap} device */
function askToSignOut({ id, label = "", own }) {
  const path = `/api/v1/me/devices/${id}`;
  if (own === undefined) {
    const question = _("Sign out {device}? It will need a new code to come back.", {
      device: label,
    });
    return ask(
      question,
      _("Sign out"),
      () => withCookie(() => remove(path, "devices-title")),
      true,
    );
  }
  const signOut = async () => {
    await sendChanges();
    await send(path, { method: "DELETE" });
    forgetMe("/");
  };
  const question = _(
    "Sign this device out? To come back you need your recovery code, a passkey or another device that is signed in.",
  );
  return ask(question, _("Sign out"), () => withCookie(signOut), true);
}

/** @type {Record<string, (data: DOMStringMap) => unknown>} */
const ACTIONS = {
  code: () => withCookie(showSignInCode),
  recovery() {
    if (!page.querySelector("#recovery-state [data-ago]")) return withCookie(showRecoveryCode);
    const question = _("The recovery code that you have will stop working.");
    return ask(question, _("Make a new one"), () => withCookie(showRecoveryCode), true);
  },
  "add-passkey": () => withCookie(addPasskey),
  "remove-passkey"({ id }) {
    const then = () => withCookie(() => remove(`/passkeys/${id}`, "passkeys-title"));
    ask(_("That passkey will no longer sign you in."), _("Remove"), then, true);
  },
  "sign-out": askToSignOut,
  erase: askToErase,
};

// One at a time: a second tap must not replace the recovery code that the first is about to show.
let isBusy = false;
page.addEventListener("click", async ({ target }) => {
  const pressed = target instanceof Element && target.closest("[data-action]");
  if (isBusy || !(pressed instanceof HTMLElement)) return;
  isBusy = true;
  try {
    await ACTIONS[pressed.dataset.action ?? ""](pressed.dataset);
  } finally {
    isBusy = false;
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  withCookie(save);
});

page.querySelector("[data-action=add-passkey]")?.toggleAttribute("hidden", !hasPasskeys);
bindDialogs();
if (page.querySelector("#blocked")) showBlocked(byId("blocked"));
byId("code").addEventListener("close", () => withCookie(refresh));
spellTimes();
