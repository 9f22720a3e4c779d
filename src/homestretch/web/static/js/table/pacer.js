// Bots move at once; this shows their moves one by one, at a pace that can be followed.

/** @import { TableEvent } from "../lib/messages.js" */
import { Motion } from "../boards/motion.js";

/** A round of four players is about this many events. Past it, we hurry. */
const USUAL_BACKLOG = 12;

export class Pacer {
  motion = new Motion();
  /** @type {TableEvent | null} */
  current = null;
  /** The one shown just before it, with no wait between. @type {TableEvent | null} */
  previous = null;
  /** Whether to show nothing but the result from here on. */
  toTheEnd = false;
  /** @type {TableEvent[]} */
  #queue = [];
  #running = Promise.resolve();
  #show;
  #onSettled;

  /**
   * @param {(event: TableEvent) => Promise<void>} show
   * @param {() => void} onSettled
   */
  constructor(show, onSettled) {
    this.#show = show;
    this.#onSettled = onSettled;
  }

  get backlog() {
    return this.#queue.length;
  }

  /** @param {TableEvent[]} events */
  add(events) {
    this.#queue.push(...events);
    if (!this.current && events.length > 0) this.#running = this.#run();
  }

  /** Cut to the present. */
  settle() {
    if (this.current) this.motion.skip();
    return this.#running;
  }

  async #run() {
    try {
      for (let event = this.#queue.shift(); event; event = this.#queue.shift()) {
        [this.previous, this.current] = [this.current, event];
        this.motion.haste = Math.max(1, this.backlog / USUAL_BACKLOG);
        this.motion.skipping ||= this.toTheEnd;
        await this.#show(event);
      }
    } finally {
      this.current = null;
      this.motion.skipping = false;
      this.motion.haste = 1;
      this.#onSettled();
    }
  }
}
