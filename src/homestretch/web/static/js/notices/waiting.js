// How many tables wait for this player: in the tab's title, and on the app's icon.
// The same answer says whether a tournament wants them.

import { fetchText, refusal } from "../lib/api.js";
import { markTitle } from "../lib/title.js";
/** @import { NextGame } from "../tournament/arriving.js" */
import { announce } from "../tournament/arriving.js";

/** A browser runs a hidden tab's timers about once a minute. */
const EVERY = { shown: 20_000, hidden: 60_000, beforeARound: 3000 };
export const SCOPE = "/notices/";

/** @typedef {{tables: string[], subscribed: boolean, next_game?: NextGame}} Waiting */

const here = document.getElementById("table")?.dataset.id;
/** One tab asks, and tells the others. */
const tabs = new BroadcastChannel("waiting");
let every = EVERY.shown;
let timer = 0;
let asked = 0;

/** @returns {Promise<Waiting | null>} null while the server cannot be reached */
async function refresh() {
  const own = ++asked;
  postpone();
  try {
    const waiting = JSON.parse(await fetchText(`${SCOPE}waiting`));
    if (own === asked) {
      show(waiting);
      postpone();
      tabs.postMessage(waiting);
      // Neither is worth an error: both need a permission, which can be withdrawn at any time.
      Promise.allSettled([showOnIcon(waiting), closeStaleNotices(waiting)]);
    }
    return waiting;
  } catch (error) {
    refusal(error);
    return null;
  }
}

function postpone(delay = document.hidden ? EVERY.hidden : every) {
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

/** @param {Waiting} waiting */
function show({ tables, next_game }) {
  markTitle({ elsewhere: tables.filter((table) => table !== here).length });
  // A tournament's own page follows it, and a projector shows nothing private.
  const isThere =
    next_game?.table === here ||
    next_game?.tournament === document.getElementById("tournament")?.dataset.id ||
    document.body.classList.contains("projector");
  every = next_game && !isThere ? EVERY.beforeARound : EVERY.shown;
  announce(isThere ? undefined : next_game);
}

/** @param {Waiting} waiting */
async function showOnIcon({ tables }) {
  await Reflect.get(navigator, "setAppBadge")?.call(navigator, tables.length);
}

/** @param {Waiting} waiting */
async function closeStaleNotices({ tables, subscribed }) {
  const worker = subscribed && (await navigator.serviceWorker.getRegistration(SCOPE));
  for (const notice of worker ? await worker.getNotifications() : []) {
    const isInView = notice.tag === here && !document.hidden;
    if (isInView || !tables.includes(notice.tag)) notice.close();
  }
}

tabs.onmessage = ({ data }) => {
  show(data);
  postpone();
};
// On hiding too, or the icon would count a move just made. A page that is closing runs no timer.
document.addEventListener("visibilitychange", () => postpone(0));
document.addEventListener("awaitgame", () => postpone(0));

export const atFirst = refresh();
