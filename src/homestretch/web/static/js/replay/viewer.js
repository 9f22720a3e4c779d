// The board's side of the replay page: going to any place in the game.

/** @import { Board, Choices } from "../boards/board.js" */
/** @import { LineStep, Move, Replay, Review, Scene, TableEvent } from "../lib/messages.js" */
import { describePosition, mountBoard } from "../boards/board.js";
import { Motion } from "../boards/motion.js";
import { byId } from "../lib/dom.js";
import { fetchMistake } from "./lines.js";
import { Scenes } from "./scenes.js";

/**
 * Where the page stands: after so many moves, or just before the last of them with a move drawn in.
 * A `step` is so many moves along that move's line. In a try, the reader is to find the move.
 * @typedef {"played" | "best" | "try" | "exercise" | null} Sketch
 * @typedef {{number: number, sketch: Sketch, step?: number}} Place
 */
/** @typedef {Awaited<ReturnType<typeof createViewer>>} Viewer */

/**
 * @param {Replay} replay
 * @param {number} side the seat that is to be nearest
 */
export async function createViewer(replay, side) {
  const [scenes, motion, nothing] = [new Scenes(replay), new Motion(), () => {}];
  /** While moves are on offer. @type {Parameters<typeof offer> | null} */
  let offered = null;
  /** @type {Board} */
  const board = await mountBoard(replay.game, byId("board"), replay.board, side, {
    controls: byId("controls"),
    colours: replay.seats.map(({ colour }) => colour),
    motion,
    settle: async () => {},
    play: (notation) => offered?.[1](notation),
    roll: nothing,
    tell: (text) => offered?.[2](text),
  });
  /** @type {Scene | null} */
  let shown = null;
  /** @type {LineStep | null} */
  let shownStep = null;

  /**
   * @param {Choices} choices
   * @param {(notation: string) => void} play
   * @param {(text: string) => void} tell
   * @returns {void}
   */
  function offer(choices, play, tell) {
    offered = [choices, play, tell];
    board.offer(choices);
  }

  /**
   * @param {Move | null} chosen to stay drawn on the board
   * @param {number} seat
   */
  function withdraw(chosen, seat) {
    if (offered) {
      offered = null;
      board.offer(null);
    }
    board.sketch(chosen, seat);
  }

  /**
   * @param {LineStep[]} steps a line, as far as it is to be shown
   * @param {Scene} start
   * @param {boolean} animated
   */
  async function showLine(steps, start, animated) {
    const events = steps.map((step, at) => ({ ...step, index: start.number + at + 1, rolls: 0 }));
    const last = events[events.length - 1];
    // A turn is shown from its roll.
    const from = last.kind === "move" && events.at(-2)?.kind === "roll" ? -2 : -1;
    const first = animated && shownStep !== steps.at(-2) ? from : -1;
    board.note({ ...eventOf(start), kind: "start" });
    for (const event of events.slice(0, first)) board.note(event);
    board.show((events.at(first - 1) ?? start).position);
    for (const event of events.slice(first)) {
      if (animated) await board.animate(event);
      board.note(event);
      board.show(event.position);
    }
    describePosition(board, last.position, replay.seats);
    [shown, shownStep] = [null, steps[steps.length - 1]];
  }

  /**
   * @param {Scene} scene
   * @returns {TableEvent}
   */
  function eventOf({ number, detail, position }) {
    const step = replay.steps[number - 1] ?? { kind: "start", seat: null, sentences: [] };
    return { ...step, index: number, rolls: 0, detail, position };
  }

  /**
   * @param {Place} place
   * @param {Review | null} review
   * @param {boolean} animated
   */
  async function show({ number, sketch, step: along }, review, animated) {
    const at = sketch ? number - 1 : number;
    const [before, scene, moved] = await Promise.all(
      [Math.max(0, at - 1), at, number].map((each) => scenes.at(each)),
    );
    const hasLines = sketch && review?.verdicts[number - 1].choice?.line.length;
    const mistake = hasLines ? await fetchMistake(replay, number) : null;
    withdraw(null, 0);
    motion.skipping = false;
    if (mistake && along && (sketch === "played" || sketch === "best")) {
      await showLine(mistake[sketch].slice(0, along), scene, animated);
      return { scene, moved, mistake };
    }
    if (animated && shown?.number === at - 1) await board.animate(eventOf(scene));
    board.note({ ...eventOf(scene), kind: "start" });
    // A move is seen together with the roll that allowed it.
    if (eventOf(before).kind === "roll" && eventOf(scene).kind === "move") {
      board.note(eventOf(before));
    }
    board.note(eventOf(scene));
    board.show(scene.position);
    const step = replay.steps[number - 1];
    const best = review?.verdicts[number - 1]?.choice?.best;
    if (sketch === "best") board.note(eventOf(moved));
    if (sketch === "played") board.sketch({ notation: step.move, detail: moved.detail }, step.seat);
    if (sketch === "best" && best) board.sketch(best, step.seat);
    describePosition(board, scene.position, replay.seats);
    [shown, shownStep] = [scene, null];
    return { scene, moved, mistake };
  }

  return { show, offer, withdraw, motion, label: board.label, pointOut: board.pointOut };
}
