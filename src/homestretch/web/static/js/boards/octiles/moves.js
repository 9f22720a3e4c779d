// A move as it happens: the tile is laid, the runner runs, and perhaps finishes. Or a pass.

/** @import { Surroundings } from "../board.js" */
/** @import { Point } from "../stage.js" */
/** @import { Geometry, Run } from "./board.js" */
import { svg } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { ease } from "../motion.js";
import { between, place, ring } from "../stage.js";
import { octagon, runLine, star, tile } from "./shapes.js";

/** @typedef {Surroundings<Geometry>} Page */

const SPARKS = 10;
/** @type {Point} */
const BY_THE_ARROW = [316, 255];

/** @param {number} t */
const easeOut = (t) => 1 - (1 - t) ** 3;

/**
 * A point that is given as a seat sees the board.
 * @param {Page} page
 * @param {number} seat
 * @param {Point} at
 * @returns {Point}
 */
function seenFrom({ geometry }, seat, [x, y]) {
  const at = new DOMMatrix().rotate(-geometry.facing[seat]).transformPoint({ x, y });
  return [at.x, at.y];
}

/**
 * The tile comes in from its player's side, unless they have already put it in its place.
 * @param {Page} page
 * @param {number} seat
 * @param {Run} run
 * @param {boolean} isInPlace
 */
export async function layTile(page, seat, { tile: number, space, rotation }, isInPlace) {
  const { stage, geometry, motion } = page;
  const at = geometry.spaces[space];
  const laid = tile(number, at, rotation);
  const shade = octagon([0, 0], 66, "shade");
  const flying = svg("g", { class: "effects" }, shade, laid);
  /**
   * @param {Point} over
   * @param {number} height from 0 to 1
   * @param {number} unturned eighths
   */
  const hold = (over, height, unturned = 0) => {
    place(shade, over, 1 + 0.42 * height, 45 * (rotation - unturned));
    place(laid, over, 1 + 0.28 * height, 45 * (rotation - unturned));
  };
  if (isInPlace) stage.marks.append(flying);
  else {
    stage.pieces.after(flying);
    motion.sound("lift");
    const from = seenFrom(page, seat, [0, 480]);
    await motion.play(380, (t) => hold(between(from, at, easeOut(t)), 1, 2 - 2 * easeOut(t)));
  }
  await motion.play(110, (t) => hold(at, (isInPlace ? 0.3 : 1) * (1 - t * t)));
  stage.layer("tiles").append(laid);
  flying.remove();
  motion.sound("lay");
  if (isInPlace) motion.vibrate("tap");
}

/**
 * The path lights up ahead of the runner, which rises, follows it and lands.
 * @param {Page} page
 * @param {number} seat
 * @param {Run} run
 * @param {SVGElement} runner
 * @param {SVGElement} layer for the path
 */
export async function runAlong(page, seat, { path, crossings, end }, runner, layer) {
  const { stage, geometry, colours, motion } = page;
  const scale = geometry.runner_scale;
  const line = runLine(path, colours[seat], "taken");
  const shade = ring([0, 0], 22, "shade");
  layer.append(line, shade);
  stage.pieces.append(runner);
  const track = svg("path", { d: path });
  const length = track.getTotalLength();
  let crossed = -1;
  await motion.play(Math.min(1700, 420 + 1.4 * length), (t) => {
    const { x, y } = track.getPointAtLength(length * ease(t));
    const height = Math.min(1, 6 * t, 6 * (1 - t));
    line.style.strokeDashoffset = String(1 - Math.min(1, ease(t) + 2.5 * t));
    place(shade, [x, y], scale * (1 + 0.45 * height));
    place(runner, [x, y], scale * (1 + 0.3 * height));
    const reached = Math.floor(ease(t) * crossings.length);
    if (reached > crossed && t < 1) motion.sound("run", reached);
    crossed = reached;
  });
  shade.remove();
  const at = geometry.spots[end];
  if (geometry.finish_circles[seat].includes(end)) return finish(page, seat, at, runner);
  motion.sound("step", crossings.length);
  await motion.play(180, (t) => place(runner, at, scale * (1 - 0.12 * Math.sin(Math.PI * t))));
}

/**
 * @param {Page} page
 * @param {number} seat
 * @param {Point} at
 * @param {SVGElement} runner
 */
async function finish({ stage, geometry, colours, motion }, seat, at, runner) {
  const wave = ring(at, 0, "wave");
  const sparks = Array.from({ length: SPARKS }, (_, n) => star(at, n % 2 ? "star" : "star tinted"));
  const effects = svg("g", { class: `effects ${colours[seat]}` }, wave, ...sparks);
  stage.pieces.after(effects);
  motion.sound("home");
  motion.vibrate("home");
  await motion.play(800, (t) => {
    const jump = Math.abs(Math.sin(2 * Math.PI * t)) * (1 - t);
    place(runner, at, geometry.runner_scale * (1 + 0.9 * jump));
    wave.setAttribute("r", String(26 + 90 * easeOut(t)));
    wave.setAttribute("stroke-width", String(14 * (1 - t)));
    for (const [n, spark] of sparks.entries()) {
      const [angle, far] = [(2 * Math.PI * n) / SPARKS, (n % 2 ? 135 : 95) * easeOut(t)];
      const [x, y] = [at[0] + far * Math.sin(angle), at[1] + far * Math.cos(angle)];
      place(spark, [x, y], 1.7 * (1 - t * t), 200 * t);
    }
  });
  effects.remove();
}

/**
 * The sign that a player has passed, in the corner by their start.
 * @param {Page} page
 * @param {number} seat
 */
export function passSign(page, seat) {
  const sign = svg(
    "g",
    { class: `passed ${page.colours[seat]}` },
    svg("rect", { x: -62, y: -25, width: 124, height: 50, rx: 25 }),
    svg("text", { y: 9 }, _("passes")),
  );
  place(sign, seenFrom(page, seat, BY_THE_ARROW), 1, -page.stage.facing);
  return sign;
}

/**
 * @param {Page} page
 * @param {number} seat
 */
export async function showPass(page, seat) {
  const { stage, motion } = page;
  const [sign, corner] = [passSign(page, seat), seenFrom(page, seat, BY_THE_ARROW)];
  stage.pieces.after(sign);
  motion.sound("stuck");
  await motion.play(160, (t) => place(sign, [0, 0], 2 * easeOut(t), -stage.facing));
  await motion.play(520);
  await motion.play(240, (t) => {
    place(sign, between([0, 0], corner, ease(t)), 2 - ease(t), -stage.facing);
  });
  sign.remove();
}
