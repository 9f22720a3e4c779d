// The board's side of the page: showing any node, and offering its rolls or moves.

/** @import { Node, Scene } from "./tree.js" */
/** @import { Work } from "./work.js" */
import { describePosition, mountBoard } from "../boards/board.js";
import { Motion } from "../boards/motion.js";
import { button, byId, put, redraw } from "../lib/dom.js";
import { tell } from "../lib/hint.js";
import { _, whoWins } from "../lib/words.js";
import { dieIcon, Overlay } from "./overlay.js";
import { sceneOf } from "./scenes.js";

/** Analysis is brisker than a game. */
const HASTE = 2;

export const motion = Object.assign(new Motion(), { haste: HASTE });

/**
 * @param {Work} work
 * @param {object} page
 * @param {(move: string) => void} page.play
 * @param {(face?: number) => void} page.roll with no face, any
 * @param {() => Promise<void>} page.settle
 */
export async function createViewer({ game, board: drawing, seats, view }, { play, roll, settle }) {
  const colours = seats.map(({ colour }) => colour);
  const controls = byId("controls");
  const surroundings = { controls, colours, motion, settle, play, roll: () => roll(), tell };
  const board = await mountBoard(game, byId("board"), drawing, view.side, surroundings);
  const overlay = new Overlay(board);
  /** @type {Node | undefined} */
  let shown;

  /** @param {Scene} scene */
  function offer({ seat, rolls, moves, stuck, winners }) {
    const { name } = seats[seat];
    if (winners) tell(whoWins(winners.map((each) => seats[each].name)));
    else if (rolls.length > 0) tell(_("Choose a roll for {name}.", { name }));
    else tell(_("Choose a move for {name}.", { name }));
    redraw(byId("rolls"), rolls, () =>
      rolls.map((move, at) => {
        const label = _("Roll a {pips}", { pips: at + 1 });
        const attributes = { "aria-label": label, "data-roll": move, "aria-keyshortcuts": at + 1 };
        return button(attributes, () => roll(at + 1), dieIcon(at + 1));
      }),
    );
    board.offer(winners ? null : { seat, roll: rolls.length > 0, moves, stuck });
  }

  /**
   * @param {Node} node
   * @param {() => boolean} isWanted
   * @returns {Promise<Scene>}
   */
  async function show(node, isWanted) {
    const scene = await sceneOf(node, colours);
    const roll = node.parent?.is_roll && !node.is_roll && (await sceneOf(node.parent, colours));
    const { event } = scene;
    board.offer(null);
    overlay.showMark("", undefined);
    motion.skipping = !isWanted();
    if (shown && node.parent === shown && !node.is_roll) await board.animate(event);
    board.note({ ...event, kind: "start" });
    // A move is seen together with the roll that allowed it.
    if (roll) board.note(roll.event);
    board.note(event);
    board.show(event.position);
    const end = event.kind === "move" && board.destination({ ...event, notation: node.move });
    overlay.showMark(node.mark, end || undefined);
    describePosition(board, event.position, seats);
    put(byId("told"), event.sentences.join(" "));
    offer(scene);
    shown = node;
    return scene;
  }

  return { show, overlay };
}
