// What this browser keeps of a table: the commitment, a seed made after it, and the luck it saw.

/** @import { Table, TableEvent } from "../lib/messages.js" */
import { randomHex } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";

/**
 * A table only ever gets one seed from a browser, which is kept before it is sent.
 * @typedef {object} Kept
 * @property {string} commitment
 * @property {string} seed
 * @property {boolean} [accepted] Older pages wrote `added`, when not every such seed counted.
 */

/**
 * @typedef {object} Seen
 * @property {string} commitment
 * @property {boolean} continued
 * @property {boolean} restored
 * @property {boolean} started
 * @property {string} rolls for each number, every face that it showed, with commas between
 * @property {number} [first] the number of this table's first roll, if its start was seen
 * @property {number[]} [stack] as it was dealt
 * @property {boolean} [disordered] whether a roll or a tile came out of its turn
 */

/** @type {(id: string) => Kept | null} */
export const kept = (id) => recall(`kept.${id}`);

/** @type {(id: string) => Seen | null} */
export const seen = (id) => recall(`seen.${id}`);

/**
 * Send an action that carries our seed, which is made only once the commitment is kept.
 * @template T
 * @param {Table} table
 * @param {(seed: string) => Promise<T>} send
 */
export async function withSeed({ id, commitment }, send) {
  const ours = kept(id) ?? { commitment: seen(id)?.commitment ?? commitment, seed: randomHex(16) };
  remember(`kept.${id}`, ours);
  if (await send(ours.seed)) remember(`kept.${id}`, { ...ours, accepted: true });
}

/** @type {TableEvent | undefined} */
let previous;

/**
 * The notes as of this page's latest news, and how many rolls stand. Another tab may be behind.
 * @type {Seen & {standing?: number}}
 */
export let witnessed;

/**
 * Note the luck in some news, in the order that it came.
 * @param {Table} table
 * @param {boolean} isSnapshot
 */
export function witness(table, isSnapshot) {
  const { id, continued, events } = table;
  const [before, restored] = [seen(id), table.foreseeable === "restored"];
  // After a gap, the table may be one from a backup, even from before the game began.
  const goesOn = before?.started && table.status !== "waiting" && (before.restored || !restored);
  if (isSnapshot) previous = previous && !restored ? { ...previous, position: null } : undefined;
  const commitment = before?.commitment ?? table.commitment;
  /** @type {Seen} */
  const notes = goesOn ? before : { commitment, continued, restored, started: false, rolls: "" };
  const rolls = notes.rolls.split(",");
  for (const event of events) {
    const { kind, detail, position } = event;
    if (previous?.index === event.index - 1 && !follows(previous, event)) notes.disordered = true;
    previous = event;
    if (kind === "start") {
      notes.first ??= event.rolls + 1;
      notes.stack ??= position?.stack;
    } else if (kind === "roll") {
      const faces = rolls[event.rolls - 1] ?? "";
      if (!faces.includes(detail.pips)) rolls[event.rolls - 1] = faces + detail.pips;
    }
  }
  // The first snapshot's events have no positions, but the next is held to the one on the board.
  if (previous?.index === table.index - 1) previous = { ...previous, position: table.position };
  Object.assign(notes, { started: Boolean(table.position), rolls: rolls.join(",") });
  remember(`seen.${id}`, notes);
  witnessed = { ...notes, standing: events.at(-1)?.rolls ?? witnessed?.standing };
}

/**
 * Whether an event takes the next roll or the top tile, so that none is skipped or used twice.
 * @param {TableEvent} before
 * @param {TableEvent} event
 */
function follows(before, { kind, rolls, position }) {
  if (kind === "start") return true;
  if (kind === "undo") return rolls <= before.rolls;
  if (rolls !== before.rolls + Number(kind === "roll")) return false;
  const [was, is] = [before.position?.stack, position?.stack];
  if (!was || !is) return true;
  const isTaken = kind === "move" && `,${is},`.startsWith(`,${[...was.slice(1), ""]}`);
  // A pass may send tiles that nobody can use to the bottom.
  const isTurned = is.length === was.length && `,${was},${was},`.includes(`,${is},`);
  return isTaken || (kind === "move" ? isTurned : `${is}` === `${was}`);
}
