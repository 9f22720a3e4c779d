// Quiet sounds, made on the spot.

import { settings } from "./settings.js";

/** Each note is its pitch in hertz, when it starts and how long it lasts, in seconds. */
const TUNES = {
  step: [[520, 0, 0.05]],
  roll: [
    [190, 0, 0.04],
    [240, 0.08, 0.04],
    [170, 0.17, 0.04],
    [210, 0.27, 0.06],
  ],
  lay: [[150, 0, 0.1]],
  capture: [
    [440, 0, 0.1],
    [330, 0.09, 0.1],
    [220, 0.18, 0.22],
  ],
  home: [
    [659, 0, 0.12],
    [988, 0.1, 0.3],
  ],
  turn: [[784, 0, 0.18]],
  win: [
    [523, 0, 0.2],
    [659, 0.14, 0.2],
    [784, 0.28, 0.2],
    [1047, 0.42, 0.6],
  ],
};
const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page make sound only after a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, wake, { capture: true });
}

function wake() {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  if (!settings.sound || audio?.state !== "running") return;
  for (const [frequency, after, length] of TUNES[tune]) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
