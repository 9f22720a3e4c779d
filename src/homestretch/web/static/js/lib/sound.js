// Sounds, made on the spot from knocks on wood and chimes in one pentatonic scale; and vibration.

import { settings } from "./settings.js";

/** @typedef {(out: AudioNode, start: number, hertz: number, loudness: number) => void} Voice */

/**
 * A level that rises fast enough to strike but not to click, and dies away.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} out
 * @param {number} start
 * @param {number} loudness
 * @param {number} seconds
 */
function strike(source, out, start, loudness, seconds) {
  const level = new GainNode(out.context, { gain: 0 });
  level.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + 0.003)
    .exponentialRampToValueAtTime(0.0005, start + seconds);
  source.connect(level).connect(out);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * A struck object, by its overtones.
 * @param {number[][]} overtones each one's ratio to the pitch, its loudness and its seconds
 * @returns {Voice}
 */
const ringing = (overtones) => (out, start, hertz, loudness) => {
  for (const [ratio, share, seconds] of overtones) {
    const tone = new OscillatorNode(out.context, { frequency: hertz * ratio });
    strike(tone, out, start, loudness * share, seconds);
  }
};

const bar = ringing([
  [1, 1, 0.2],
  [3.9, 0.25, 0.05],
]);
const chime = ringing([
  [1, 1, 0.9],
  [2, 0.3, 0.5],
  [4.2, 0.1, 0.2],
]);
const block = ringing([
  [1, 1, 0.08],
  [2.3, 0.5, 0.04],
]);

/** @type {AudioBuffer | undefined} */
let noise;

/**
 * Noise around a pitch.
 * @param {number} seconds
 * @returns {Voice}
 */
const rustling = (seconds) => (out, start, frequency, loudness) => {
  const { context } = out;
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.getChannelData(0).set(noise.getChannelData(0).map(() => 2 * Math.random() - 1));
  }
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 2 });
  band.connect(out);
  strike(new AudioBufferSourceNode(context, { buffer: noise }), band, start, loudness, seconds);
};
const [click, brush] = [rustling(0.035), rustling(0.3)];

/** @type {Voice} */
function knock(out, start, hertz, loudness) {
  // No two knocks are alike, or a hundred of them would grate.
  const pitch = hertz * (0.94 + 0.12 * Math.random());
  block(out, start, pitch, loudness);
  click(out, start, pitch * 4, 2 * loudness);
}

/** @type {Voice} */
function fall(out, start, hertz, loudness) {
  const tone = new OscillatorNode(out.context, { type: "triangle", frequency: hertz });
  tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz / 4, start + 0.5);
  strike(tone, out, start, loudness, 0.9);
}

const SCALE = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568];

/**
 * Notes of the scale, one after another.
 * @param {Voice} voice
 * @param {number[]} degrees
 * @param {number} gap in seconds
 * @returns {Note[]}
 */
const melody = (voice, degrees, gap, loudness = 0.5, after = 0) =>
  degrees.map((degree, at) => [voice, after + at * gap, SCALE[degree], loudness]);

/** @typedef {[voice: Voice, after: number, hertz: number, loudness: number]} Note */

/** @satisfies {Record<string, (count: number) => Note[]>} */
const SOUNDS = {
  roll: () => [0, 0.05, 0.11, 0.19].map((after, at) => [knock, after, 760 - 70 * at, 0.3]),
  six: () => melody(chime, [7, 10], 0.06, 0.2),
  stuck: () => melody(bar, [1, 0], 0.09, 0.3),
  /** Each step of a move is a note higher. */
  step: (count) => melody(bar, [count % SCALE.length], 0, 0.4),
  out: () => melody(bar, [2, 5, 7], 0.05),
  safe: () => melody(chime, [9], 0, 0.2),
  capture: () => [
    [knock, 0, 170, 1],
    [brush, 0, 1400, 1],
    [fall, 0.06, 900, 0.5],
  ],
  home: () => melody(chime, [2, 4, 5, 7, 9], 0.07, 0.35),
  lift: () => [[brush, 0, 2200, 0.5]],
  rotate: () => [[knock, 0, 1100, 0.2]],
  lay: () => [
    [knock, 0, 240, 0.9],
    [knock, 0.05, 330, 0.3],
  ],
  /** For each tile that a runner crosses. */
  run: (count) => [[brush, 0, 1200, 0.4], ...melody(bar, [count % SCALE.length], 0, 0.3)],
  turn: () => melody(chime, [5, 7], 0.11, 0.3),
  win: () => [
    ...melody(bar, [2, 4, 5, 4, 5], 0.12, 0.6),
    ...melody(chime, [2, 5, 7, 9], 0.03, 0.35, 0.66),
  ],
};

/** In milliseconds: on, off, on. */
const VIBRATIONS = {
  tap: [12],
  turn: [25, 70, 25],
  capture: [70, 40, 30],
  home: [20, 50, 20, 50, 45],
  win: [40, 80, 40, 80, 160],
};

const VOLUME = 0.28;

/** @type {GainNode | undefined} */
let speaker;
/** @type {AudioContext | undefined} */
let audio;
let hasGesture = false;

// Browsers let a page sound or vibrate only after a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, wake, { capture: true });
}

/** @param {Event} event */
function wake({ type, isTrusted }) {
  hasGesture ||= isTrusted && type === "click";
  if (!settings.sound || !isTrusted) return;
  if (!audio) {
    audio = new AudioContext();
    speaker = new GainNode(audio, { gain: VOLUME });
    speaker.connect(audio.destination);
  }
  audio.resume();
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} count how many of its kind came just before
 */
export function sound(name, count = 0) {
  if (!settings.sound || !speaker || audio?.state !== "running") return;
  for (const [voice, after, hertz, loudness] of SOUNDS[name](count)) {
    voice(speaker, audio.currentTime + after, hertz, loudness);
  }
}

/** @param {keyof typeof VIBRATIONS} name */
export function vibrate(name) {
  if (settings.vibration && hasGesture) navigator.vibrate?.(VIBRATIONS[name]);
}
