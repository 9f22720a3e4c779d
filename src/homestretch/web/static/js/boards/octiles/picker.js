// Narrowing the legal runs down to one, from the tile or from a runner. Draws nothing.

/** @import { Move } from "../../lib/messages.js" */
/** @import { Run } from "./board.js" */

/** @typedef {Move<Run>} Choice */

/** Eighths of a turn, the smallest first. */
const NEAREST_FIRST = [0, 1, -1, 2, -2, 3, -3, 4];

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
   * The way in by the tile: a space, then a rotation, then one of the runs that it opens.
   * @type {string | null}
   */
  space = null;
  /**
   * The way in by a runner: then an end, then one of the placements that lead there.
   * @type {string | null}
   */
  runner = null;
  /** @type {Choice | null} */
  chosen = null;
  /** How far the tile has been turned. It never wraps round, so the tile never spins back. */
  eighths = 0;
  #patterns;

  /**
   * @param {Choice[]} runs
   * @param {number} patterns after how many eighths the tile looks the same again
   */
  constructor(runs, patterns) {
    this.#patterns = patterns;
    // The plainest way to do a thing is the first to be shown.
    this.runs = [...runs].sort(
      (one, other) => one.detail.crossings.length - other.detail.crossings.length,
    );
  }

  get isFresh() {
    return !this.runner && !this.space;
  }

  /** Where the tile lies for now. */
  get laidOn() {
    return this.chosen?.detail.space ?? this.space;
  }

  /** The runs that the choices so far leave open. */
  get open() {
    const { runner, space } = this;
    if (runner) return this.#where({ start: runner });
    return space ? this.#where({ space, rotation: this.#rotation(0) }) : this.runs;
  }

  /** The placements that give the chosen run's start and end. */
  get ways() {
    const { start, end } = this.chosen?.detail ?? {};
    return this.#where({ start, end });
  }

  /** Whether `step` has anything else to show. */
  get canStep() {
    const { runner, space } = this;
    if (runner) return this.ways.length > 1;
    if (!space) return this.#patterns > 1;
    return this.#where({ space }).some(({ detail }) => detail.rotation !== this.#rotation(0));
  }

  clear() {
    this.runner = this.space = this.chosen = null;
  }

  /** @param {Choice} run */
  choose(run) {
    this.clear();
    this.runner = run.detail.start;
    this.#show(run);
  }

  /**
   * To the next way for a runner, or the next rotation that gives a run.
   * @param {number} by 1 or -1
   */
  step(by) {
    if (!this.canStep) return;
    if (this.runner) return this.#show(after(this.ways, this.chosen, by));
    do this.turnTo(this.eighths + by);
    while (this.open.length === 0);
  }

  /**
   * Any way round, though it may give no run.
   * @param {number} eighths
   */
  turnTo(eighths) {
    this.space = this.laidOn;
    this.runner = null;
    this.eighths = eighths;
    this.chosen = this.space && this.open.length === 1 ? this.open[0] : null;
  }

  /**
   * Whether the tile can go on this space. It turns as little as gives a run.
   * @param {string} space
   */
  lay(space) {
    return this.#layFor(this.#where({ space }));
  }

  /**
   * Whether the tile can go on this space. A second tap turns it.
   * @param {string} space
   */
  tapSpace(space) {
    const ways = this.runner ? this.ways.filter(({ detail }) => detail.space === space) : [];
    if (ways.some((way) => way !== this.chosen)) {
      this.#show(after(ways, this.chosen));
      return true;
    }
    if (space === this.laidOn) {
      if (this.runner) this.turnTo(this.eighths);
      this.step(1);
      return true;
    }
    const own = this.runner ? this.#where({ space, start: this.runner }) : [];
    return this.#layFor(own) || this.lay(space);
  }

  /**
   * Whether a tap on a stop or circle meant anything. A second tap shows the next run there.
   * @param {string} spot
   */
  tapSpot(spot) {
    const { space, runner } = this;
    /** @param {Choice} run */
    const touches = ({ detail }) => detail.end === spot || (!runner && detail.start === spot);
    if (space && !this.open.some(touches)) this.#layFor(this.#where({ space }).filter(touches));
    const touching = this.open.filter(touches);
    if (!this.isFresh && touching.length > 0) this.#show(after(touching, this.chosen));
    else if (spot === runner) this.clear();
    else if (this.canMove(spot)) this.pickRunner(spot);
    else if (touching.length > 0) this.choose(touching[0]);
    else return false;
    return true;
  }

  /** @param {string} spot */
  canMove(spot) {
    return this.#where({ start: spot }).length > 0;
  }

  /** @param {string} spot */
  pickRunner(spot) {
    this.clear();
    this.runner = spot;
    const [first, ...others] = this.open;
    if (others.every(({ detail }) => detail.end === first.detail.end)) this.#show(first);
  }

  /** @param {Choice | null} run */
  #show(run) {
    this.chosen = run;
    if (run) this.eighths = this.#nearest([run]);
  }

  /**
   * Whether there was a run to lay the tile for.
   * @param {Choice[]} runs all over one space
   */
  #layFor(runs) {
    if (runs.length === 0) return false;
    this.clear();
    this.space = runs[0].detail.space;
    this.turnTo(this.#nearest(runs));
    return true;
  }

  /** @param {Choice[]} runs */
  #nearest(runs) {
    const rotations = runs.map(({ detail }) => detail.rotation);
    const by = NEAREST_FIRST.find((each) => rotations.includes(this.#rotation(each)));
    return this.eighths + (by ?? 0);
  }

  /** @param {number} further */
  #rotation(further) {
    return (((this.eighths + further) % this.#patterns) + this.#patterns) % this.#patterns;
  }

  /** @param {Partial<Run>} wanted */
  #where(wanted) {
    const conditions = Object.entries(wanted);
    return this.runs.filter(({ detail }) =>
      conditions.every(([name, value]) => Reflect.get(detail, name) === value),
    );
  }
}
