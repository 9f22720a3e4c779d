// The switch for this device's notices. Only a tap on it makes the browser ask for permission.

import { fetchText, Refused, send } from "../lib/api.js";
import { requireCookie } from "../lib/cookies.js";
import { find, put } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { atFirst, SCOPE } from "./waiting.js";

const SUBSCRIPTION = `${SCOPE}subscription`;

const switches = [...document.querySelectorAll(".notice-switch")].map((each) => ({
  input: find("input", HTMLInputElement, each),
  line: find("small", HTMLElement, each),
}));
const usual = switches[0].line.textContent;
let isOn = false;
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

/** @param {string} [failure] */
function show(failure) {
  const reason = obstacle();
  if (reason) isOn = false;
  const text = reason || failure || usual;
  for (const { input, line } of switches) {
    input.checked = isOn;
    input.disabled = Boolean(reason);
    if (line.textContent !== text) put(line, text);
  }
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

/** @param {Event} event */
async function toggle(event) {
  if (isBusy) return event.preventDefault();
  isBusy = true;
  try {
    isOn = await (isOn ? turnOff() : turnOn());
    show();
  } catch (error) {
    const failure = _("This browser could not reach its own push service.");
    show(error instanceof Refused ? error.message : failure);
  }
  isBusy = false;
}

atFirst.then(async (waiting) => {
  const isKnown = waiting?.subscribed && !obstacle() && Notification.permission === "granted";
  isOn = Boolean(isKnown && (await subscription().catch(() => null)));
  show();
  for (const { input } of switches) input.addEventListener("click", toggle);
  // They may be back from the browser's settings.
  document.addEventListener("visibilitychange", () => isBusy || show());
});
