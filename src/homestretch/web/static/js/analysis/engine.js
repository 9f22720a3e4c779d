// Asking the engine about the position on show: at once, and then deeper for as long as it stays.

/** @import { Point } from "../boards/stage.js" */
/** @import { Move } from "../lib/messages.js" */
/** @import { Step } from "./tree.js" */
import { refusal, send } from "../lib/api.js";

/** @typedef {{chance: number, move: Move | null, steps: Step[]}} Line */
/**
 * From analysis/outlook.py.
 * @typedef {object} Outlook
 * @property {number} depth from 0
 * @property {number} place the best that is still open, which the chances are of
 * @property {number[]} chances
 * @property {Line[]} lines
 * @property {{seat: number, progress: number, at: Point, risk: number}[]} risks
 */

/** The milliseconds before each depth that comes unasked. A search cannot be called off. */
const PAUSES = [40, 400, 1000];
/** After an answer that was slower than this, the next would hold up the position after it. */
const SLOW = 1000;
/** The engine may have to be compiled first. */
const PATIENCE = 1_800_000;
const KEPT = 2000;

export class Engine {
  /** @type {string | null} */
  position = null;
  isThinking = false;
  trouble = "";
  /** @type {Map<string | null, Outlook>} */
  #known = new Map();
  #wantedDepth = 0;
  #isAsking = false;
  #timer = 0;
  #onNews;

  /** @param {() => void} onNews */
  constructor(onNews) {
    this.#onNews = onNews;
  }

  get outlook() {
    return this.#known.get(this.position);
  }

  get #nextDepth() {
    return (this.outlook?.depth ?? -1) + 1;
  }

  /** @param {string | null} position */
  follow(position) {
    this.position = position;
    this.#aimFor(PAUSES.length - 1);
  }

  goDeeper() {
    this.#aimFor(this.#nextDepth);
  }

  /** @param {number} depth */
  #aimFor(depth) {
    [this.#wantedDepth, this.trouble] = [depth, ""];
    this.#plan();
  }

  #plan() {
    clearTimeout(this.#timer);
    const { position, trouble } = this;
    const depth = this.#nextDepth;
    this.isThinking = Boolean(position) && !trouble && depth <= this.#wantedDepth;
    if (position && this.isThinking && !this.#isAsking) {
      this.#timer = setTimeout(() => this.#ask(position, depth), PAUSES[depth] ?? 0);
    }
    this.#onNews();
  }

  /**
   * @param {string} position
   * @param {number} depth
   */
  async #ask(position, depth) {
    const headers = { "Content-Type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify({ position, depth }) };
    const began = Date.now();
    this.#isAsking = true;
    try {
      this.#known.set(position, JSON.parse(await send("/analysis/outlook", request, PATIENCE)));
      if (this.#known.size > KEPT) this.#known.delete(this.#known.keys().next().value ?? null);
      const isSlow = depth > 0 && Date.now() - began > SLOW;
      if (isSlow && position === this.position) this.#wantedDepth = depth;
    } catch (error) {
      if (position === this.position) this.trouble = refusal(error).message;
    }
    this.#isAsking = false;
    this.#plan();
  }
}
