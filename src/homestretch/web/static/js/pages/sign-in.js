// Signing in by a code, a link that holds one, or a passkey.

/** @import { Prospect } from "../lib/messages.js" */
import { asJson, call, refusal, send } from "../lib/api.js";
import { requireCookie } from "../lib/cookies.js";
import { button, byId, find, html, put } from "../lib/dom.js";
import { face } from "../lib/faces.js";
import { sendChanges, takeIn } from "../lib/following.js";
import "../lib/guard.js";
import { hasPasskeys, passkey } from "../lib/passkeys.js";
import { _ } from "../lib/words.js";

const form = find("#sign-in", HTMLFormElement);
const field = find("input", HTMLInputElement, form);
const question = byId("question");
const back = new URLSearchParams(location.search).get("then") ?? "";
const onward = /^\/(tables|tournaments)\/[a-z0-9]+$/.test(back) ? back : "/";
let isBusy = false;

/** @param {boolean} isAsking */
function show(isAsking, fault = "") {
  [form.hidden, question.hidden] = [isAsking, !isAsking];
  put(byId("fault"), fault);
  (isAsking ? find("h2", HTMLElement, question) : field).focus();
}

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  if (isBusy) return;
  isBusy = true;
  try {
    await requireCookie();
    await work();
  } catch (error) {
    show(false, refusal(error).message);
  } finally {
    isBusy = false;
  }
}

/** @param {string} code */
async function signIn(code, join = false) {
  await sendChanges();
  await send("/api/v1/sign-in", asJson("POST", { code, join }), 60_000);
  // So that the next page is in the profile's language already.
  await call("me").then(takeIn, refusal);
  location.replace(onward);
}

/**
 * @param {string} code
 * @param {boolean} isOwn whether the player gave it, where a link may be anyone's
 */
async function check(code, isOwn) {
  /** @type {Prospect} */
  const prospect = await call("sign-in/check", { code });
  const { already, joining, games } = prospect;
  if (already) show(false, _("This device is signed in to that profile already."));
  else if (isOwn && joining === "yes" && games === 0) await signIn(code);
  else ask(code, prospect);
}

/**
 * @param {string} code
 * @param {Prospect} prospect
 */
function ask(code, { name, face: id, joining, games: count }) {
  const join = html("input", { type: "checkbox" });
  const title = name ? _("Sign in as {name}?", { name }) : _("Sign in to this profile?");
  const outcome = {
    yes:
      count > 0 &&
      _(
        "The games on this device ({count}) will join that profile for good. If they are someone else’s, let them make a recovery code first.",
        { count },
      ),
    "if-asked": _(
      "This device has a profile of its own. Its recovery code or passkey leads back to it.",
    ),
    no: _(
      "This device will leave its present profile, which keeps its games and its other devices.",
    ),
  }[joining];
  const merge = _("Instead, bring its games ({count}) along for good", { count });
  const agree = () => attempt(() => signIn(code, join.checked));
  put(
    question,
    html("header", {}, id && face({ face: id }), html("h2", { tabindex: -1 }, title)),
    html("p", {}, _("Go on only if the code is your own. Whoever made it can play your games.")),
    outcome && html("p", { class: "notice" }, outcome),
    joining === "if-asked" && html("label", { class: "check" }, join, merge),
    html(
      "div",
      { class: "row" },
      button({ class: "primary", "data-guard": true }, agree, _("Sign in")),
      button({}, () => show(false), _("Cancel")),
    ),
  );
  show(true);
}

function readLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (!code) return;
  history.replaceState(null, "", location.pathname + location.search);
  attempt(() => check(code, false));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(() => check(field.value, true));
});

const withPasskey = document.getElementById("with-passkey");
withPasskey?.toggleAttribute("hidden", !hasPasskeys);
withPasskey?.addEventListener("click", () =>
  attempt(async () => check((await passkey("use")) ?? "", true)),
);

addEventListener("hashchange", readLink);
readLink();
