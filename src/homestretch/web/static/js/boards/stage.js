// The picture of a board, with layers to draw on and things to pick. Knows no game.

/** @import { Motion } from "./motion.js" */
import { find, parseSvg, put, svg } from "../lib/dom.js";

/** @typedef {[number, number]} Point */

/**
 * Something on the board that answers a tap. One with a shape is shown, and takes focus too.
 * @typedef {object} Target
 * @property {Point} at
 * @property {number} reach how far away a tap still counts
 * @property {() => void} pick
 * @property {{id: string, label: string, shapes: SVGElement[]}} [shown]
 * @property {(pointed: boolean) => void} [point]
 */

const SPARKS = 14;

export class Stage {
  /** @type {Map<Target, SVGGElement | undefined>} */
  #targets = new Map();
  /** @type {Target | undefined} */
  #pointed;
  #onMiss = () => {};
  #world;
  #picks = svg("g", { "data-layer": "targets" });
  /** Between the board and the pieces. */
  marks = svg("g", { "data-layer": "marks" });
  /** Over everything, the rings of what can be picked included. */
  signs = svg("g", { "aria-hidden": "true" });

  /**
   * @param {HTMLElement} holder
   * @param {string} picture
   * @param {number} facing degrees to turn it
   * @param {object} page
   * @param {() => Promise<void>} page.settle ends any animation, so a tap meets the real position
   * @param {() => void} [page.outOfTurn] for a tap while nothing is on offer
   */
  constructor(holder, picture, facing, { settle, outOfTurn }) {
    const root = parseSvg(picture);
    const { x, y, width, height } = root.viewBox.baseVal;
    this.root = root;
    this.facing = facing;
    this.pieces = this.layer("pieces");
    this.pieces.before(this.marks);
    for (const element of root.querySelectorAll("[data-upright]")) {
      const placed = element.getAttribute("transform") ?? "";
      element.setAttribute("transform", `${placed} rotate(${-facing})`);
    }
    this.#world = svg(
      "g",
      { transform: `rotate(${facing} ${x + width / 2} ${y + height / 2})` },
      svg("g", { "aria-hidden": "true" }, ...root.children),
      this.#picks,
      this.signs,
    );
    root.setAttribute("role", "group");
    put(root, this.#world);
    put(holder, root);
    root.addEventListener("click", async (event) => {
      await settle();
      if (this.#targets.size === 0) return outOfTurn?.();
      (this.#targetAt(event)?.pick ?? this.#onMiss)();
    });
    root.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") this.#point(this.#targetAt(event));
    });
    root.addEventListener("pointerleave", () => this.#point(undefined));
  }

  /** @param {string} name */
  layer(name) {
    return find(`[data-layer=${name}]`, SVGGElement, this.root);
  }

  /**
   * @param {Target[]} targets
   * @param {() => void} onMiss for a tap anywhere else
   */
  offer(targets, onMiss = () => {}) {
    const focused = this.#picks.contains(document.activeElement) ? document.activeElement : null;
    this.#point(undefined);
    this.#onMiss = onMiss;
    this.#targets = new Map(targets.map((target) => [target, this.#draw(target)]));
    put(this.#picks, ...this.#targets.values());
    if (!focused) return;
    const again = this.#picks.querySelector(
      `[data-target="${focused.getAttribute("data-target")}"]`,
    );
    const next = again ?? this.#picks.firstElementChild;
    if (next instanceof SVGElement) next.focus({ preventScroll: true });
  }

  /**
   * The point that far above another on the screen, however the board is turned.
   * @param {Point} at
   * @param {number} height
   * @returns {Point}
   */
  raised([x, y], height) {
    const turn = (this.facing * Math.PI) / 180;
    return [x - height * Math.sin(turn), y - height * Math.cos(turn)];
  }

  /**
   * A ring and sparks that spread and fade, for a capture or an arrival.
   * @param {Motion} motion
   * @param {Point} at
   * @param {string} colour
   */
  async burst(motion, at, colour, milliseconds = 460) {
    const sparks = Array.from({ length: SPARKS }, (_, count) => {
      const turn = (2 * Math.PI * count) / SPARKS;
      const far = count % 2 ? 62 : 80;
      return ring([far * Math.cos(turn), far * Math.sin(turn)], count % 2 ? 5 : 7, "spark");
    });
    const burst = svg("g", { class: `burst ${colour}` }, ring([0, 0], 46, "wave"), ...sparks);
    this.pieces.append(burst);
    await motion.play(milliseconds, (t) => {
      place(burst, at, 1.15 - 0.95 * (1 - t) ** 3, 25 * t);
      burst.setAttribute("opacity", String(1 - t ** 3));
    });
    burst.remove();
  }

  /**
   * Shake the whole board a little, as at a blow.
   * @param {Motion} motion
   */
  jolt(motion) {
    return motion.play(240, (t) => {
      this.root.style.translate = t < 1 ? `0 ${3 * (1 - t) * Math.sin(t * 5 * Math.PI)}px` : "";
    });
  }

  /** @param {Target} target */
  #draw(target) {
    if (!target.shown) return undefined;
    const { id, label, shapes } = target.shown;
    const element = svg(
      "g",
      { class: "target", role: "button", tabindex: 0, "aria-label": label, "data-target": id },
      ...shapes,
    );
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      target.pick();
    });
    element.addEventListener("focus", () => target.point?.(true));
    element.addEventListener("blur", () => target.point?.(false));
    return element;
  }

  /**
   * The nearest target in reach, as fingers are wider than pieces on a phone.
   * @param {MouseEvent} event
   */
  #targetAt({ clientX, clientY }) {
    const tap = new DOMPoint(clientX, clientY).matrixTransform(
      this.#world.getScreenCTM()?.inverse(),
    );
    /** @param {Target} target */
    const remoteness = ({ at: [x, y], reach }) => Math.hypot(x - tap.x, y - tap.y) / reach;
    return [...this.#targets.keys()]
      .filter((target) => remoteness(target) <= 1)
      .sort((one, other) => remoteness(one) - remoteness(other))[0];
  }

  /** @param {Target | undefined} target */
  #point(target) {
    if (target === this.#pointed) return;
    this.#pointed?.point?.(false);
    target?.point?.(true);
    this.#pointed = target;
    this.root.classList.toggle("pointing", Boolean(target?.shown || target?.point));
  }
}

/**
 * One of the picture's pieces or tiles.
 * @param {string} artwork
 * @param {Point} at
 */
export function piece(artwork, at, scale = 1, degrees = 0) {
  const element = svg("use", { href: `#${artwork}` });
  place(element, at, scale, degrees);
  return element;
}

/**
 * @param {SVGElement} element
 * @param {Point} at
 */
export function place(element, [x, y], scale = 1, degrees = 0) {
  element.setAttribute("transform", `translate(${x} ${y}) rotate(${degrees}) scale(${scale})`);
}

/**
 * @param {Point} at
 * @param {number} r
 * @param {string} classes
 */
export const ring = ([cx, cy], r, classes) => svg("circle", { class: classes, cx, cy, r });

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} t
 * @returns {Point}
 */
export const between = (from, to, t) => [
  from[0] + (to[0] - from[0]) * t,
  from[1] + (to[1] - from[1]) * t,
];
