// A game's positions, fetched in batches as they are needed.

/** @import { Replay, Scene } from "../lib/messages.js" */
import { call, refusal } from "../lib/api.js";

const BATCH = 100;

export class Scenes {
  /** @type {Map<number, Promise<Scene[]>>} */
  #batches = new Map();
  #replay;

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
  }

  /** @param {number} number of moves played */
  async at(number) {
    const ahead = Math.min(number + BATCH / 5, this.#replay.steps.length);
    const wanted = this.#batch(number);
    this.#batch(ahead).catch(refusal);
    return (await wanted)[number % BATCH];
  }

  /** @param {number} number */
  #batch(number) {
    const first = number - (number % BATCH);
    const { id, line } = this.#replay;
    const batch =
      this.#batches.get(first) ?? call(`replays/${id}/positions?first=${first}&line=${line}`);
    this.#batches.set(first, batch);
    batch.catch(() => this.#batches.delete(first));
    return batch;
  }
}
