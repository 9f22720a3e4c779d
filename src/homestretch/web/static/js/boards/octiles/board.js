// The Octiles board: showing positions, and moves as they happen.

/** @import { Point } from "../stage.js" */
/** @import { TableEvent } from "../../lib/messages.js" */
/** @import { Board, Surroundings } from "../board.js" */
import { put, svg } from "../../lib/dom.js";
import { _, joined } from "../../lib/words.js";
import { piece, ring } from "../stage.js";
import { createChooser } from "./choosing.js";
import { Controls } from "./controls.js";
import { layTile, passSign, runAlong, showPass } from "./moves.js";
import { nameTags } from "./names.js";
import { Preview } from "./preview.js";
import { octagon, rosette, tile } from "./shapes.js";
import { label } from "./wording.js";

/**
 * @typedef {object} Geometry
 * @property {Record<string, Point>} spaces
 * @property {Record<string, Point>} spots
 * @property {string[][]} finish_circles
 * @property {number} runner_scale
 * @property {number[]} facing
 * @property {Record<number, unknown[]>} patterns each tile's, one for each way that it can lie
 */
/**
 * @typedef {object} Position
 * @property {Record<string, {tile: number, rotation: number}>} tiles
 * @property {Record<string, number>} runners
 * @property {number[]} stack
 * @property {string[]} paths
 * @property {"open-circle" | "all-passed" | null} must_run why the player in turn may not pass
 */
/**
 * @typedef {object} Run Of a pass, only `pass` is given.
 * @property {boolean} pass
 * @property {number} tile
 * @property {number | null} replaces
 * @property {string} space
 * @property {number} rotation
 * @property {string} start
 * @property {string} end
 * @property {unknown[]} crossings
 * @property {string} path
 */

/**
 * @param {Surroundings<Geometry>} page
 * @returns {Board}
 */
export function createBoard(page) {
  const { stage, geometry, colours } = page;
  stage.root.classList.add("octiles-board");
  const tiles = stage.layer("tiles");
  const lastMove = svg("g");
  const ways = svg("g");
  const finished = svg("g");
  const passes = svg("g");
  const [lastNames, named] = [svg("g"), svg("g")];
  stage.pieces.after(svg("g", { "data-layer": "names" }, lastNames, named));
  const preview = new Preview(geometry, [lastMove, lastNames, ways]);
  stage.marks.append(lastMove, ways, finished, passes, preview.element);
  const controls = new Controls(page.controls, stage.facing);
  const offer = createChooser(page, controls, preview);
  /** @type {Map<string, SVGElement>} */
  let runners = new Map();
  /** The signs of those whose last move was a pass, by seat. @type {Map<number, SVGElement>} */
  const passed = new Map();
  /** @type {Position | null} */
  let shown = null;
  let isSketching = false;

  /** @param {TableEvent<Run>} event */
  async function animate({ seat: mover, detail }) {
    const seat = mover ?? 0;
    const isInPlace = preview.shown?.chosen?.path === detail.path;
    preview.clear();
    passed.get(seat)?.remove();
    if (detail.pass) return showPass(page, seat);
    for (const layer of [lastMove, lastNames, named, ways]) put(layer);
    await layTile(page, seat, detail, isInPlace);
    put(lastMove, octagon(geometry.spaces[detail.space], 62, `laid ${colours[seat]}`));
    const runner = runners.get(detail.start);
    if (runner) await runAlong(page, seat, detail, runner, lastMove);
  }

  return {
    animate,

    /** @param {TableEvent<Run>} event */
    note({ kind, seat: mover, detail }) {
      // A move that was sent may never be played, as when the game ended first.
      if (!controls.on && !isSketching) preview.clear();
      if (!["move", "undo", "start"].includes(kind)) return;
      const seat = mover ?? 0;
      if (kind !== "move") passed.clear();
      else if (detail.pass) passed.set(seat, passSign(page, seat));
      else passed.delete(seat);
      put(passes, ...passed.values());
      // After a pass, the run before it is still the last change to the board.
      if (kind === "move" && detail.pass) return;
      const ran = kind === "move";
      put(lastNames, ...nameTags(page, ran ? [detail.space, detail.end] : []));
      put(
        lastMove,
        ran && octagon(geometry.spaces[detail.space], 62, `laid ${colours[seat]}`),
        ran && svg("path", { class: "trail edge", d: detail.path }),
        ran && svg("path", { class: `trail ${colours[seat]}`, d: detail.path }),
      );
    },

    /** @param {Position} position */
    show(position) {
      // The page may draw the same position again in the middle of a turn.
      if (JSON.stringify(position) !== JSON.stringify(shown)) {
        preview.clear();
        controls.follow(null, position);
      }
      shown = position;
      const laid = Object.entries(position.tiles);
      put(tiles, ...laid.map(([space, it]) => tile(it.tile, geometry.spaces[space], it.rotation)));
      put(ways, ...position.paths.map((d) => svg("path", { class: "way", d })));
      const standing = Object.entries(position.runners);
      runners = new Map(
        standing.map(([spot, seat]) => [
          spot,
          piece(`piece-${colours[seat]}`, geometry.spots[spot], geometry.runner_scale),
        ]),
      );
      put(stage.pieces, ...runners.values());
      const home = standing.filter(([spot, seat]) => geometry.finish_circles[seat].includes(spot));
      put(finished, ...home.map(([spot]) => rosette(geometry.spots[spot])));
    },

    destination: ({ detail }) => geometry.spots[detail.end],

    label,

    pointOut(text) {
      const trial = preview.shown;
      const covered = Object.keys({ ...shown?.tiles, ...shown?.runners });
      covered.push(trial?.space ?? "", trial?.chosen?.end ?? "");
      const names = [...new Set(text.match(/\b\w\d\b/g))].filter((each) => covered.includes(each));
      put(named, ...nameTags(page, names));
    },

    sketch(move, seat) {
      /** @type {Run | undefined} */
      const run = move?.detail.pass ? undefined : move?.detail;
      if (isSketching) preview.clear();
      isSketching = Boolean(run);
      if (run) preview.show({ ...run, runs: [], chosen: run }, colours[seat]);
    },

    /** @param {{detail: Run}} move */
    outline({ detail: { tile: number, space, rotation, path, end } }) {
      const at = geometry.spaces[space];
      const laid = svg("g", { class: "proposed" }, tile(number, at, rotation), octagon(at, 62, ""));
      const lines = ["edge", "ink"].flatMap((part) => [
        svg("path", { class: part, d: path }),
        ring(geometry.spots[end], 22, part),
      ]);
      return [laid, ...lines];
    },

    choose: ({ notation }) => controls.on?.list(notation),

    offer: (choices) => offer(choices, shown),

    /** @param {Position} position */
    describeRest: ({ tiles: laid }) =>
      Object.entries(laid).map(([space, it]) =>
        _("On {space}: tile {tile}, turned {rotation}", { space, ...it }),
      ),

    /** @param {Position} position */
    describe(position, seat) {
      const own = Object.keys(position.runners).filter((spot) => position.runners[spot] === seat);
      return _("runners on {spots}; finish circles {circles}", {
        spots: joined(own),
        circles: joined(geometry.finish_circles[seat]),
      });
    },
  };
}
