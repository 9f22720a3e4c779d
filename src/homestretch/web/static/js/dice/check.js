// Checking a finished game's rolls and shuffle, as docs/dice.md sets out.

/** @import { Dice, Table } from "../lib/messages.js" */
/** @import { Seen } from "./kept.js" */
import { hex } from "../lib/api.js";
import { _ } from "../lib/words.js";
import { kept, witnessed } from "./kept.js";
import { hmac, sha256 } from "./sha256.js";

/** With this many, a table drops the oldest seeds of those who have stood up. */
const MOST_SEEDS = 32;

/** @param {Table} table */
export function whyForeseeable({ foreseeable }) {
  if (!foreseeable) return "";
  return foreseeable === "restored"
    ? _("This game was restored from a backup, so its rolls could be known beforehand.")
    : _("A seat changed devices after an undo, so some rolls could be known beforehand.");
}

/**
 * What this browser can say of a finished game: only `fair` if nothing rests on the server's word.
 * @param {Table} table
 * @param {Dice} dice
 * @returns {[grade: "failed" | "none" | "partial" | "fair", ...sentences: string[]]}
 */
export function check(table, dice) {
  const [ours, saw] = [kept(table.id), witnessed];
  const secret = Uint8Array.from(dice.secret?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  if (hex(sha256(secret)) !== (ours ?? saw).commitment) {
    return ["failed", _("The secret is not the one that the server promised.")];
  }
  const nothing = _("Nothing was rolled or shuffled at this table, so there is nothing to check.");
  if (!saw.started) return ["none", nothing];
  if (!dice.seeds) return ["failed", _("The server does not say what the seeds were.")];
  const isSeeded = ours && dice.seeds.includes(ours.seed);
  if (ours?.accepted && !isSeeded && !saw.restored && dice.seeds.length < MOST_SEEDS) {
    return ["failed", _("Your seed was left out.")];
  }
  const below = drawing(secret, `${table.id}:${dice.seeds.join(",")}`);
  const shown = saw.rolls.split(",");
  const firstShown = shown.findIndex(Boolean) + 1 || Infinity;
  const first = saw.continued
    ? (saw.first ?? Math.min(dice.first_roll, firstShown, dice.rolls.length + 1))
    : 1;
  const isDealt = Boolean(table.position?.stack) && !saw.continued;
  const fault =
    wrongRoll(below, dice, shown, Math.min(first, firstShown)) ??
    (isDealt ? wrongStack(below, dice, saw) : null);
  if (fault) return ["failed", fault];
  if (saw.disordered) return ["failed", _("The rolls or tiles did not come in their order.")];
  if (dice.rolls.length !== saw.standing || dice.first_roll !== first) {
    return ["failed", _("The server’s list of rolls is not that of this game.")];
  }

  const all = dice.rolls.length - first + 1;
  const count = shown.slice(first - 1, dice.rolls.length).filter(Boolean).length;
  const found = [
    count > 0 &&
      _("Rolls that this browser saw, all as the secret gives them: {count}.", { count }),
    isDealt && saw.stack && _("The stack that this browser saw is the one that the secret gives."),
  ];
  const gaps = [
    count < all &&
      _("Rolls that it did not see, which are right in the server’s own list: {count}.", {
        count: all - count,
      }),
    isDealt &&
      !saw.stack &&
      _("This browser did not see the stack dealt. The one that the server lists is right."),
    saw.continued &&
      _("This game goes on from a record. What came from there, a stack too, cannot be checked."),
    first > 1 && _("Rolls before number {first} were not checked.", { first }),
    whyForeseeable(table),
  ];
  /** @param {unknown[]} some */
  const said = (...some) => some.filter(Boolean).map(String);
  if (all === 0 && !isDealt) return ["none", ...said(nothing, ...gaps)];
  if (isSeeded && !gaps.some(Boolean)) {
    const fair = _(
      "Checked: all the luck in this game was fixed before it began, with your seed in it.",
    );
    return ["fair", ...said(fair, ...found)];
  }
  const seed = isSeeded
    ? _("The secret is the one that was promised, and your seed was used.")
    : _("No seed from this browser counted, so it cannot show that the server had no choice.");
  return ["partial", ...said(...found, ...gaps, seed)];
}

/**
 * Rolls that were undone must be right too.
 * @param {ReturnType<typeof drawing>} below
 * @param {Dice} dice
 * @param {string[]} shown
 * @param {number} first
 */
function wrongRoll(below, { rolls }, shown, first) {
  for (let number = first; number <= Math.max(rolls.length, shown.length); number++) {
    const due = below(6, "roll", number) + 1;
    const faces = [...(shown[number - 1] ?? ""), ...rolls.slice(number - 1, number)];
    const rolled = faces.find((face) => Number(face) !== due);
    if (rolled === undefined) continue;
    const blanks = { number, rolled, due };
    return _("Roll {number} was a {rolled}, but should have been a {due}.", blanks);
  }
  return null;
}

/**
 * @param {ReturnType<typeof drawing>} below
 * @param {Dice} dice
 * @param {Seen} saw
 */
function wrongStack(below, { shuffles: { stack: listed = [] } }, { stack = listed }) {
  const left = [...stack].sort((one, other) => one - other);
  const due = stack.map((_tile, at) => left.splice(below(left.length, "stack", at + 1), 1));
  const isRight = due.length > 0 && `${due}` === `${stack}` && `${due}` === `${listed}`;
  return isRight ? null : _("The shuffle is not the one that the secret gives.");
}

/**
 * @param {Uint8Array} secret
 * @param {string} prefix
 * @returns {(bound: number, use: string, number: number) => number}
 */
function drawing(secret, prefix) {
  return (bound, use, number) => {
    for (let block = 0; ; block++) {
      const message = new TextEncoder().encode(`${prefix}:${use}:${number}:${block}`);
      const byte = hmac(secret, message).find((each) => each < 256 - (256 % bound));
      if (byte !== undefined) return byte % bound;
    }
  };
}
