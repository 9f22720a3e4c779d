// A move that is not yet played: the tile as it would lie, and the runs that it opens.

/** @import { Point } from "../stage.js" */
/** @import { Geometry, Run } from "./board.js" */
import { put, redraw, svg } from "../../lib/dom.js";
import { piece } from "../stage.js";
import { octagon, runLine } from "./shapes.js";

/**
 * @typedef {object} Trial
 * @property {number} tile
 * @property {string} space
 * @property {number} rotation in eighths, of any size
 * @property {Run[]} runs
 * @property {Run} [chosen]
 * @property {boolean} [turns] whether to show that the tile can be turned
 */

/** Two arrows that chase each other round a tile. */
const ARROWS = "M-56-56A79 79 0 0 1 40-68m-9-16 9 16-18 3M56 56A79 79 0 0 1-40 68m9 16-9-16 18-3";

export class Preview {
  /** @type {Trial | null} */
  shown = null;
  #geometry;
  #outdated;
  #moved = svg("g", { class: "trial" });
  #dimming = svg("rect", { class: "dimming", x: -390, y: -390, width: 780, height: 780, rx: 30 });
  #turned = svg("g");
  #runs = svg("g");
  element = svg("g", {}, this.#runs);

  /**
   * @param {Geometry} geometry
   * @param {SVGElement[]} outdated what a tile on trial would make untrue
   */
  constructor(geometry, outdated) {
    this.#geometry = geometry;
    this.#outdated = outdated;
  }

  clear() {
    this.shown = null;
    this.#moved.remove();
    this.element.ownerSVGElement?.classList.remove("on-trial");
    this.#dimming.remove();
    for (const layer of this.#outdated) layer.removeAttribute("display");
    redraw(this.#runs, null, () => []);
  }

  /**
   * @param {Trial} trial
   * @param {string} colour
   */
  show(trial, colour) {
    const { tile, space, rotation, runs, chosen, turns } = trial;
    const [x, y] = this.#geometry.spaces[space];
    this.#moved.style.transform = `translate(${x}px, ${y}px)`;
    this.turn(45 * rotation);
    redraw(this.#turned, [tile, turns], () => drawTile(tile, turns));
    // Once on the board it stays there, and glides from one place to the next.
    if (!this.shown) {
      put(this.#moved, this.#turned);
      this.element.ownerSVGElement?.classList.add("on-trial");
      this.element.prepend(this.#dimming, this.#moved);
      for (const layer of this.#outdated) layer.setAttribute("display", "none");
    }
    this.shown = trial;
    const { spots, runner_scale } = this.#geometry;
    const others = runs.filter((run) => run !== chosen);
    const moves = chosen && chosen.start !== chosen.end;
    redraw(this.#runs, [runs, chosen, colour], () => [
      ...others.map(({ path }) => runLine(path, colour, chosen ? "other" : "open")),
      chosen && runLine(chosen.path, colour, "chosen"),
      moves &&
        svg("g", { class: "ghost" }, piece(`piece-${colour}`, spots[chosen.end], runner_scale)),
    ]);
  }

  /** @param {number} degrees */
  turn(degrees) {
    this.#turned.style.transform = `rotate(${degrees}deg)`;
  }
}

/**
 * @param {number} tile
 * @param {boolean | undefined} turns
 */
function drawTile(tile, turns) {
  /** @type {Point} */
  const middle = [0, 0];
  return [
    octagon(middle, 73, "shade"),
    piece(`tile-${tile}`, middle),
    octagon(middle, 64, "halo chosen"),
    turns && svg("path", { class: "turn-arrows edge", d: ARROWS }),
    turns && svg("path", { class: "turn-arrows", d: ARROWS }),
  ];
}
