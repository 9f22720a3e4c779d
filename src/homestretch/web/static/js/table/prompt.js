// Saying whose turn it is and what to do: on the page, in the tab's title, and aloud.

/** @import { Table } from "../lib/messages.js" */
import { byId, html, mark, put, redraw } from "../lib/dom.js";
import { fit } from "../lib/fit.js";
import { markTitle } from "../lib/title.js";
import { _, joined } from "../lib/words.js";
import { headline } from "./result.js";

/**
 * For screen readers.
 * @param {string} text
 */
export function announce(text) {
  const region = byId("announcer");
  region.append(html("p", {}, text));
  while (region.children.length > 12) region.firstElementChild?.remove();
}

/**
 * @param {string} text
 * @param {boolean} isRefusal
 */
export function tell(text, isRefusal = false) {
  const hint = byId("hint");
  put(hint, text);
  hint.classList.toggle("refusal", isRefusal);
  if (text) announce(text);
  if (isRefusal) showHints(false);
  fitWords();
}

/**
 * The hints lie over the words.
 * @param {boolean} areShown
 */
export function showHints(areShown) {
  byId("hints").hidden = !areShown;
  byId("wording").classList.toggle("covered", areShown);
  byId("ask-hint").setAttribute("aria-expanded", String(areShown));
}

export function fitWords() {
  const words = byId("wording");
  fit(words, [...words.querySelectorAll("p")].map(({ hidden }) => hidden).join());
}

/** @param {Table} table */
function result(table) {
  const mine = table.seats.flatMap((seat, number) => (seat.mine ? [number] : []));
  const hasWon = mine.length === 1 && table.outcome?.winners.includes(mine[0]);
  return hasWon ? _("You win!") : headline(table);
}

/**
 * @param {Table} table
 * @param {number} turn
 */
function duty(table, turn) {
  const { name, bot, away, resigned } = table.seats[turn];
  if (!table.my_turn) {
    if (away || resigned) return _("A bot is playing for {name}", { name });
    if (bot && table.warming_up) return _("The bot is warming up…");
    return bot ? _("{name} is thinking…", { name }) : _("Waiting for {name}", { name });
  }
  if (table.seats.filter((seat) => seat.mine).length > 1) {
    return table.is_chance ? _("{name}, roll the die", { name }) : _("{name}, your move", { name });
  }
  return table.is_chance ? _("Your turn: roll the die") : _("Your move");
}

/**
 * @param {Table} table
 * @param {number | null} acting the seat whose move is still being shown
 */
function wording(table, acting) {
  if (acting !== null) return table.seats[acting].name;
  if (table.outcome) return result(table);
  if (table.turn !== null) return duty(table, table.turn);
  const { seats, maker } = table;
  if (seats.some(({ mine, invited }) => mine && invited)) return _("Join this game");
  if (seats.some(({ open }) => open)) {
    const couldJoin = !maker && !seats.some(({ mine }) => mine);
    return couldJoin ? _("Join this game") : _("Waiting for the players");
  }
  // Once all are ready, only a clock holds the game back, for whoever has left the waiting room.
  const isTimed = seats.every(({ ready }) => ready);
  const gone = seats.filter((seat) => !(seat.connected || seat.bot) && (isTimed || !seat.ready));
  const name = joined(gone.map((seat) => seat.name));
  if (!name) return _("Waiting for the players");
  return isTimed
    ? _("The clock starts when {name} is back", { name })
    : _("Waiting for {name}", { name });
}

let announced = "";

/**
 * @param {Table} table
 * @param {number | null} acting
 */
export function showPrompt(table, acting) {
  const seat = acting ?? table.turn;
  const named = seat === null ? (table.outcome?.winners ?? []) : [seat];
  const colours = named.map((each) => table.seats[each].colour);
  const text = wording(table, acting);
  const isMine = table.my_turn && acting === null;
  redraw(byId("prompt"), [colours, text], () => [...colours.map(mark), html("span", {}, text)]);
  byId("tray").className = `tray ${colours[0] ?? ""} ${isMine ? "mine" : ""}`;
  markTitle({ isMyTurn: table.my_turn });
  const key = `${table.index} ${text}`;
  if (acting === null && (isMine || table.status !== "playing") && key !== announced)
    announce(text);
  if (acting === null) announced = key;
}
