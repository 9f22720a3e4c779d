// Getting an entrant to their next game, from whatever page they are on.

import { keepAwake } from "../lib/awake.js";
import { button, html, icon } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { _ } from "../lib/words.js";

/** @typedef {{table: string | null, seconds: number}} NextGame With no table, it is yet to come. */

let isIdle = false;
/** @type {string | null} */
let calledTo = null;
/** @type {HTMLElement | undefined} */
let banner;

/**
 * Only once for each table, so that they can come back to look at the standings.
 * @param {string | undefined} table
 */
export function goToMyTable(table) {
  if (!table || document.hidden || recall("taken-to") === table) return;
  remember("taken-to", table);
  location.assign(`/tables/${table}`);
}

/** @param {boolean} isWaiting whether the player only waits here, and so can be taken away */
export function awaitNextGame(isWaiting) {
  isIdle = isWaiting;
  if (isWaiting) document.dispatchEvent(new Event("awaitgame"));
}

/**
 * Whoever is busy is asked, as they may be in the middle of another game.
 * @param {NextGame} [next]
 */
export async function callToTable(next) {
  const table = next?.table ?? null;
  // A phone that has gone to sleep is taken nowhere.
  if (isIdle && next) keepAwake(true);
  if (isIdle && table) goToMyTable(table);
  if (table === calledTo) return;
  calledTo = table;
  banner?.remove();
  if (!next?.table) return;
  const link = html("a", { class: "primary button", href: `/tables/${table}` }, _("Go there"));
  link.addEventListener("click", () => remember("taken-to", table));
  banner = html(
    "aside",
    { class: "table-ready", "aria-label": _("Tournaments") },
    html(
      "p",
      {},
      html("span", { role: "alert" }, _("Your tournament game is ready.")),
      " ",
      html("b", { role: "timer", "data-seconds": next.seconds }),
    ),
    link,
    button({ class: "quiet", "aria-label": _("Close") }, () => banner?.remove(), icon("close")),
  );
  document.body.prepend(banner);
  (await import("./countdown.js")).countDown();
}
