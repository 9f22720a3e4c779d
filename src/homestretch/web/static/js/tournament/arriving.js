// Taking an entrant to their next game, from the standings or from the game before.

import { fetchText, refusal } from "../lib/api.js";
import { keepAwake } from "../lib/awake.js";
import { recall, remember } from "../lib/storage.js";

const EVERY = 2000;

/**
 * Only once for each table, so that they can come back to look at the standings.
 * @param {string | undefined} table
 */
export function goToMyTable(table) {
  if (!table || document.hidden || recall("taken-to") === table) return;
  remember("taken-to", table);
  location.assign(`/tables/${table}`);
}

/**
 * Ask for a tournament's page again and again. The server sends it only if it has changed.
 * @param {string} address
 * @param {string} stamp of the page as last seen
 * @param {(page: HTMLElement) => void} onNews given its `main`
 * @param {(isOnline: boolean) => void} onAnswer
 * @returns {() => Promise<void>} asks at once
 */
export function follow(address, stamp, onNews, onAnswer = () => {}) {
  const url = new URL(address, location.href);
  let asking = Promise.resolve();

  async function ask() {
    url.searchParams.set("seen", stamp);
    try {
      const fresh = new DOMParser().parseFromString(await fetchText(url.href), "text/html");
      const main = fresh.getElementById("tournament");
      onAnswer(true);
      if (!main) return;
      stamp = main.dataset.stamp ?? "";
      // A phone that has gone to sleep is taken nowhere.
      keepAwake(true);
      onNews(main);
    } catch (error) {
      refusal(error);
      onAnswer(false);
    }
  }

  // One after another, so that an older page never replaces a newer one.
  const refresh = () => (asking = asking.then(ask));
  async function repeat() {
    if (!document.hidden) await refresh();
    setTimeout(repeat, EVERY);
  }
  setTimeout(repeat, EVERY);
  keepAwake(true);
  return refresh;
}

/**
 * For the page of a game that is over.
 * @param {string} tournament
 * @param {string} table
 */
export function awaitNextGame(tournament, table) {
  follow(`/tournaments/${tournament}`, "", ({ dataset }) => {
    if (dataset.table !== table) goToMyTable(dataset.table);
  });
}
