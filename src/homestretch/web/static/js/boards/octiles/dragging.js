// Moving things by finger, mouse or pen: carrying the tile, turning it, and leading a runner.

/** @import { Surroundings } from "../board.js" */
/** @import { Point } from "../stage.js" */
/** @import { Geometry } from "./board.js" */
/** @import { Picker } from "./picker.js" */
/** @import { Preview } from "./preview.js" */
import { svg } from "../../lib/dom.js";
import { piece, place } from "../stage.js";
import { TILE_BOX } from "./controls.js";
import { noRunThere } from "./wording.js";

/** @typedef {{move(event: PointerEvent): void, end(dropped: boolean): void}} Drag */
/** @typedef {{picker: Picker, tile: number, colour: string, update(): void}} Turn */

/** In pixels. A press that strays less than this is a tap. */
const SLOP = 8;
/** In pixels. The tile rides above a finger, which would hide it. */
const ABOVE_A_FINGER = 36;
/** From the middle of a laid tile: a drag that starts nearer carries it, and further turns it. */
const [MIDDLE, RIM] = [46, 125];

/**
 * @param {HTMLElement | SVGElement} element
 * @param {(press: PointerEvent) => Drag | undefined} begin
 * @returns {() => void} calls off the drag that is under way
 */
function watchDrags(element, begin) {
  /** @type {PointerEvent | undefined} */
  let press;
  /** @type {Drag | undefined} */
  let drag;
  let wasDragged = false;
  /** @type {GlobalEventHandlers} */
  const target = element;

  /** @param {boolean} dropped */
  function end(dropped) {
    const ended = drag;
    press = drag = undefined;
    ended?.end(dropped);
  }

  target.addEventListener("pointerdown", (event) => {
    if (drag) return;
    wasDragged = false;
    press = event.isPrimary && event.button === 0 ? event : undefined;
    // At once, as a quick mouse is off the element by its first move.
    if (press) element.setPointerCapture(event.pointerId);
  });
  target.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId || event.buttons === 0) return;
    if (!drag && Math.hypot(event.x - press.x, event.y - press.y) >= SLOP) {
      drag = begin(press);
      wasDragged = Boolean(drag);
      if (!drag) press = undefined;
    }
    drag?.move(event);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    target.addEventListener(type, ({ pointerId }) => {
      if (pointerId === press?.pointerId) end(type === "pointerup");
    });
  }
  // The page still scrolls under a finger that has hold of nothing.
  target.addEventListener("touchmove", (event) => drag && event.preventDefault(), {
    passive: false,
  });
  target.addEventListener(
    "click",
    (event) => wasDragged && event.detail > 0 && event.stopImmediatePropagation(),
    { capture: true },
  );
  return () => end(false);
}

/**
 * @param {Record<string, Point>} places
 * @param {Point} to
 * @param {number} reach
 */
function nearest(places, [x, y], reach) {
  /** @param {string} name */
  const distance = (name) => Math.hypot(places[name][0] - x, places[name][1] - y);
  const near = Object.keys(places).filter((name) => distance(name) <= reach);
  return near.sort((one, other) => distance(one) - distance(other)).at(0);
}

/**
 * @param {Surroundings<Geometry>} page
 * @param {HTMLElement} hand where the tile waits
 * @param {Preview} preview
 * @param {() => Turn | null} currentTurn
 * @returns {() => void} calls off any drag
 */
