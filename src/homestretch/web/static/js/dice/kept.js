// This browser's half of the bargain: the commitment as first seen, and a seed made after it.

/** @import { Table } from "../lib/messages.js" */
import { randomHex } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {{commitment: string, seed: string, added: boolean}} Kept */

/**
 * @param {string} id of a table
 * @returns {Kept | null}
 */
export const kept = (id) => recall(`kept.${id}`);

/**
 * Keep the commitment of a table that has not started, and only then make the seed for it.
 * @param {Table} table
 * @returns {Kept}
 */
export function keep(table) {
  const first = kept(table.id) ?? {
    commitment: table.commitment,
    seed: randomHex(16),
    added: false,
  };
  remember(`kept.${table.id}`, first);
  return first;
}

/**
 * Send an action that carries our seed, and note that the server took it.
 * @template T
 * @param {Table} table
 * @param {(seed: string) => Promise<T>} send
 */
export async function withSeed(table, send) {
  const ours = keep(table);
  const taken = await send(ours.seed);
  if (taken) remember(`kept.${table.id}`, { ...ours, added: true });
  return taken;
}
