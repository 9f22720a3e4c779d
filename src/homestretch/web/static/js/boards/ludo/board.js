// The Ludo board: showing positions, and moves as they happen.

/** @import { Point } from "../stage.js" */
/** @import { TableEvent } from "../../lib/messages.js" */
/** @import { Board, Surroundings } from "../board.js" */
import { put, svg } from "../../lib/dom.js";
import { _, joined } from "../../lib/words.js";
import { ease } from "../motion.js";
import { between, piece, place, ring } from "../stage.js";
import { createChooser, HOME, inWords, trail } from "./choosing.js";
import { Die, dots } from "./die.js";

/** @typedef {{seat: number, progress: number, at: Point, scale: number}} Token */
/** @typedef {{tokens: Token[], die: number | null, roll_off: boolean}} Position */
/** @typedef {{pips: number, roll_off: boolean}} Roll */
/**
 * @typedef {object} Advance
 * @property {number} start
 * @property {number} end
 * @property {Point} from
 * @property {Point[]} path
 * @property {{seat: number, progress: number, to: Point}[]} captures
 */

/**
 * From the rim of the first square to the middle of the last, edged to show on any colour.
 * @param {Point[]} way
 */
function arrow([from, ...rest]) {
  /** @type {(one: Point, other: Point, length: number) => Point} */
  const towards = (one, other, length) =>
    between(one, other, length / Math.hypot(other[0] - one[0], other[1] - one[1]));
  const [tip, before] = [from, ...rest].reverse();
  const [x, y] = towards(tip, before, 9);
  const [dx, dy] = [tip[0] - x, tip[1] - y];
  const head = `M${x - dy},${y + dx}L${tip}L${x + dy},${y - dx}`;
  const d = `M${[towards(from, rest[0], 23), ...rest].join("L")}${head}`;
  return [svg("path", { class: "edge", d }), svg("path", { class: "ink", d })];
}

/**
 * @param {Surroundings<{dice: Point[]}>} page
 * @returns {Board}
 */
export function createBoard(page) {
  const { stage, geometry, colours, motion } = page;
  const die = new Die();
  const lastMove = svg("g");
  const yardDice = svg("g");
  const sketched = svg("g", { "data-layer": "marks", class: "sketch" });
  stage.marks.append(lastMove);
  stage.pieces.after(yardDice, sketched);
  /** @type {Map<Token, SVGElement>} */
  let tokens = new Map();
  /** @type {Map<number, number>} */
  const rolled = new Map();
  let inRollOff = false;
  let isRollOffNext = false;

  /**
   * Take up one of a seat's tokens, the last drawn, to move it over all the others.
   * @param {number | null} seat
   * @param {number} progress
   */
  function lift(seat, progress) {
    const [token, element] =
      [...tokens].reverse().find(([each]) => each.seat === seat && each.progress === progress) ??
      [];
    if (!token || !element) return null;
    tokens.delete(token);
    stage.pieces.append(element);
    return { element, at: token.at };
  }

  /** @param {TableEvent<Advance>} event */
  async function advance({ seat, detail: { start, end, path, captures } }) {
    const mover = lift(seat, start);
    if (!mover) return;
    put(lastMove);
    const stops = [mover.at, ...path];
    for (const [step, to] of path.entries()) {
      await motion.play(start === 0 ? 240 : 95, (t) =>
        place(
          mover.element,
          between(stops[step], to, ease(t)),
          0.92 + 0.28 * Math.sin(t * Math.PI),
        ),
      );
      motion.sound("step");
    }
    if (captures.length === 0 && end !== HOME) return motion.play(70);
    motion.sound(end === HOME ? "home" : "capture");
    const sentBack = captures.map(({ seat, progress, to }) => {
      const victim = lift(seat, progress);
      return (
        victim &&
        motion.play(520, (t) => place(victim.element, between(victim.at, to, ease(t)), 1.15))
      );
    });
    await Promise.all([stage.burst(motion, stops[path.length], colours[seat ?? 0]), ...sentBack]);
  }

  /** @param {TableEvent<Roll>} event */
  function noteRoll({ seat, detail: { pips, roll_off } }) {
    // The roll-off stays in the yards side by side; after it, only the latest roll does.
    if (!(roll_off && inRollOff)) rolled.clear();
    inRollOff = roll_off;
    rolled.set(seat ?? 0, pips);
    die.show(pips);
    const faces = [...rolled].map(([roller, shown]) => {
      const face = svg("rect", { x: -15, y: -15, width: 30, height: 30, rx: 6 });
      const small = svg("g", { class: "yard-die" }, face, ...dots(shown));
      place(small, geometry.dice[roller], roll_off ? 1.5 : 1.05);
      return small;
    });
    put(yardDice, ...faces);
  }

  return {
    async animate(event) {
      if (event.kind === "move") return advance(event);
      await die.roll(motion, event.detail.pips);
      noteRoll(event);
      await motion.play(event.detail.roll_off ? 420 : 130);
    },

    note(event) {
      if (event.kind === "roll") noteRoll(event);
      if (event.kind === "undo" || event.kind === "start") put(lastMove);
      if (event.kind === "start") put(yardDice);
      if (event.kind !== "move") return;
      const colour = colours[event.seat ?? 0];
      put(lastMove, trail(event.detail, colour), ring(event.detail.from, 7, `came-from ${colour}`));
    },

    /** @param {Position} position */
    show(position) {
      tokens = new Map(
        position.tokens.map((token) => [
          token,
          piece(`piece-${colours[token.seat]}`, token.at, token.scale),
        ]),
      );
      put(stage.pieces, ...tokens.values());
      if (position.die) die.show(position.die);
      isRollOffNext = position.roll_off;
    },

    destination: ({ detail }) => detail.path.at(-1),

    label: ({ detail }) => `${inWords(detail)} ${detail.start} → ${detail.end}`,

    sketch(move) {
      if (!move) return put(sketched);
      const { from, path } = /** @type {Advance} */ (move.detail);
      put(sketched, ring(from, 23, "edge"), ring(from, 23, "ink"), ...arrow([from, ...path]));
    },

    offer: createChooser(page, die, () => ({ tokens: [...tokens.keys()], isRollOffNext })),

    /** @param {Position} position */
    describe(position, seat) {
      const own = position.tokens.filter((token) => token.seat === seat);
      return joined(
        own.map(({ progress }) => {
          if (progress === 0) return _("in the yard");
          return progress === HOME ? _("home") : _("on square {progress} of 57", { progress });
        }),
      );
    },
  };
}
