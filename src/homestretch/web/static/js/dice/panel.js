// The dice panel: everyone's rolls, and the proof that they were fixed before the game.

/** @import { Dice, Seat, Table } from "../lib/messages.js" */
import { refusal } from "../lib/api.js";
import { byId, html, mark, put, svg } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { transport } from "../table/transport.js";
import { check } from "./check.js";
import { kept, witnessed } from "./kept.js";

const CHART = { column: 24, top: 14, height: 64 };

/**
 * What this browser can say about a finished game's dice.
 * @param {Table} table
 * @param {Dice} dice
 */
export function verdict(table, dice) {
  const [grade, ...sentences] = check(table, dice);
  return html("p", { class: `notice ${grade}`, "data-verdict": grade }, sentences.join(" "));
}

/** @param {Table} table */
export async function showDice(table) {
  const panel = byId("dice-panel");
  /** @type {Dice} */
  let dice;
  try {
    dice = await transport.dice();
  } catch (error) {
    return put(panel, html("p", {}, refusal(error).message));
  }
  const ours = kept(table.id);
  const { commitment } = ours ?? witnessed;
  const seed = ours && (dice.seeds?.includes(ours.seed) || ours.accepted) && ours.seed;
  const given = ` --commitment ${commitment}${seed ? ` --seed ${seed}` : ""}`;
  const rolled = dice.rolls.length > 0;
  put(
    panel,
    table.outcome && verdict(table, dice),
    rolled &&
      html(
        "div",
        { class: "tallies" },
        ...dice.tallies.map((each, seat) => chart(each, table.seats[seat])),
      ),
    rolled &&
      html(
        "p",
        {},
        html(
          "small",
          {},
          _("A fair die puts a bar inside the shaded band at least 99 times in 100."),
        ),
      ),
    html(
      "p",
      {},
      _(
        "Before the game, the table picks a secret and shows its fingerprint. Each player’s browser then adds a random seed. Every roll and shuffle follows from those, and the secret is shown at the end, so that anyone can check.",
      ),
    ),
    fact(_("The fingerprint (commitment)"), commitment),
    seed && fact(_("Your seed"), seed),
    dice.secret && fact(_("The secret"), dice.secret),
    dice.secret &&
      dice.seeds &&
      fact(
        _("To check it yourself, download the record and run"),
        `homestretch verify ${table.game}-${table.id}.txt${given}`,
      ),
  );
}

/**
 * @param {string} label
 * @param {string} value
 */
const fact = (label, value) => html("p", {}, html("small", {}, label), html("code", {}, value));

/**
 * @param {Dice["tallies"][number]} tally
 * @param {Seat} seat
 */
function chart({ faces, usual: [low, high] }, seat) {
  const { column, top, height } = CHART;
  const width = column * faces.length;
  /** @param {number} count */
  const y = (count) => top + height * (1 - count / Math.max(1, high, ...faces));
  const bars = faces.flatMap((count, face) => {
    const x = column * (face + 0.5);
    return [
      svg("rect", { class: "count", x: x - 7, width: 14, y: y(count), height: y(0) - y(count) }),
      svg("text", { x, y: y(count) - 3 }, String(count)),
      svg("text", { x, y: y(0) + 13, "font-weight": 800 }, String(face + 1)),
    ];
  });
  const counts = faces.join(", ");
  const label = _("Ones to sixes: {counts}. Chance allows {low} to {high}.", { counts, low, high });
  return html(
    "figure",
    { class: seat.colour },
    html(
      "figcaption",
      {},
      mark(seat.colour),
      " ",
      html("b", {}, seat.name),
      " ",
      html("small", {}, _("usual: {low}–{high}", { low, high })),
    ),
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${top + height + 16}`, role: "img", "aria-label": label },
      svg("rect", { class: "usual", width, y: y(high), height: y(low) - y(high) }),
      ...bars,
    ),
  );
}
