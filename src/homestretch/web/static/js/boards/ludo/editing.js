// Ludo in the position editor. A colour's field holds each token's progress.

/** @import { Draft, Piece, Place } from "../../editor/draft.js" */
/** @import { Point, Stage } from "../stage.js" */
import { withWord } from "../../editor/draft.js";
import { _, colourName } from "../../lib/words.js";
import { HOME } from "./tokens.js";

/** @typedef {import("../../editor/draft.js").Setting<{arms: number[], dice: Point[], routes: Point[][]}>} Setting */

const SQUARE = 40;

export const words = () => ({
  advice: _("Drag a token, or tap it and then a square."),
  steps: [
    ["previous", _("One square back")],
    ["next", _("One square on")],
  ],
  extras: {
    sequence: _("Order of play"),
    finished: _("Order of finishing"),
    sixes: _("Sixes in a row"),
    misses: _("Tries used"),
    "roll-off": _("Roll-off"),
    rolled: _("Roll-off"),
  },
});

export const fields = () => ["die"];

export const spare = () => "0";

/**
 * @param {Draft} draft
 * @param {Setting} setting
 */
export const canDraw = (draft, { colours }) =>
  colours.flatMap((colour) => draft[colour]).every((word) => /^\d+$/.test(word) && +word <= HOME);

/** @param {number} progress */
function where(progress) {
  if (progress === 0) return _("in the yard");
  return progress === HOME ? _("home") : _("on square {progress} of 57", { progress });
}

/**
 * @param {Setting["geometry"]} geometry
 * @param {number} seat
 * @param {number} progress
 * @param {number} slot which of the yard's four
 * @returns {Point}
 */
function pointOf({ arms, dice, routes }, seat, progress, slot) {
  if (progress > 0) {
    const [column, row] = routes[arms[seat]][progress - 1];
    return [(column + 0.5) * SQUARE, (row + 0.5) * SQUARE];
  }
  let [x, y] = [slot % 2 ? SQUARE : -SQUARE, slot < 2 ? -SQUARE : SQUARE];
  for (let arm = 0; arm < arms[seat]; arm++) [x, y] = [-y, x];
  return [dice[seat][0] + x, dice[seat][1] + y];
}

/**
 * @param {Draft} draft
 * @param {Setting} setting
 * @param {Stage} stage
 * @returns {Piece[]}
 */
export function pieces(draft, { colours, geometry }, stage) {
  const tokens = colours.flatMap((colour, seat) =>
    draft[colour].map(Number).map((progress, index) => {
      const square = pointOf(geometry, seat, progress, index);
      return { colour, seat, index, progress, square };
    }),
  );
  const drawn = tokens.map((token) => {
    const { colour, seat, index, progress, square } = token;
    const crowd = tokens.filter((other) => String(other.square) === String(square));
    const angle = 2 * Math.PI * (crowd.indexOf(token) / crowd.length + 1 / 8);
    const [spread, scale] = crowd.length > 1 ? [11, 0.62] : [0, progress === 0 ? 1.15 : 0.92];
    /** @type {(to: number) => Place} */
    const place = (to) => ({
      at: pointOf(geometry, seat, to, index),
      reach: to === 0 ? 4 * SQUARE : to === HOME ? SQUARE : 0.75 * SQUARE,
      label: where(to),
      put: () => withWord(draft, colour, index, to),
    });
    /** @type {Piece} */
    const piece = {
      id: `${colour}-${index}`,
      kind: "token",
      label: `${colourName(colour)}: ${where(progress)}`,
      artwork: ["pawn-shadow", `pawn-${colour}`],
      at: [square[0] + spread * Math.cos(angle), square[1] + spread * Math.sin(angle)],
      radius: 21 * scale,
      scale,
      degrees: -stage.facing,
      places: () => Array.from({ length: HOME + 1 }, (_each, to) => place(to)),
      step: (by) => withWord(draft, colour, index, Math.max(0, Math.min(HOME, progress + by))),
    };
    return piece;
  });
  const [x, y] = stage.raised([0, 0], -1);
  return drawn.sort((one, other) => (one.at[0] - other.at[0]) * x + (one.at[1] - other.at[1]) * y);
}
