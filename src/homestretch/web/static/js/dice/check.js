// Checking a finished game's rolls and shuffle, as docs/dice.md sets out.

/** @import { Dice } from "../lib/messages.js" */
import { hex } from "../lib/api.js";
import { _ } from "../lib/words.js";
import { hmac, sha256 } from "./sha256.js";

/**
 * The first thing that is wrong, or null.
 * @param {string} table its id
 * @param {Dice} dice with its secret revealed
 * @param {string} commitment
 * @param {string | null} seed ours, if we added one
 */
export function findFault(table, dice, commitment, seed) {
  const secret = Uint8Array.from(dice.secret?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  if (hex(sha256(secret)) !== commitment) {
    return _("The secret is not the one that the server promised.");
  }
  if (!dice.seeds) return null;
  if (seed && !dice.seeds.includes(seed)) return _("Your seed was left out.");
  const below = drawing(secret, `${table}:${dice.seeds.join(",")}`);
  for (let number = dice.first_roll; number <= dice.rolls.length; number++) {
    const [rolled, due] = [dice.rolls[number - 1], below(6, "roll", number) + 1];
    if (rolled !== due) {
      return _("Roll {number} was a {rolled}, but should have been a {due}.", {
        number,
        rolled,
        due,
      });
    }
  }
  for (const [name, order] of Object.entries(dice.shuffles)) {
    const left = [...order].sort((one, other) => one - other);
    for (const [at, item] of order.entries()) {
      const [due] = left.splice(below(left.length, name, at + 1), 1);
      if (item !== due) return _("The shuffle is not the one that the secret gives.");
    }
  }
  return null;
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
