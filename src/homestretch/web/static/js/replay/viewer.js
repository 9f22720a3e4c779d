// The board's side of the replay page: going to any place in the game.

/** @import { Board } from "../boards/board.js" */
/** @import { Replay, Review, Scene, TableEvent } from "../lib/messages.js" */
import { describePosition, mountBoard } from "../boards/board.js";
import { Motion } from "../boards/motion.js";
import { byId } from "../lib/dom.js";
import { Scenes } from "./scenes.js";

/**
 * Where the page stands: after so many moves, or just before the last of them with a move drawn in.
 * @typedef {{number: number, sketch: "played" | "best" | null}} Place
 */

/**
 * @param {Replay} replay
 * @param {number} side the seat that is to be nearest
 */
export async function createViewer(replay, side) {
  const [scenes, motion, nothing] = [new Scenes(replay), new Motion(), () => {}];
  /** @type {Board} */
  const board = await mountBoard(replay.game, byId("board"), replay.board, side, {
    controls: byId("controls"),
    colours: replay.seats.map(({ colour }) => colour),
    motion,
    settle: async () => {},
    play: nothing,
    roll: nothing,
    tell: nothing,
  });
  /** @type {Scene | null} */
  let shown = null;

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
  async function show({ number, sketch }, review, animated) {
    const at = sketch ? number - 1 : number;
    const [before, scene, moved] = await Promise.all(
      [Math.max(0, at - 1), at, number].map((each) => scenes.at(each)),
    );
    board.sketch(null, 0);
    motion.skipping = false;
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
    shown = scene;
    return { scene, moved };
  }

  return { show, motion, label: board.label, pointOut: board.pointOut };
}
