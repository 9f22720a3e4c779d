// The die: a cube that tumbles, and its flat faces.

/** @import { Motion } from "../motion.js" */
import { html, svg } from "../../lib/dom.js";

/** Each face's pips, as places in a grid of three by three. */
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];
/** The turns about x and y, in degrees, that bring each face to the front. */
const TO_FRONT = [
  [0, 0],
  [0, -90],
  [-90, 0],
  [90, 0],
  [0, 90],
  [0, 180],
];
const HALF = 28;

/**
 * A face's pips, on a square from -15 to 15.
 * @param {number} pips
 */
export function dots(pips) {
  return [...PIPS[pips - 1]]
    .map(Number)
    .map((at) =>
      svg("circle", { cx: ((at % 3) - 1) * 7.5, cy: (Math.floor(at / 3) - 1) * 7.5, r: 2.9 }),
    );
}

export class Die {
  element = html("span", { class: "die", "aria-hidden": "true" });

  constructor() {
    for (const [face, [x, y]] of TO_FRONT.entries()) {
      const side = svg("svg", { viewBox: "-15 -15 30 30" }, ...dots(face + 1));
      side.style.transform = `rotateY(${-y}deg) rotateX(${-x}deg) translateZ(${HALF}px)`;
      this.element.append(side);
    }
    this.show(6);
  }

  /**
   * @param {number} pips
   * @param {number} toGo how much of a tumble is still to come, from 1 to 0
   */
  show(pips, toGo = 0) {
    const [x, y] = TO_FRONT[pips - 1];
    const bounce = -22 * toGo * Math.abs(Math.sin(toGo * 2 * Math.PI));
    const tumble = `rotateZ(${100 * toGo}deg) rotateX(${x + 520 * toGo}deg)`;
    this.element.style.transform = `translateY(${bounce}px) ${tumble} rotateY(${y + 340 * toGo}deg)`;
  }

  /**
   * @param {Motion} motion
   * @param {number} pips
   */
  roll(motion, pips) {
    motion.sound("roll");
    return motion.play(380, (t) => this.show(pips, (1 - t) ** 2));
  }
}
