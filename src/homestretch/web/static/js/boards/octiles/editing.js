// Octiles in the position editor. The stack lies in a rack under the board, the top tile first.

/** @import { Draft, Piece, Place } from "../../editor/draft.js" */
/** @import { Point, Stage } from "../stage.js" */
/** @import { Geometry } from "./board.js" */
import { withWord } from "../../editor/draft.js";
import { svg } from "../../lib/dom.js";
import { _, colourName } from "../../lib/words.js";

/** @typedef {import("../../editor/draft.js").Setting<Geometry>} Setting */

const RACK = { top: 398, height: 182, columns: 9, pitch: 85, scale: 0.63 };

export const words = () => ({
  advice: _("Drag a runner or a tile, or tap it and then its place. Tap a tile again to turn it."),
  steps: [
    ["turn-left", _("Turn left")],
    ["turn-right", _("Turn right")],
  ],
  extras: { passes: _("Passes in a row"), idle: _("Turns with no runner moved") },
});

/** @param {Setting} setting */
export const fields = ({ geometry }) => [...Object.keys(geometry.spaces), "stack"];

/**
 * @param {Draft} draft
 * @param {Setting} setting
 */
const laidOn = (draft, { geometry }) =>
  Object.keys(geometry.spaces).filter((space) => draft[space]?.length > 0);

/**
 * @param {Draft} draft
 * @param {Setting} setting
 * @param {string[]} starts
 */
export function spare(draft, { colours, geometry }, starts) {
  const taken = colours.flatMap((colour) => draft[colour]);
  const spots = [...starts, ...Object.keys(geometry.spots).map((spot) => spot.toLowerCase())];
  return spots.filter((spot) => !taken.includes(spot))[0];
}

/**
 * Every runner needs a spot, and every tile has to be there once.
 * @param {Draft} draft
 * @param {Setting} setting
 */
export function canDraw(draft, setting) {
  const { spots, patterns } = setting.geometry;
  const runners = setting.colours.flatMap((colour) => draft[colour]);
  const laid = laidOn(draft, setting).map((space) => draft[space]);
  const tiles = [...(draft.stack ?? []), ...laid.map(([tile]) => tile)];
  return (
    runners.every((spot) => Object.hasOwn(spots, spot.toUpperCase())) &&
    laid.every((each) => /^\d+,[0-7]$/.test(String(each))) &&
    String(tiles.sort()) === String(Object.keys(patterns).sort())
  );
}

/**
 * The middle of a place in the rack, as the screen has it.
 * @param {number} index
 * @returns {Point}
 */
const inRack = (index) => [
  ((index % RACK.columns) - (RACK.columns - 1) / 2) * RACK.pitch,
  RACK.top + RACK.height / 2 + (Math.floor(index / RACK.columns) - 0.5) * RACK.pitch,
];

/**
 * The rack stays below, however the board is turned.
 * @param {Stage} stage
 * @param {number} index
 * @returns {Point}
 */
function rackPoint({ facing }, index) {
  const { x, y } = new DOMMatrix().rotate(-facing).transformPoint(new DOMPoint(...inRack(index)));
  return [x, y];
}

/** @param {Stage} stage */
export function furnish(stage) {
  const { x, y, width } = stage.root.viewBox.baseVal;
  const { top, height } = RACK;
  stage.root.setAttribute("viewBox", `${x} ${y} ${width} ${top + height - y}`);
  stage.root.setAttribute("width", String(width));
  stage.root.setAttribute("height", String(top + height - y));
  stage.root.prepend(svg("rect", { class: "rack", x, y: top, width, height, rx: 22 }));
  const text = svg("text", { x: x + 12, y: top + 6, "text-anchor": "start" }, _("Next up"));
  const plate = svg("rect", { x: x + 2, y: top - 16, height: 29, rx: 10 });
  stage.root.append(
    svg("g", { class: "rack-label", "data-layer": "rack", "aria-hidden": "true" }, plate, text),
  );
  plate.setAttribute("width", String(text.getComputedTextLength() + 20));
}