export function allowDragging({ stage, geometry, motion, tell }, hand, preview, currentTurn) {
  const { root, marks } = stage;

  /**
   * @param {{x: number, y: number}} onScreen
   * @returns {Point}
   */
  function onBoard({ x, y }) {
    const at = new DOMPoint(x, y).matrixTransform(marks.getScreenCTM()?.inverse());
    return [at.x, at.y];
  }

  /**
   * The tile follows the pointer, and snaps to each space where it can go.
   * @param {Turn} turn
   * @param {number} lift
   * @returns {Drag}
   */
  function carry({ picker, tile, update }, lift) {
    const { eighths } = picker;
    const artwork = piece(`tile-${tile}`, [0, 0], 1, 45 * eighths + stage.facing);
    const carried = svg(
      "svg",
      { class: "carried", viewBox: TILE_BOX, "aria-hidden": "true" },
      artwork,
    );
    const { width, height } = root.getBoundingClientRect();
    const size = Math.min(width, height) / 5;
    carried.style.width = `${size}px`;
    document.body.append(carried);
    motion.sound("lift");
    for (const each of [root, hand]) each.classList.add("carrying");
    /** @type {string | undefined | null} */
    let over = null;
    return {
      move({ x, y }) {
        carried.style.transform = `translate(${x - size / 2}px, ${y - lift - size / 2}px)`;
        const space = nearest(geometry.spaces, onBoard({ x, y: y - lift }), 95);
        if (space === over) return;
        over = space;
        picker.clear();
        picker.turnTo(eighths);
        carried.classList.toggle("snapped", Boolean(space && picker.lay(space)));
        update();
      },
      end(dropped) {
        carried.remove();
        for (const each of [root, hand]) each.classList.remove("carrying");
        if (dropped && over && !picker.space) tell(noRunThere(), true);
      },
    };
  }

  /**
   * The tile turns with the pointer, and comes to rest the nearest way round that gives a run.
   * @param {Turn} turn
   * @param {string} space
   * @param {Point} from
   * @returns {Drag}
   */
  function spin({ picker, update }, space, from) {
    const [cx, cy] = geometry.spaces[space];
    /** @param {Point} at */
    const bearing = ([x, y]) => (Math.atan2(y - cy, x - cx) * 180) / Math.PI;
    let [degrees, last] = [45 * picker.eighths, bearing(from)];
    root.classList.add("spinning");
    return {
      move(event) {
        const now = bearing(onBoard(event));
        degrees += ((now - last + 540) % 360) - 180;
        last = now;
        if (Math.round(degrees / 45) !== picker.eighths) {
          picker.turnTo(Math.round(degrees / 45));
          update();
        }
        preview.turn(degrees);
      },
      end() {
        root.classList.remove("spinning");
        if (picker.open.length === 0) picker.lay(space);
        update();
      },
    };
  }

  /**
   * @param {Turn} turn
   * @param {string} start
   * @returns {Drag}
   */
  function lead({ picker, colour, update }, start) {
    const led = piece(`piece-${colour}`, geometry.spots[start]);
    stage.pieces.after(led);
    /** @type {string | undefined | null} */
    let over = null;
    return {
      move(event) {
        const at = onBoard(event);
        place(led, at, 1.4 * geometry.runner_scale);
        const end = nearest(geometry.spots, at, 55);
        if (end === over) return;
        over = end;
        picker.pickRunner(start);
        const run = picker.open.find(({ detail }) => detail.end === end && end !== start);
        if (run) picker.choose(run);
        update();
      },
      end: () => led.remove(),
    };
  }

  const offTheHand = watchDrags(hand, ({ pointerType }) => {
    const turn = currentTurn();
    return turn ? carry(turn, pointerType === "touch" ? ABOVE_A_FINGER : 0) : undefined;
  });
  const onTheBoard = watchDrags(root, (press) => {
    const [turn, at] = [currentTurn(), onBoard(press)];
    if (!turn) return undefined;
    const { laidOn, runner: picked } = turn.picker;
    const spot = nearest(geometry.spots, at, 40);
    const runner = spot && turn.picker.canMove(spot) ? spot : null;
    if (laidOn && !(runner && picked)) {
      const [x, y] = geometry.spaces[laidOn];
      const distance = Math.hypot(at[0] - x, at[1] - y);
      if (distance < MIDDLE) return carry(turn, 0);
      if (distance < RIM) return spin(turn, laidOn, at);
    }
    return runner ? lead(turn, runner) : undefined;
  });

  return () => {
    offTheHand();
    onTheBoard();
  };
}
