// The die: a cube that tumbles, on a button that goes to whoever is to roll.

/** @import { Surroundings } from "./board.js" */
import { button, html, svg } from "../lib/dom.js";
import { _ } from "../lib/words.js";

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
/** On its corner, a die shows no one face that could be taken for a roll. */
const UNROLLED = "scale3d(.7, .7, .7) rotateX(-33deg) rotateY(-135deg)";

/**
 * Where a face's pips are, on a square from -1 to 1.
 * @param {number} pips
 */
const pipsOf = (pips) =>
  [...PIPS[pips - 1]].map(Number).map((at) => [((at % 3) - 1) / 2, (Math.floor(at / 3) - 1) / 2]);

/**
 * One face, flat, to draw on a board.
 * @param {number} pips
 * @param {string} kind its class
 */
export function dieFace(pips, kind) {
  const d = pipsOf(pips).map(([x, y]) => `M${15 * x},${15 * y}h0`);
  const square = svg("rect", { x: -15, y: -15, width: 30, height: 30, rx: 7 });
  return svg("g", { class: kind }, square, svg("path", { d: d.join("") }));
}

/**
 * @param {number} pips
 * @param {number} toGo how much of a tumble is still to come, from 1 to 0
 */
function tumbling(pips, toGo) {
  const [x, y] = TO_FRONT[pips - 1];
  const height = toGo * Math.abs(Math.sin(toGo * 2 * Math.PI));
  const spin = toGo ** 1.6;
  return `translateY(${-0.45 * height}em) scale(${1 + 0.35 * height})
    rotateZ(${70 * spin}deg) rotateX(${x + 330 * spin}deg) rotateY(${y + 225 * spin}deg)`;
}

export class Die {
  #cube = html("span", { class: "die", "aria-hidden": "true" });
  #colour = "";
  #page;
  #fallback;

  /**
   * @param {Surroundings} page
   * @param {HTMLElement} fallback where it goes when a seat has no place for it
   */
  constructor(page, fallback) {
    this.#page = page;
    this.#fallback = fallback;
    for (const [face, [x, y]] of TO_FRONT.entries()) {
      const side = html("span");
      const pips = pipsOf(face + 1).map(([east, south]) => {
        const at = `${50 + 50 * east}% ${50 + 50 * south}%`;
        return `radial-gradient(circle at ${at}, #28242e 0.095em, #28242e00 0.11em)`;
      });
      side.style.backgroundImage = pips.join();
      side.style.transform = `rotateY(${-y}deg) rotateX(${-x}deg) translateZ(0.5em)`;
      this.#cube.append(side);
    }
    // Three planes through the middle close the gaps between the rounded corners.
    this.#cube.append(html("i"), html("i"), html("i"));
    const attributes = { class: "die-button", "aria-label": _("Roll"), "data-focus": true };
    this.button = button(attributes, page.roll, this.#cube);
    // A board that is drawn anew leaves its die in a seat.
    document.querySelector(".die-button")?.remove();
  }

  /** @param {boolean} isReady whether it is for this player to roll */
  invite(isReady) {
    this.button.classList.toggle("ready", isReady);
    this.button.setAttribute("aria-disabled", String(!isReady));
  }

  /**
   * @param {number | null} seat whose it is, if anyone's
   * @param {number | null} pips once it is rolled
   */
  show(seat, pips) {
    if (seat === null) return this.button.remove();
    const holder = this.#page.dieSlot?.(seat) ?? this.#fallback;
    if (this.button.parentNode !== holder) holder.prepend(this.button);
    if (this.#colour) this.button.classList.remove(this.#colour);
    this.#colour = this.#page.colours[seat];
    this.button.classList.add(this.#colour);
    this.button.dataset.pips = String(pips ?? "");
    this.#cube.style.transform = pips ? tumbling(pips, 0) : UNROLLED;
  }

  /**
   * @param {number} seat
   * @param {number} pips
   * @param {number} milliseconds
   */
  async roll(seat, pips, milliseconds) {
    const { motion } = this.#page;
    this.show(seat, pips);
    motion.sound("roll");
    await motion.move(milliseconds, [this.#cube], (t) => [tumbling(pips, 1 - t)]);
  }

  /**
   * Shake its head, at a roll that cannot be used.
   * @param {number} milliseconds
   */
  refuse(milliseconds) {
    const resting = this.#cube.style.transform;
    return this.#page.motion.move(milliseconds, [this.#cube], (t) => [
      `rotate(${12 * (1 - t) ** 2 * Math.sin(t * 7 * Math.PI)}deg) ${resting}`,
    ]);
  }
}