/**
 * @param {Draft} draft
 * @param {Setting} setting
 * @returns {Piece[]}
 */
function runners(draft, { colours, geometry }) {
  const all = colours.flatMap((colour) =>
    draft[colour].map((word, index) => ({ colour, index, word, spot: word.toUpperCase() })),
  );
  return all.map(({ colour, index, word, spot }) => ({
    id: `${colour}-${index}`,
    kind: "runner",
    label: `${colourName(colour)}: ${spot}`,
    artwork: [`piece-${colour}`],
    at: geometry.spots[spot],
    radius: 27,
    scale: geometry.runner_scale,
    degrees: 0,
    spot,
    places: () =>
      Object.entries(geometry.spots).map(([name, at]) => ({
        at,
        reach: 60,
        label: name,
        put() {
          const other = all.find((each) => each.spot === name);
          const swapped = other ? withWord(draft, other.colour, other.index, word) : draft;
          return withWord(swapped, colour, index, name.toLowerCase());
        },
      })),
  }));
}

/**
 * @param {Draft} draft
 * @param {Setting} setting
 * @param {Stage} stage
 * @returns {Piece[]}
 */
function tiles(draft, setting, stage) {
  const [{ spaces, patterns }, { stack }] = [setting.geometry, draft];
  const inStack = (/** @type {number} */ index) => _("In the stack: {rank}", { rank: index + 1 });

  /**
   * A tile that lay where this one is put goes to where this one came from.
   * @param {string} tile
   * @param {string} [from] its space, unless it is in the stack
   * @returns {Place[]}
   */
  function places(tile, from) {
    const others = stack.filter((each) => each !== tile);
    /** @param {string} space */
    function lay(space) {
      const there = draft[space] ?? [];
      if (from) return { ...draft, [from]: there, [space]: draft[from] };
      const left = stack.flatMap((each) => (each === tile ? there.slice(0, 1) : each));
      return { ...draft, [space]: [tile, "0"], stack: left };
    }
    /** @param {number} index */
    const insert = (index) => ({
      ...draft,
      ...(from && { [from]: [] }),
      stack: [...others.slice(0, index), tile, ...others.slice(index)],
    });
    return [
      ...Object.entries(spaces).map(([space, at]) => ({
        at,
        reach: 72,
        label: space,
        put: () => lay(space),
      })),
      ...Object.keys(patterns).map((_tile, index) => ({
        at: rackPoint(stage, index),
        reach: 60,
        label: inStack(Math.min(index, others.length)),
        put: () => insert(index),
      })),
    ];
  }

  /** @param {string} tile */
  const any = (tile) => ({
    id: `tile-${tile}`,
    kind: "tile",
    artwork: [`tile-${tile}`],
    isTile: true,
  });
  return [
    ...laidOn(draft, setting).map((space) => {
      const [tile, rotation] = draft[space];
      return {
        ...any(tile),
        label: _("On {space}: tile {tile}, turned {rotation}", { space, tile, rotation }),
        at: spaces[space],
        radius: 62,
        scale: 1,
        degrees: 45 * Number(rotation),
        places: () => places(tile, space),
        step: (/** @type {number} */ by) => withWord(draft, space, 1, (+rotation + by + 8) % 8),
      };
    }),
    ...stack.map((tile, index) => ({
      ...any(tile),
      label: `${_("Tile {tile}", { tile })}. ${inStack(index)}`,
      at: rackPoint(stage, index),
      radius: 62 * RACK.scale,
      scale: RACK.scale,
      degrees: 0,
      places: () => places(tile),
    })),
  ];
}

/**
 * @param {Draft} draft
 * @param {Setting} setting
 * @param {Stage} stage
 */
export const pieces = (draft, setting, stage) => [
  ...tiles(draft, setting, stage),
  ...runners(draft, setting),
];
