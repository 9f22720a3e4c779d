// After a game alone against one level: the level that the player's results suggest.

import { attempt, call } from "../lib/api.js";
import { button, html, put } from "../lib/dom.js";
import { face } from "../lib/faces.js";
/** @import { Levels, Table } from "../lib/messages.js" */
import { recall } from "../lib/storage.js";
import { _, botName } from "../lib/words.js";
import { goToTable } from "../pages/making.js";

/**
 * A place for the suggestion, which fills itself, or null after any other kind of game.
 * @param {Table} table
 */
export function nextLevel(table) {
  const others = table.seats.filter(({ mine }) => !mine);
  const bot = others[0]?.bot;
  const isAlone = others.length === table.seats.length - 1 && others.every((s) => s.bot === bot);
  // Only a level has a name for players.
  if (!(bot && isAlone && botName(bot) !== bot) || table.continued) return null;
  const place = html("div", { class: "next-level" });
  // It is only advice, so the result stands without it.
  suggest(table, bot, place).catch(() => place.remove());
  return place;
}

/**
 * @param {Table} table
 * @param {string} played
 * @param {HTMLElement} place
 */
async function suggest(table, played, place) {
  /** @type {Levels} */
  const { levels, suggested } = await call(`levels/${table.game}`);
  const level = levels.find(({ number }) => number === suggested);
  if (!level) return place.remove();
  const { number, name, bot, alias } = level;
  if (played === bot || played === alias) {
    return put(place, html("small", {}, _("Suggested: stay at level {number}", { number })));
  }
  const words = _("Try level {number}: {name}", { number, name });
  const offer = button({ "data-guard": true }, () => play(table, bot, offer), face(level), words);
  put(place, offer);
}

/**
 * The same table, with other bots.
 * @param {Table} table
 * @param {string} bot
 * @param {HTMLElement} offer
 */
async function play({ game, options, seats, clock, hints }, bot, offer) {
  const wanted = seats.map(({ mine, colour, face }) =>
    mine ? { colour, face, name: recall("name") || "" } : { colour, bot },
  );
  offer.setAttribute("disabled", "");
  const plan = { game, options, seats: wanted, clock, ...(!hints && { hints }) };
  await attempt(async () => goToTable(await call("tables", plan)));
  offer.removeAttribute("disabled");
}
