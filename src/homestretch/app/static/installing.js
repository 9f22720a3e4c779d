// Keeping the app for when there is no network, and taking an update when no game is open.

/** @import { Build } from "./kept.js" */
import { sentence } from "./status.js";

/** @param {string} code */
function say(code) {
  document.getElementById("app-kept")?.replaceChildren(sentence(code));
  document.documentElement.dataset.kept = code;
}

/** @param {Build} build */
export async function keepForOffline({ base }) {
  if (!navigator.serviceWorker) return say("kept-never");
  try {
    const registration = await navigator.serviceWorker.register(`${base}service-worker.js`);
    const worker = registration.active ?? registration.installing ?? registration.waiting;
    const codes = { activated: "kept", redundant: "kept-failed" };
    const follow = () => say(Reflect.get(codes, worker?.state ?? "redundant") ?? "keeping");
    worker?.addEventListener("statechange", follow);
    follow();
  } catch {
    say(navigator.serviceWorker.controller ? "kept" : "kept-failed");
  }
}

/**
 * If a whole update is waiting and no other tab is open, this reloads into it and never settles.
 * @param {Build} build
 */
export async function takeUpdate({ base }) {
  const registration = await navigator.serviceWorker?.getRegistration(base).catch(() => {});
  const update = registration?.scope === base && registration.active && registration.waiting;
  if (!update) return;
  await new Promise((carryOn) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    navigator.serviceWorker.onmessage = carryOn;
    update.postMessage("take over if this is the only tab");
    // A browser may hold the change back. Then it comes with the next start.
    setTimeout(carryOn, 3000);
  });
}
