// The Octiles board: showing positions, and moves as they happen.

/** @import { Point } from "../stage.js" */
/** @import { TableEvent } from "../../lib/messages.js" */
/** @import { Board, Surroundings } from "../board.js" */
import { put, svg } from "../../lib/dom.js";
import { _, joined } from "../../lib/words.js";
import { ease } from "../motion.js";
import { piece, place, ring } from "../stage.js";
import { createChooser } from "./choosing.js";
import { Controls } from "./controls.js";
import { octagon, runLine, tile } from "./shapes.js";

/**
 * @typedef {object} Geometry
 * @property {Record<string, Point>} spaces
 * @property {Record<string, Point>} spots
 * @property {string[][]} finish_circles
 * @property {number} runner_scale
 */
/**
 * @typedef {object} Position
 * @property {Record<string, {tile: number, rotation: number}>} tiles
 * @property {Record<string, number>} runners
 * @property {number[]} stack
 * @property {string[]} paths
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
  const { stage, geometry, colours, motion } = page;
  const tiles = stage.layer("tiles");
  const lastMove = svg("g");
  const ways = svg("g");
  const sketched = svg("g");
  stage.marks.append(lastMove, ways, sketched);
  const controls = new Controls(page.controls, stage.facing);
  /** @type {Map<string, SVGElement>} */
  let runners = new Map();
  /** @type {{tile: number | null, colour: string} | null} */
  let replaced = null;
  /** @type {Position | null} */
  let shown = null;

  /** @param {TableEvent<Run>} event */
  async function run({ seat, detail }) {
    const [colour, at] = [colours[seat ?? 0], geometry.spaces[detail.space]];
    put(lastMove);
    put(ways);
    const laid = tile(detail.tile, at, detail.rotation);
    tiles.append(laid);
    await motion.play(340, (t) => {
      place(laid, at, 1.45 - 0.45 * ease(t), 45 * (detail.rotation + ease(t) - 1));
      laid.setAttribute("opacity", String(Math.min(1, 3 * t)));
    });
    motion.sound("lay");
    put(lastMove, octagon(at, 62, `laid ${colour}`), runLine(detail.path, colour));
    const runner = runners.get(detail.start);
    if (!runner) return;
    stage.pieces.append(runner);
    const track = svg("path", { d: detail.path });
    const length = track.getTotalLength();
    await motion.play(Math.min(1900, 380 + 1.7 * length), (t) => {
      const { x, y } = track.getPointAtLength(length * ease(t));
      place(runner, [x, y], geometry.runner_scale);
    });
    const finished = geometry.finish_circles[seat ?? 0].includes(detail.end);
    motion.sound(finished ? "home" : "step");
    await (finished ? stage.burst(motion, geometry.spots[detail.end], colour) : motion.play(160));
  }

  return {
    animate: (event) => (event.detail.pass ? motion.play(600) : run(event)),

    /** @param {TableEvent<Run>} event */
    note({ kind, seat, detail }) {
      if (!["move", "undo", "start"].includes(kind)) return;
      const colour = colours[seat ?? 0];
      const ran = kind === "move" && !detail.pass;
      replaced = ran ? { tile: detail.replaces, colour } : null;
      put(
        lastMove,
        ran && octagon(geometry.spaces[detail.space], 62, `laid ${colour}`),
        ran && svg("path", { class: "trail edge", d: detail.path }),
        ran && svg("path", { class: `trail ${colour}`, d: detail.path }),
      );
    },

    /** @param {Position} position */
    show(position) {
      shown = position;
      const laid = Object.entries(position.tiles);
      put(tiles, ...laid.map(([space, it]) => tile(it.tile, geometry.spaces[space], it.rotation)));
      put(ways, ...position.paths.map((d) => svg("path", { class: "way", d })));
      runners = new Map(
        Object.entries(position.runners).map(([spot, seat]) => [
          spot,
          piece(`piece-${colours[seat]}`, geometry.spots[spot], geometry.runner_scale),
        ]),
      );
      put(stage.pieces, ...runners.values());
      controls.showStack(position.stack, replaced);
    },

    destination: ({ detail }) => geometry.spots[detail.end],

    label({ detail: { pass, start, end, space, rotation } }) {
      const blanks = { start, end, space, rotation };
      return pass ? _("Pass") : _("{start} to {end}, tile on {space} turned {rotation}", blanks);
    },

    sketch(move, seat) {
      /** @type {Run | undefined} */
      const run = move?.detail.pass ? undefined : move?.detail;
      for (const layer of [lastMove, ways]) layer.setAttribute("display", run ? "none" : "inline");
      if (!run) return put(sketched);
      const at = geometry.spaces[run.space];
      put(
        sketched,
        tile(run.tile, at, run.rotation),
        octagon(at, 64, "halo chosen"),
        runLine(run.path, colours[seat]),
        ring(geometry.spots[run.start], 29, "halo chosen"),
        ring(geometry.spots[run.end], 25, `reach chosen ${colours[seat]}`),
      );
    },

    choose: ({ notation }) => controls.on?.list(notation),

    offer: createChooser(page, controls, [lastMove, ways], () => shown?.runners ?? {}),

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
