// Asking the engine about the position on show: at once, and then deeper for as long as it stays.

/** @import { Point } from "../boards/stage.js" */
/** @import { Move } from "../lib/messages.js" */
/** @import { Step } from "./tree.js" */
import { refusal, send } from "../lib/api.js";
import { site } from "../lib/site.js";

/** @typedef {{chance: number, move: Move | null, steps: Step[]}} Line */
/**
 * From analysis/outlook.py.
 * @typedef {object} Outlook
 * @property {number} depth from 0
 * @property {number} depths how many the game has
 * @property {number} place the best that is still open, which the chances are of
 * @property {number[]} chances
 * @property {Line[]} lines
 * @property {{seat: number, progress: number, at: Point, risk: number}[]} risks
 */

/** The milliseconds before each depth that comes unasked. */
const PAUSES = [40, 400, 1000];
export const UNASKED_DEPTHS = PAUSES.length;
/** After an answer that was slower than this, the engine is too busy to go deeper unasked. */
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
  /** @type {{position: string, depth: number, request: AbortController} | null} */
  #asked = null;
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
    this.#aimFor(UNASKED_DEPTHS - 1);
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
    const isWanted = depth <= this.#wantedDepth && depth !== this.outlook?.depths;
    this.isThinking = Boolean(position) && !trouble && isWanted;
    if (position && this.isThinking && !this.#asked) {
      this.#timer = setTimeout(() => this.#ask(position, depth), PAUSES[depth] ?? 0);
    }
    if (position && position !== this.#asked?.position) this.callOff();
    this.#onNews();
  }

  /** A first look is soon over. The offline app must start its engine anew, which is seldom worth it. */
  callOff() {
    const { depth = 0, request } = this.#asked ?? {};
    if (depth < (site.stopEngine ? UNASKED_DEPTHS : 1) || request?.signal.aborted) return;
    request?.abort();
    site.stopEngine?.();
  }

  /**
   * @param {string} position
   * @param {number} depth
   */
  async #ask(position, depth) {
    const headers = { "Content-Type": "application/json" };
    const request = new AbortController();
    const { signal } = request;
    const sent = { method: "POST", headers, body: JSON.stringify({ position, depth }), signal };
    const began = Date.now();
    this.#asked = { position, depth, request };
    try {
      this.#known.set(position, JSON.parse(await send("/analysis/outlook", sent, PATIENCE)));
      if (this.#known.size > KEPT) this.#known.delete(this.#known.keys().next().value ?? null);
      const isSlow = depth > 0 && Date.now() - began > SLOW;
      if (isSlow && position === this.position) this.#wantedDepth = depth;
    } catch (error) {
      if (position === this.position && !signal.aborted) this.trouble = refusal(error).message;
    }
    this.#asked = null;
    this.#plan();
  }
}
