// The tokens on the Ludo board: standing, hopping, captured and coming home.

/** @import { Surroundings } from "../board.js" */
/** @import { Point } from "../stage.js" */
/** @import { Advance, Token } from "./board.js" */
import { find, svg } from "../../lib/dom.js";
import { ease } from "../motion.js";
import { between, piece, place } from "../stage.js";

export const HOME = 57;
/** A pawn's scale when it has a square to itself. */
const FULL_SIZE = 0.92;
const COMING_OUT = 220;
const CAPTURE = 560;
const HOMECOMING = 600;

/** @typedef {(t: number) => {at: Point, scale: number, height: number, degrees?: number}} Flight */
/** @typedef {{token: Token, look: string, element: SVGElement}} Drawn */

/**
 * @param {Token} token
 * @param {string} colour
 * @param {boolean} isMovable
 * @param {number} facing
 */
function draw({ progress, at, scale }, colour, isMovable, facing) {
  if (progress === HOME) return piece(`piece-${colour}`, at, scale);
  const parts = ["shadow", colour].map((part) => svg("use", { href: `#pawn-${part}` }));
  const element = svg("g", { class: isMovable && "eager" }, ...parts);
  place(element, at, isMovable ? Math.max(scale, FULL_SIZE) : scale, -facing);
  return element;
}

export class Tokens {
  /** @type {Drawn[]} */
  #drawn = [];
  /** @type {Token[]} as the position lists them */
  all = [];
  #page;

  /** @param {Surroundings} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * @param {Token[]} tokens
   * @param {Token[]} movable those to stand out, at full size and in front even in a crowd
   */
  show(tokens, movable = []) {
    this.all = tokens;
    const { stage, colours } = this.#page;
    const [x, y] = stage.raised([0, 0], -1);
    /** @param {Token} token */
    const nearness = (token) => token.at[0] * x + token.at[1] * y + 1e3 * +movable.includes(token);
    // Making or even reordering an element is dear, so those that have not changed are left alone.
    const spare = new Map(this.#drawn.map(({ look, element }) => [look, element]));
    this.#drawn = [...tokens]
      .sort((one, other) => nearness(one) - nearness(other))
      .map((token) => {
        const isMovable = movable.includes(token);
        const look = JSON.stringify([token, isMovable]);
        const element =
          spare.get(look) ?? draw(token, colours[token.seat], isMovable, stage.facing);
        spare.delete(look);
        return { token, look, element };
      });
    const wanted = this.#drawn.map(({ element }) => element);
    for (const child of [...stage.pieces.children]) {
      if (!wanted.some((element) => element === child)) child.remove();
    }
    for (const [at, element] of wanted.entries()) {
      const there = stage.pieces.children.item(at);
      if (there !== element) stage.pieces.insertBefore(element, there);
    }
  }

  /**
   * @param {number} seat
   * @param {Advance} advance
   * @param {Token[]} after where everything will stand
   * @param {number} milliseconds for the hops
   */
  async advance(seat, { start, end, path, captures, shelters }, after, milliseconds) {
    const { motion } = this.#page;
    const mover = this.#lift(seat, start);
    const rest = after.filter((each) => each.seat === seat && each.progress === end).at(-1);
    if (!mover || !rest) return;
    const square = path[path.length - 1];
    const isHome = end === HOME;
    const stops = [mover.token.at, ...path.slice(0, -1), isHome ? square : rest.at];
    const scales = stops.map((_, at) => {
      if (at === 0) return mover.token.scale;
      return at === path.length && !isHome ? rest.scale : FULL_SIZE;
    });
    /** @type {Flight} */
    const hopping = (t) => {
      const hop = Math.min(Math.floor(t * path.length), path.length - 1);
      const share = t * path.length - hop;
      return {
        at: between(stops[hop], stops[hop + 1], share),
        scale: scales[hop] + (scales[hop + 1] - scales[hop]) * share,
        height: (start === 0 ? 46 : 17) * arc(share),
      };
    };
    let landed = 0;
    await this.#fly(mover, start === 0 ? COMING_OUT : milliseconds, hopping, (t) => {
      if (Math.floor(t * path.length) === landed) return;
      landed = Math.floor(t * path.length);
      motion.sound(start === 0 ? "out" : "step", landed - 1);
    });
    if (captures.length > 0) await this.#capture(seat, square, captures);
    else if (isHome) await this.#comeHome(mover, square, rest);
    else if (shelters && start > 0) motion.sound("safe");
  }

  /**
   * @param {number} seat
   * @param {Point} square
   * @param {Advance["captures"]} captures
   */
  async #capture(seat, square, captures) {
    const { stage, colours, motion, isMine } = this.#page;
    motion.sound("capture");
    if ([seat, ...captures.map((each) => each.seat)].some((each) => isMine?.(each))) {
      motion.vibrate("capture");
    }
    const burst = stage.burst(motion, square, colours[captures[0].seat]);
    const flights = captures.map(({ seat, progress, to }) => {
      const victim = this.#lift(seat, progress);
      if (!victim) return null;
      return this.#fly(victim, CAPTURE, (t) => ({
        at: between(victim.token.at, to, ease(t)),
        scale: 1.15 + 0.5 * arc(t),
        height: 50 * arc(t),
        degrees: 720 * ease(t),
      }));
    });
    await Promise.all([burst, stage.jolt(motion), ...flights]);
  }

  /**
   * @param {Drawn} mover
   * @param {Point} square
   * @param {Token} rest
   */
  async #comeHome(mover, square, rest) {
    const { stage, colours, motion, isMine } = this.#page;
    motion.sound("home");
    if (isMine?.(rest.seat)) motion.vibrate("home");
    const burst = stage.burst(motion, square, colours[rest.seat], HOMECOMING);
    stage.pieces.append(mover.element);
    const leap = this.#fly(mover, HOMECOMING, (t) => ({
      at: between(square, rest.at, t),
      scale: FULL_SIZE + (rest.scale - FULL_SIZE) * t + 1.1 * arc(t),
      height: 24 * arc(t),
    }));
    await Promise.all([burst, leap]);
  }

  /**
   * Take up the last of a seat's tokens on a square, to move it over all the others.
   * @param {number} seat
   * @param {number} progress
   */
  #lift(seat, progress) {
    const last = this.all.filter((each) => each.seat === seat && each.progress === progress).at(-1);
    const lifted = this.#drawn.find(({ token }) => String(token.at) === String(last?.at));
    if (!lifted) return null;
    this.all = this.all.filter((each) => each !== last);
    lifted.look = "";
    lifted.element.removeAttribute("class");
    this.#page.stage.pieces.append(lifted.element);
    return lifted;
  }

  /**
   * The shadow stays on the board.
   * @param {Drawn} drawn
   * @param {number} milliseconds
   * @param {Flight} flight
   * @param {(t: number) => void} [frame]
   */
  #fly({ element }, milliseconds, flight, frame) {
    const { motion, stage } = this.#page;
    const pawn = find(":scope > :last-child", SVGElement, element);
    /** @param {number} t */
    const transforms = (t) => {
      const { at, scale, height, degrees = 0 } = flight(t);
      return [
        `translate(${at[0]}px, ${at[1]}px) rotate(${-stage.facing}deg) scale(${scale})`,
        `translateY(${-height}px) rotate(${degrees}deg)`,
      ];
    };
    return motion.move(milliseconds, [element, pawn], transforms, frame);
  }
}

/**
 * The height of a throw, from 0 to 1 and back.
 * @param {number} t
 */
const arc = (t) => 4 * t * (1 - t);
