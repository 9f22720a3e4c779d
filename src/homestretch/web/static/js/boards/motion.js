// Time for animations. Any of them can be cut short at once, so that play never waits.

import { settings } from "../lib/settings.js";
import { sound, vibrate } from "../lib/sound.js";

const SPEEDS = new Map([
  ["slow", 0.6],
  ["fast", 2.2],
]);
const KEYFRAME = 16;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} t */
export const ease = (t) => t * t * (3 - 2 * t);

/** @param {number} milliseconds at normal speed */
export const atSpeed = (milliseconds) => milliseconds / (SPEEDS.get(settings.speed) ?? 1);

export class Motion {
  /** How many times faster than usual, when there is catching up to do. */
  haste = 1;
  skipping = false;
  /** @type {Set<() => void>} */
  #running = new Set();

  constructor() {
    // A hidden tab gets no frames.
    document.addEventListener("visibilitychange", () => document.hidden && this.#finishAll());
  }

  get isStill() {
    return this.skipping || document.hidden || reduced.matches;
  }

  skip() {
    this.skipping = true;
    this.#finishAll();
  }

  /**
   * Call `frame` with a share of the time gone, up to exactly 1. With reduced motion things
   * jump, but the time still passes, so that moves can be told apart.
   * @param {number} milliseconds at normal speed
   * @param {(t: number) => void} frame
   * @returns {Promise<void>}
   */
  play(milliseconds, frame = () => {}) {
    if (this.isStill) frame(1);
    if (this.skipping || document.hidden) return Promise.resolve();
    const length = atSpeed(milliseconds) / this.haste;
    const start = performance.now();
    return new Promise((done) => {
      const finish = () => {
        this.#running.delete(finish);
        frame(1);
        done();
      };
      const next = () => {
        if (!this.#running.has(finish)) return;
        const t = (performance.now() - start) / length;
        if (t >= 1) return finish();
        if (!reduced.matches) frame(t);
        requestAnimationFrame(next);
      };
      this.#running.add(finish);
      next();
    });
  }

  /**
   * Like `play`, but the browser moves the elements by itself, so they stay smooth while the page
   * is busy. Each is left with its last transform.
   * @param {number} milliseconds at normal speed
   * @param {(HTMLElement | SVGElement)[]} elements
   * @param {(t: number) => string[]} transforms one for each element
   * @param {(t: number) => void} [frame]
   */
  async move(milliseconds, elements, transforms, frame) {
    const steps = Math.ceil(milliseconds / KEYFRAME);
    const poses = Array.from({ length: steps + 1 }, (_, step) => transforms(step / steps));
    const duration = atSpeed(milliseconds) / this.haste;
    const animations = elements.map((element, at) => {
      const transform = poses.map((pose) => pose[at]);
      element.style.transform = transform[steps];
      return this.isStill ? null : element.animate({ transform }, duration);
    });
    await this.play(milliseconds, frame);
    for (const animation of animations) animation?.cancel();
  }

  /** @param {Parameters<typeof sound>} which */
  sound(...which) {
    if (this.#isNoticed) sound(...which);
  }

  /** @param {Parameters<typeof vibrate>[0]} name */
  vibrate(name) {
    if (this.#isNoticed) vibrate(name);
  }

  /** In a rush, sounds would only pile up. */
  get #isNoticed() {
    return !this.skipping && !document.hidden && this.haste < 3;
  }

  #finishAll() {
    for (const finish of this.#running) finish();
  }
}
