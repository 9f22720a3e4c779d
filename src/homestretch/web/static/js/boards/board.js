// What a page and a game's board ask of each other. Each game has a folder here, by its name.

/** @import { Point } from "./stage.js" */
/** @import { Move, TableEvent } from "../lib/messages.js" */
/** @import { Motion } from "./motion.js" */
import { byId, html, redraw } from "../lib/dom.js";
import { Stage } from "./stage.js";

/**
 * @template [G=any]
 * @typedef {object} Surroundings
 * @property {Stage} stage
 * @property {G} geometry
 * @property {HTMLElement} controls
 * @property {string[]} colours
 * @property {Motion} motion
 * @property {(notation: string) => void} play
 * @property {() => void} roll
 * @property {(text: string, isRefusal?: boolean) => void} tell
 * @property {(seat: number) => HTMLElement | null} [dieSlot]
 * @property {(seat: number) => boolean} [isMine]
 * @property {(seat: number) => boolean} [isBot]
 */

/**
 * @template [D=any]
 * @typedef {{seat: number, roll: boolean, moves: Move<D>[], stuck: Record<string, string>}} Choices
 */

/**
 * @typedef {object} Board
 * @property {(event: TableEvent) => Promise<void>} animate from the position that is shown
 * @property {(event: TableEvent) => void} note an event that is past, to mark the last move
 * @property {(position: any) => void} show
 * @property {(choices: Choices | null) => void} offer
 * @property {number} [forcedPause] the milliseconds it takes to see that there is only one move
 * @property {(move: Move) => Point} destination
 * @property {(move: Move) => string} label a few words that tell a move from the others
 * @property {(move: Move | null, seat: number) => void} sketch a move over the position before it
 * @property {(move: Move) => number} [numberOf] that of its button, while it is on offer
 * @property {(text: string) => void} [pointOut] the places that it names
 * @property {(move: Move) => SVGElement[]} outline its way, to draw among those of other moves
 * @property {(move: Move) => void} [choose] one of those on offer, for the player to confirm
 * @property {(position: any, seat: number) => string} describe for a screen reader
 * @property {(position: any) => string[]} [describeRest] what is on the board besides pieces
 */

/**
 * @param {string} game
 * @param {HTMLElement} holder
 * @param {{picture: string, geometry: {facing: number[]}}} drawing
 * @param {number} seat whose side is to be nearest
 * @param {Omit<Surroundings, "stage" | "geometry"> & ConstructorParameters<typeof Stage>[3]} page
 * @returns {Promise<Board & {stage: Stage}>}
 */
export async function mountBoard(game, holder, { picture, geometry }, seat, page) {
  const { createBoard } = await import(`./${game}/board.js`);
  const stage = new Stage(holder, picture, geometry.facing[seat], page);
  return { ...createBoard({ ...page, stage, geometry }), stage };
}

/**
 * Put the position into words for a screen reader.
 * @param {Board} board
 * @param {any} position
 * @param {{name: string}[]} seats
 */
export function describePosition(board, position, seats) {
  const lines = seats.map(({ name }, seat) => `${name}: ${board.describe(position, seat)}`);
  lines.push(...(board.describeRest?.(position) ?? []));
  redraw(byId("position"), lines, () => lines.map((line) => html("li", {}, line)));
}
