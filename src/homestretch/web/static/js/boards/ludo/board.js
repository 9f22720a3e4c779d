// The Ludo board: showing positions, and moves as they happen.

/** @import { Point } from "../stage.js" */
/** @import { TableEvent } from "../../lib/messages.js" */
/** @import { Board, Surroundings } from "../board.js" */
import { html, put, svg } from "../../lib/dom.js";
import { _, joined } from "../../lib/words.js";
import { Die, dieFace } from "../die.js";
import { between, place, ring } from "../stage.js";
import { createChooser, trail } from "./choosing.js";
import { HOME, Tokens } from "./tokens.js";

/** @typedef {{seat: number, progress: number, at: Point, scale: number}} Token */
/** @typedef {{tokens: Token[], turn: number | null, die: number | null, roll_off: boolean}} Position */
/** @typedef {{pips: number, roll_off: boolean}} Roll */
/**
 * @typedef {object} Advance
 * @property {number} start
 * @property {number} end
 * @property {Point} from
 * @property {Point[]} path
 * @property {{seat: number, progress: number, to: Point}[]} captures
 * @property {number} ahead how many of the mover's tokens are further on, and not yet home
 * @property {boolean} shelters whether it ends on a star or enters the stretch
 */

/**
 * In milliseconds. Three quarters of a game against bots is theirs, so they are brisker.
 * No event may take longer than the game's `seconds_to_show`, which the clocks allow for it.
 */
const PACE = {
  person: { tumble: 295, read: 0, stuck: 495, setOff: 70, hop: 85 },
  bot: { tumble: 195, read: 60, stuck: 130, setOff: 55, hop: 55 },
};
const ROLL_OFF = 420;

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
  const panel = html("div", { class: "ludo-controls" });
  put(page.controls, panel);
  const [die, tokens] = [new Die(page, panel), new Tokens(page)];
  const [lastMove, yardDice] = [svg("g"), svg("g")];
  const sketched = svg("g", { "data-layer": "marks", class: "sketch" });
  stage.marks.append(lastMove, yardDice);
  stage.pieces.after(sketched);
  /** Each seat's latest roll, the most recent last. @type {Map<number, number>} */
  const rolled = new Map();
  let inRollOff = false;
  /** @type {Position | null} */
  let shown = null;
  const chooser = createChooser(page, panel, tokens);

  /** @param {number} seat */
  const paceOf = (seat) => (page.isBot?.(seat) ? PACE.bot : PACE.person);

  /** The die moves on at once, so a round's rolls stay in the yards to be read at leisure. */
  function showRolls() {
    const faces = [...rolled].map(([seat, pips], at) => {
      const isOld = !inRollOff && at < rolled.size - 1;
      const small = dieFace(pips, `yard-die ${isOld ? "old" : ""}`);
      place(small, geometry.dice[seat], inRollOff ? 1.3 : 1.05, -stage.facing);
      return small;
    });
    put(yardDice, ...faces);
  }

  /** @param {TableEvent<Roll>} event */
  function noteRoll({ seat, detail: { pips, roll_off } }) {
    if (inRollOff !== roll_off) rolled.clear();
    inRollOff = roll_off;
    rolled.delete(seat ?? 0);
    rolled.set(seat ?? 0, pips);
    showRolls();
  }

  /**
   * @param {number} seat
   * @param {TableEvent<Roll>} event
   */
  async function roll(seat, event) {
    const [{ pips, roll_off }, pace] = [event.detail, paceOf(seat)];
    const isMine = page.isMine?.(seat);
    await die.roll(seat, pips, pace.tumble);
    noteRoll(event);
    if (isMine) motion.vibrate("tap");
    if (roll_off) return motion.play(ROLL_OFF);
    if (event.position.die) {
      if (isMine && pips === 6) motion.sound("six");
      return pace.read ? motion.play(pace.read) : undefined;
    }
    if (isMine) motion.sound("stuck");
    return page.isBot?.(seat) ? motion.play(pace.stuck) : die.refuse(pace.stuck);
  }

  return {
    animate(event) {
      const { kind, detail, position } = event;
      const seat = event.seat ?? 0;
      if (kind === "roll") return roll(seat, event);
      const { setOff, hop } = paceOf(seat);
      put(lastMove);
      return tokens.advance(seat, detail, position.tokens, setOff + hop * detail.path.length);
    },

    note(event) {
      if (event.kind === "roll") noteRoll(event);
      if (event.kind === "undo" || event.kind === "start") {
        put(lastMove);
        rolled.clear();
        showRolls();
      }
      if (event.kind !== "move") return;
      const colour = colours[event.seat ?? 0];
      const { from, captures } = /** @type {Advance} */ (event.detail);
      put(
        lastMove,
        trail(event.detail, colour),
        ring(from, 7, `came-from ${colour}`),
        ...captures.map(({ to }) => ring(to, 28, `sent-back ${colour}`)),
      );
    },

    /** @param {Position} position */
    show(position) {
      shown = position;
      tokens.show(position.tokens);
      die.show(position.turn, position.die);
    },

    forcedPause: 345,

    destination: ({ detail }) => detail.path.at(-1),

    label: chooser.label,

    numberOf: chooser.numberOf,

    sketch(move) {
      if (!move) return put(sketched);
      const { from, path } = /** @type {Advance} */ (move.detail);
      put(sketched, ring(from, 23, "edge"), ring(from, 23, "ink"), ...arrow([from, ...path]));
    },

    outline: ({ detail }) => arrow([detail.from, ...detail.path]),

    offer(choices) {
      die.invite(Boolean(choices?.roll));
      chooser.offer(choices, Boolean(shown?.roll_off));
    },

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
