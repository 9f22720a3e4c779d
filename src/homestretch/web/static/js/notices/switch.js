// The switch for this device's notices. Only a tap on it makes the browser ask for permission.

import { fetchText, Refused, send } from "../lib/api.js";
import { requireCookie } from "../lib/cookies.js";
import { find, put } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { atFirst, SCOPE } from "./waiting.js";

const SUBSCRIPTION = `${SCOPE}subscription`;

const input = find("#notices", HTMLInputElement);
const line = find("#about-notices", HTMLElement);
const usual = line.textContent;
let isBusy = false;

/** Why there can be no notices here, if there cannot. */
function obstacle() {
  if (!isSecureContext) return _("Notices need an address that begins with https.");
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    // Only Apple's browsers have `standalone`.
    return Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0
      ? _("First add this site to your Home Screen, and open it there. That needs iOS 16.4.")
      : _("This browser cannot show notices.");
  }
  return Notification.permission === "denied"
    ? _("This browser blocks this site’s notices. Allow them in its settings.")
    : "";
}

/**
 * @param {boolean} isOn
 * @param {string} [failure]
 */
function show(isOn, failure) {
  const reason = obstacle();
  input.checked = isOn && !reason;
  input.disabled = Boolean(reason);
  put(line, reason || failure || usual);
}

async function subscription() {
  const worker = await navigator.serviceWorker.getRegistration(SCOPE);
  return worker?.pushManager.getSubscription();
}

/** `serviceWorker.ready` is only for pages in the worker's scope, and there are none. */
async function startWorker() {
  const registration = await navigator.serviceWorker.register(`${SCOPE}worker.js`);
  const starting = registration.installing ?? registration.waiting;
  while (!registration.active && starting && starting.state !== "redundant") {
    await new Promise((go) => starting.addEventListener("statechange", go, { once: true }));
  }
  return registration;
}

async function turnOn() {
  // First, as Safari asks only straight after a tap.
  if ((await Notification.requestPermission()) !== "granted") return false;
  await requireCookie();
  const applicationServerKey = JSON.parse(await fetchText(`${SCOPE}key`, {}));
  const { pushManager } = await startWorker();
  // It may be for the key of a database that is gone.
  await (await pushManager.getSubscription())?.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  await fetchText(SUBSCRIPTION, made.toJSON());
  return true;
}

async function turnOff() {
  await send(SUBSCRIPTION, { method: "DELETE" });
  // The server has forgotten it, which is all that matters.
  await Promise.allSettled([subscription().then((made) => made?.unsubscribe())]);
  return false;
}

input.addEventListener("click", async (event) => {
  if (isBusy) return event.preventDefault();
  const isWanted = input.checked;
  isBusy = true;
  input.setAttribute("aria-busy", "true");
  try {
    show(await (isWanted ? turnOn() : turnOff()));
  } catch (error) {
    const failure = _("This browser could not reach its own push service.");
    show(!isWanted, error instanceof Refused ? error.message : failure);
  }
  isBusy = false;
  input.removeAttribute("aria-busy");
});

// They may be back from the browser's settings.
document.addEventListener("visibilitychange", () => isBusy || show(input.checked));

atFirst.then(async (waiting) => {
  const isKnown = waiting?.subscribed && !obstacle();
  show(Boolean(isKnown && (await subscription().catch(() => null))));
});
