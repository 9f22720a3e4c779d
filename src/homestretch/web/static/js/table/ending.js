// The end of a game: the places, the check of the dice, and what to do next.

/** @import { Table } from "../lib/messages.js" */
/** @import { Act } from "./transport.js" */
import { verdict } from "../dice/panel.js";
import { refusal } from "../lib/api.js";
import { button, byId, find, html, mark, put, redraw } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { transport } from "./transport.js";

/** @param {string} termination */
function how(termination) {
  return new Map([
    ["resignation", _("The game ended by resignation.")],
    ["agreed draw", _("The players agreed to a draw.")],
    ["turn limit", _("The game reached the turn limit.")],
  ]).get(termination);
}

/**
 * @param {Table} table
 * @param {Act} act
 */
export function showEnding(table, act) {
  const { outcome, seats, rematch } = table;
  if (!outcome) return;
  const canRematch = table.can.some(({ kind }) => kind === "rematch");
  redraw(byId("ending"), [outcome, rematch, canRematch], () => {
    const ranked = (outcome.places ?? [])
      .map((place, seat) => ({ place, won: outcome.winners.includes(seat), ...seats[seat] }))
      .sort((one, other) => one.place - other.place);
    const places = ranked.map(({ place, won, colour, name, resigned }) =>
      html(
        "li",
        { class: `${colour} ${won ? "won" : ""}` },
        html("span", { class: "place" }, String(place)),
        mark(colour),
        html("bdi", {}, name),
        resigned && html("small", {}, _("Resigned")),
      ),
    );
    const explanation = how(outcome.termination);
    const record = { class: "button", href: transport.recordUrl, download: true };
    const next = html(
      "div",
      { class: "row" },
      canRematch &&
        button({ class: "primary", "data-guard": true }, () => playAgain(act), _("Play again")),
      rematch &&
        html("a", { class: "primary button", href: `/tables/${rematch}` }, _("Go to the rematch")),
      table.position && html("a", { class: "button", href: `/replays/${table.id}` }, _("Review")),
      html("a", { class: "button", href: "/" }, _("Home")),
      table.position && html("a", record, _("Record")),
    );
    return [
      explanation && html("small", {}, explanation),
      html("ol", { class: "places" }, ...places),
      next,
      checked(table),
    ];
  });
}

/** @param {Act} act */
async function playAgain(act) {
  const after = await act({ kind: "rematch" });
  if (after?.rematch) location.assign(`/tables/${after.rematch}`);
}

/** @param {Table} table */
function checked(table) {
  if (!table.position) return null;
  const holder = html("small");
  transport.dice().then((dice) => put(holder, verdict(table, dice)), refusal);
  return holder;
}

/** @param {string[]} colours of the winners */
export function throwConfetti(colours) {
  const stage = find(".stage", HTMLElement);
  const shower = html("div", { class: "confetti" });
  stage.append(shower);
  const falls = Array.from({ length: 60 }, (_scrap, count) => {
    const scrap = shower.appendChild(mark(colours[count % colours.length]));
    scrap.style.left = `${Math.random() * 100}%`;
    const drift = `${(Math.random() - 0.5) * 160}px ${stage.clientHeight + 40}px`;
    const timing = {
      duration: 1400 + Math.random() * 1200,
      delay: Math.random() * 700,
      easing: "ease-in",
    };
    return scrap.animate({ translate: drift, rotate: `${Math.random() * 900}deg` }, timing)
      .finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
