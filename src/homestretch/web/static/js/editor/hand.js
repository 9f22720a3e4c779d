// Moving the editor's pieces: by dragging, by two taps, or with the keyboard. Knows no game.

/** @import { Point, Stage } from "../boards/stage.js" */
/** @import { Draft, Piece, Place } from "./draft.js" */
import { ring } from "../boards/stage.js";
import { put, svg } from "../lib/dom.js";

/** Pixels that a press may wander and still be a tap. */
const SLOP = 6;
const GLIDE = 140;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const STEPS = { "+": 1, "=": 1, "-": -1 };

/** @type {(one: Point, other: Point) => number} */
const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} cost
 * @returns {T | undefined}
 */
const cheapest = (things, cost, most = Infinity) =>
  things.filter((each) => cost(each) < most).sort((one, other) => cost(one) - cost(other))[0];

/** @param {Pick<Piece, "at" | "degrees" | "scale">} pose */
const transform = ({ at: [x, y], degrees, scale }) =>
  `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${scale})`;

export class Hand {
  /** @type {Piece[]} */
  #pieces = [];
  /** How each was last drawn. @type {Map<string, Pick<Piece, "at" | "degrees" | "scale">>} */
  #poses = new Map();
  /** @type {Map<string, SVGElement>} */
  #handles = new Map();
  #chosenId = "";
  /** Where the chosen piece can go, while it waits to be put down. @type {Place[] | null} */
  #places = null;
  /** @type {Place | undefined} */
  #aim;
  /** @type {{pointer: number, from: Point, piece: Piece | undefined, at?: Point} | null} */
  #press = null;
  #stage;
  #page;
  #signs = svg("g", { "data-layer": "signs" });
  #carried = svg("g", { "data-layer": "carried" });
  #focusable = svg("g", {
    role: "application",
    "data-layer": "handles",
    "aria-labelledby": "keys",
  });

  /**
   * @param {Stage} stage
   * @param {{edit: (draft: Draft) => void, say: (text: string) => void, onChoice: () => void}} page
   */
  constructor(stage, page) {
    this.#stage = stage;
    this.#page = page;
    const { root, pieces } = stage;
    pieces.after(this.#signs, this.#carried);
    stage.layer("targets").after(this.#focusable);
    root.addEventListener("pointerdown", (event) => this.#onDown(event));
    root.addEventListener("pointermove", (event) => this.#onMove(event));
    root.addEventListener("pointerup", (event) => this.#onUp(event));
    root.addEventListener("pointercancel", (event) => this.#onUp(event));
    // A finger that lands beside the pieces still scrolls the page.
    root.addEventListener("touchstart", (event) => this.#press?.piece && event.preventDefault(), {
      passive: false,
    });
  }

  get chosen() {
    return this.#pieces.find(({ id }) => id === this.#chosenId);
  }

  /** @param {Piece[]} pieces */
  show(pieces) {
    this.#pieces = pieces;
    this.#places = null;
    this.#aim = undefined;
    for (const [id, handle] of this.#handles) {
      if (pieces.some((piece) => piece.id === id)) continue;
      handle.remove();
      this.#handles.delete(id);
    }
    for (const { id, at, radius, label } of pieces) {
      const handle = this.#handles.get(id) ?? this.#addHandle(id);
      for (const [name, value] of Object.entries({ cx: at[0], cy: at[1], r: radius + 3 }))
        handle.setAttribute(name, String(value));
      handle.setAttribute("aria-label", label);
    }
    this.#drawPieces();
    this.#drawSigns();
  }

  /** @param {number} by */
  step(by) {
    const stepped = this.chosen?.step?.(by);
    if (stepped) this.#edit(stepped);
  }

  /** @param {Draft} draft */
  #edit(draft) {
    this.#page.edit(draft);
    this.#page.say(this.chosen?.label ?? "");
  }

  /**
   * @param {Piece | undefined} piece
   * @param {boolean} isHeld
   */
  #choose(piece, isHeld) {
    this.#chosenId = piece?.id ?? "";
    this.#places = piece && isHeld ? piece.places() : null;
    this.#aim = undefined;
    this.#drawSigns();
  }

  #drawPieces() {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const carried = this.#press?.at && this.#press.piece?.id;
    put(this.#stage.pieces);
    put(this.#carried);
    for (const piece of this.#pieces) {
      const parts = piece.artwork.map((part) => svg("use", { href: `#${part}` }));
      const element = svg("g", {}, ...parts);
      element.style.transform = transform(piece);
      (piece.id === carried ? this.#carried : this.#stage.pieces).append(element);
      const before = this.#poses.get(piece.id) ?? piece;
      this.#poses.set(piece.id, piece);
      if (isCalm || transform(before) === transform(piece)) continue;
      // The shorter way round.
      const degrees = before.degrees + 360 * Math.round((piece.degrees - before.degrees) / 360);
      const frames = { transform: [transform({ ...before, degrees }), transform(piece)] };
      element.animate(frames, { duration: GLIDE, easing: "ease-out" });
    }
  }

  #drawSigns() {
    const [chosen, aim, isDragged] = [this.chosen, this.#aim, this.#press?.at];
    const radius = chosen?.radius ?? 0;
    const finger = this.#stage.root.viewBox.baseVal.width / 12;
    put(
      this.#signs,
      ...(this.#places ?? []).map(({ at }) => ring(at, 0.6 * Math.min(radius, 45), "place")),
      chosen && !isDragged && ring(chosen.at, radius + 3, "chosen"),
      // Under a finger, it has to be wide enough to be seen.
      aim && ring(aim.at, Math.max(radius, isDragged ? finger : 0), "aim"),
    );
    for (const [id, handle] of this.#handles)
      handle.setAttribute("aria-pressed", String(Boolean(this.#places) && id === this.#chosenId));
    this.#page.onChoice();
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #pointOf({ clientX, clientY }) {
    const toBoard = this.#stage.pieces.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return [x, y];
  }

  /**
   * The piece under a point, or else one that a finger has just missed.
   * @param {Point} point
   */
  #pieceAt(point, slack = 20) {
    return cheapest(this.#pieces, ({ at, radius }) => distance(at, point) - radius, slack);
  }

  /** @param {Point} point */
  #placeAt(point, slack = 1) {
    return cheapest(this.#places ?? [], ({ at, reach }) => distance(at, point) / reach, slack);
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const piece = this.#pieceAt(this.#pointOf(event));
    this.#press = { pointer: event.pointerId, from: [event.clientX, event.clientY], piece };
    this.#stage.root.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const [press, at, { classList }] = [this.#press, this.#pointOf(event), this.#stage.root];
    if (!press) return classList.toggle("pointing", Boolean(this.#pieceAt(at)));
    const { piece, from, pointer } = press;
    if (!piece || pointer !== event.pointerId) return;
    if (!press.at) {
      if (distance(from, [event.clientX, event.clientY]) < SLOP) return;
      press.at = at;
      classList.add("dragging");
      this.#choose(piece, true);
      this.#drawPieces();
    }
    const pose = { at, degrees: piece.degrees, scale: piece.isTile ? 1 : 1.5 };
    this.#poses.set(piece.id, pose);
    const element = this.#carried.firstElementChild;
    if (element instanceof SVGElement) element.style.transform = transform(pose);
    const aim = this.#placeAt(at, 1.6);
    if (aim === this.#aim) return;
    this.#aim = aim;
    this.#drawSigns();
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    const isMeant = event.type === "pointerup";
    this.#press = null;
    this.#stage.root.classList.remove("dragging");
    if (!press.at) return isMeant && this.#tap(this.#pointOf(event));
    if (isMeant && this.#aim) this.#edit(this.#aim.put());
    else this.show(this.#pieces);
  }

  /** @param {Point} point */
  #tap(point) {
    const [chosen, under, place] = [this.chosen, this.#pieceAt(point, 0), this.#placeAt(point)];
    // Whoever taps a second token has changed their mind, and does not want the two on one square.
    const isAnother = under?.kind === chosen?.kind && (under === chosen || !chosen?.isTile);
    if (place && !isAnother) return this.#edit(place.put());
    const piece = this.#pieceAt(point);
    if (piece === chosen && piece?.isTile && piece.step) return this.step(1);
    this.#choose(piece, piece !== chosen || !this.#places);
  }

  /** @param {string} id */
  #addHandle(id) {
    const handle = svg("circle", { class: "handle", role: "button", tabindex: 0, "data-id": id });
    handle.addEventListener("focus", () => {
      const piece = this.#pieces.find((each) => each.id === id);
      this.#choose(piece, false);
    });
    handle.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.#onKey(id, event.key)) event.preventDefault();
    });
    this.#handles.set(id, handle);
    this.#focusable.append(handle);
    return handle;
  }

  /**
   * @param {string} id
   * @param {string} key
   * @returns {boolean} whether it meant anything
   */
  #onKey(id, key) {
    const piece = this.#pieces.find((each) => each.id === id);
    if (!piece) return false;
    if (piece !== this.chosen) this.#choose(piece, false);
    if (key === "Escape") this.#choose(piece, false);
    else if (key in STEPS) this.step(STEPS[key]);
    else if (key in ARROWS && this.#places) {
      this.#aim = this.#towards(key, (this.#aim ?? piece).at, this.#places) ?? this.#aim;
      this.#page.say(this.#aim?.label ?? "");
      this.#drawSigns();
    } else if (key in ARROWS) {
      this.#handles.get(this.#towards(key, piece.at, this.#pieces)?.id ?? "")?.focus();
    } else if (key !== "Enter" && key !== " ") return false;
    else if (this.#aim) this.#edit(this.#aim.put());
    else this.#choose(piece, !this.#places);
    return true;
  }

  /**
   * The next of these in an arrow's direction on the screen.
   * @template {{at: Point}} T
   * @param {string} key
   * @param {Point} from
   * @param {T[]} things
   */
  #towards(key, [x, y], things) {
    const [right, down] = ARROWS[key];
    const [upX, upY] = this.#stage.raised([0, 0], 1);
    const [dx, dy] = [-right * upY - down * upX, right * upX - down * upY];
    return cheapest(things, ({ at: [u, v] }) => {
      const [along, across] = [(u - x) * dx + (v - y) * dy, (u - x) * dy - (v - y) * dx];
      return along > 1 ? along + 3 * Math.abs(across) : Infinity;
    });
  }
}
