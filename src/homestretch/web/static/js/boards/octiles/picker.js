// Narrowing the legal runs down to one, from a runner or from a space. Draws nothing.

/** @import { Move } from "../../lib/messages.js" */
/** @import { Run } from "./board.js" */

/** @typedef {Move<Run>} Choice */

/**
 * @template T
 * @param {T[]} items
 * @param {T | null} current
 * @param {number} step
 */
const after = (items, current, step = 1) =>
  items.at(((current === null ? -1 : items.indexOf(current)) + step) % items.length) ?? null;

export class Picker {
  /**
   * The way in by a runner: then an end, then one of the placements that lead there.
   * @type {string | null}
   */
  runner = null;
  /**
   * The way in by a space: then a rotation, then one of the runs that it allows.
   * @type {{space: string, rotation: number} | null}
   */
  placement = null;
  /** @type {Choice | null} */
  chosen = null;

  /** @param {Choice[]} runs */
  constructor(runs) {
    // The plainest way to do a thing is the first to be shown.
    this.runs = [...runs].sort(
      (one, other) => one.detail.crossings.length - other.detail.crossings.length,
    );
  }

  /** The runs that the choices so far leave open. */
  get open() {
    const { runner, placement } = this;
    if (runner) return this.#where({ start: runner });
    return placement ? this.#where(placement) : this.runs;
  }

  /** What the arrows step through, and where they are now, counting from 1. */
  get steps() {
    const { placement, chosen } = this;
    if (placement) {
      const rotations = this.#rotations(placement.space);
      return { at: rotations.indexOf(placement.rotation) + 1, of: rotations.length };
    }
    const ways = chosen ? this.#ways(chosen) : [];
    return { at: chosen ? ways.indexOf(chosen) + 1 : 0, of: ways.length };
  }

  clear() {
    this.runner = this.placement = this.chosen = null;
  }

  /** @param {Choice} run */
  choose(run) {
    this.clear();
    this.runner = run.detail.start;
    this.chosen = run;
  }

  /** @param {number} by 1 or -1 */
  step(by) {
    const { placement, chosen } = this;
    if (placement) {
      this.#lay(placement.space, after(this.#rotations(placement.space), placement.rotation, by));
    } else if (chosen) {
      this.chosen = after(this.#ways(chosen), chosen, by);
    }
  }

  /**
   * Whether a tap on a stop or circle meant anything. A second tap shows the next way.
   * @param {string} spot
   */
  tapSpot(spot) {
    const touching = this.open.filter(
      ({ detail }) => detail.end === spot || (this.placement && detail.start === spot),
    );
    if ((this.runner || this.placement) && touching.length > 0) {
      this.chosen = after(touching, this.chosen);
      return true;
    }
    if (this.#where({ start: spot }).length === 0) return false;
    const again = this.runner === spot;
    this.clear();
    this.runner = again ? null : spot;
    return true;
  }

  /**
   * Whether a tile can go on this space. A second tap turns it.
   * @param {string} space
   */
  tapSpace(space) {
    const { placement, chosen, runner } = this;
    const there = this.#where({ space });
    const ways = chosen && runner ? this.#ways(chosen).filter((way) => there.includes(way)) : [];
    if (ways.length > 0) this.chosen = after(ways, chosen);
    else if (placement?.space === space) this.step(1);
    else if (there.length > 0) {
      const first = there.find(({ detail }) => detail.start === runner) ?? there[0];
      this.#lay(space, first.detail.rotation);
    }
    return there.length > 0;
  }

  /**
   * @param {string} space
   * @param {number | null} rotation
   */
  #lay(space, rotation) {
    this.clear();
    this.placement = { space, rotation: rotation ?? 0 };
    if (this.open.length === 1) this.chosen = this.open[0];
  }

  /** @param {Choice} run */
  #ways({ detail: { start, end } }) {
    return this.#where({ start, end });
  }

  /** @param {string} space */
  #rotations(space) {
    return [...new Set(this.#where({ space }).map(({ detail }) => detail.rotation))].sort();
  }

  /** @param {Partial<Run>} wanted */
  #where(wanted) {
    const conditions = Object.entries(wanted);
    return this.runs.filter(({ detail }) =>
      conditions.every(([name, value]) => Reflect.get(detail, name) === value),
    );
  }
}
