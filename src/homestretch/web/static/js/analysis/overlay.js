// What is drawn over the board: the engine's moves with their chances, risks, and a move's mark.

/** @import { Board } from "../boards/board.js" */
/** @import { Point, Stage } from "../boards/stage.js" */
/** @import { Outlook } from "./engine.js" */
import { dieFace } from "../boards/die.js";
import { place } from "../boards/stage.js";
import { put, svg } from "../lib/dom.js";
import { percent } from "../lib/words.js";

/** @typedef {{at: Point, width: number, height: number}} Box as it stands on the screen */

/** The width of a picture on which a label has the size that is given here. */
const USUAL_WIDTH = 620;
const LABEL_HEIGHT = 27;
const PIECE_SIZE = 38;
const LEAST_RISK = 0.005;

/** @param {number} pips */
const face = (pips) => dieFace(pips, "pips");

/** @param {number} pips */
export const dieIcon = (pips) =>
  svg("svg", { class: "die-icon", viewBox: "-17 -17 34 34", "aria-hidden": "true" }, face(pips));

/**
 * @param {string} text
 * @param {string} kind
 */
function label(text, kind) {
  const [width, height] = [Math.max(LABEL_HEIGHT, 11.5 * text.length + 17), LABEL_HEIGHT];
  const pill = svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 });
  return svg("g", { class: `label ${kind}` }, pill, svg("text", { y: 7 }, text));
}

export class Overlay {
  #ways = svg("g", { class: "advice" });
  #labels = svg("g", { class: "advice", "data-layer": "labels" });
  #mark = svg("g", { "data-layer": "labels" });
  #board;
  #scale;

  /** @param {Board & {stage: Stage}} board */
  constructor(board) {
    this.#board = board;
    this.#scale = board.stage.root.viewBox.baseVal.width / USUAL_WIDTH;
    board.stage.marks.prepend(this.#ways);
    board.stage.signs.append(this.#labels, this.#mark);
  }

  /** @param {Outlook | undefined} outlook */
  advise(outlook) {
    const { lines = [], risks = [] } = outlook ?? {};
    /** @type {Box[]} */
    const taken = [];
    const pieces = this.#pieces();
    const dangers = risks
      .filter(({ risk }) => risk >= LEAST_RISK)
      .map(({ at, risk }) => this.#pin(label(percent(risk, 0), "risk"), at, -17, taken, 0.78));
    const drawn = lines.flatMap(({ move, chance, steps }, rank) => {
      const end = move && this.#board.destination(move);
      if (!end) return [];
      const kind = steps[0].is_roll ? "of-roll" : rank === 0 ? "best" : "lesser";
      const sign = steps[0].is_roll
        ? this.#pin(face(rank + 1), end, 0, taken)
        : this.#pin(label(percent(chance), kind), end, 32, taken, 0.92, pieces);
      sign.setAttribute("data-line", String(rank));
      const way = svg("g", { class: kind, "data-line": rank }, ...this.#board.outline(move));
      return [{ way, sign }];
    });
    // The best is drawn last, over the others.
    drawn.reverse();
    put(this.#ways, ...drawn.map(({ way }) => way));
    put(this.#labels, ...dangers, ...drawn.map(({ sign }) => sign));
  }

  /** @param {number | null} rank of the one line to show */
  pointAt(rank) {
    for (const each of [...this.#ways.children, ...this.#labels.querySelectorAll("[data-line]")]) {
      const isIt = each.getAttribute("data-line") === String(rank);
      each.classList.toggle("pointed", isIt);
      each.classList.toggle("faded", rank !== null && !isIt);
    }
  }

  /**
   * @param {string} mark
   * @param {Point | undefined} at
   */
  showMark(mark, at) {
    const sign = mark && at && this.#pin(label(mark, "move-mark"), at, 36, []);
    if (sign) sign.dataset.mark = mark;
    put(this.#mark, sign);
  }

  /** @returns {Box[]} */
  #pieces() {
    const size = PIECE_SIZE * this.#scale;
    return [...this.#board.stage.pieces.children].flatMap((piece) => {
      const [placed] = piece instanceof SVGGraphicsElement ? piece.transform.baseVal : [];
      return placed ? [{ at: [placed.matrix.e, placed.matrix.f], width: size, height: size }] : [];
    });
  }

  /**
   * Upright, so far above a point, and further off if it would cover one that is there already.
   * @param {SVGElement} sign
   * @param {Point} point
   * @param {number} height
   * @param {Box[]} taken
   * @param {Box[]} pieces covered only if there is no room elsewhere
   */
  #pin(sign, point, height, taken, size = 1, pieces = []) {
    const { stage } = this.#board;
    const { x, y, width } = stage.root.viewBox.baseVal;
    const step = LABEL_HEIGHT * this.#scale;
    const length = Number(sign.firstElementChild?.getAttribute("width")) * size * this.#scale;
    const own = { width: length, height: 0.95 * step };
    const isSideways = stage.facing % 180 !== 0;
    const tries = [0, 1, -1, 2, -2, -3, 3].map((by) =>
      stage.raised(point, height * this.#scale + by * step),
    );
    /** @param {Box[]} boxes */
    const clearOf = (boxes) =>
      tries.find(
        ([left, top]) =>
          Math.min(left - x, top - y, x + width - left, y + width - top) > step / 2 &&
          boxes.every((box) => {
            const apart = [Math.abs(box.at[0] - left), Math.abs(box.at[1] - top)];
            const [across, up] = isSideways ? apart.reverse() : apart;
            return 2 * across > own.width + box.width || 2 * up > own.height + box.height;
          }),
      );
    const at = clearOf([...taken, ...pieces]) ?? clearOf(taken) ?? point;
    taken.push({ at, ...own });
    place(sign, at, size * this.#scale, -stage.facing);
    return sign;
  }
}
