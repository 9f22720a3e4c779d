// Getting an entrant to their next game, and the organiser to the next round, from any page.

import { keepAwake } from "../lib/awake.js";
import { button, html, icon } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { _ } from "../lib/words.js";

/**
 * @typedef {object} NextGame
 * @property {string} tournament
 * @property {string | null} table none until the round starts
 * @property {number} seconds left for coming to the table
 * @property {number | null} to_start for the organiser, the round that waits for them
 */

let isIdle = false;
/** @type {string | number | null | undefined} */
let announced;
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
export async function announce(next) {
  // A phone that has gone to sleep is taken nowhere.
  if (isIdle && next) keepAwake(true);
  if (isIdle && next?.table) goToMyTable(next.table);
  const news = next?.table ?? next?.to_start;
  if (news === announced) return;
  announced = news;
  banner?.remove();
  if (next?.table) {
    const timer = html("b", { role: "timer", "data-seconds": next.seconds });
    const text = _("Your tournament game is ready.");
    const link = showBanner(text, _("Go there"), `/tables/${next.table}`, timer);
    link.addEventListener("click", () => remember("taken-to", next.table));
    (await import("./countdown.js")).countDown();
  } else if (next?.to_start) {
    const text = _("You can start round {number}.", { number: next.to_start });
    showBanner(text, _("Standings"), `/tournaments/${next.tournament}`);
  }
}

/** @type {(text: string, label: string, href: string, timer?: Node) => HTMLElement} */
function showBanner(text, label, href, timer) {
  const link = html("a", { class: "primary button", href }, label);
  banner = html(
    "aside",
    { class: "table-ready", "aria-label": _("Tournaments") },
    html("p", {}, html("span", { role: "alert" }, text), " ", timer),
    link,
    button({ class: "quiet", "aria-label": _("Close") }, () => banner?.remove(), icon("close")),
  );
  document.body.prepend(banner);
  return link;
}
