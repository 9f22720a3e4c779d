// The turn clock's face. The server keeps the time; this only counts down between its messages.

import { byId } from "../lib/dom.js";
import { duration } from "../lib/words.js";
/** @import { Table } from "../lib/messages.js" */
import { transport } from "./transport.js";

const LONGEST_UNNOTICED_SLEEP = 1000;

const face = byId("clock");
/** @type {{endsAt: number, whole: number, offset: number} | null} */
let running = null;

/** The time of day can be set, and the steady clock stops while a phone sleeps. Both change this. */
const offset = () => Date.now() - performance.now();

/** @param {Table | null} table as just received, or null while there is no news */
export function setClock(table) {
  running = null;
  if (table && table.seconds_left !== null) {
    const endsAt = performance.now() + table.seconds_left * 1000;
    running = { endsAt, whole: table.clock ?? 0, offset: offset() };
  }
  tick();
}

function tick() {
  face.hidden = !running;
  if (!running) return;
  if (Math.abs(offset() - running.offset) > LONGEST_UNNOTICED_SLEEP) {
    // Only the table knows whether time has really passed.
    running.offset = offset();
    transport.refresh();
  }
  // The time allowed for animations is a grace, and is not shown.
  const left = Math.min(
    running.whole,
    Math.max(0, Math.ceil((running.endsAt - performance.now()) / 1000)),
  );
  const seconds = String(left % 60).padStart(2, "0");
  face.textContent = left >= 3600 ? duration(left) : `${Math.floor(left / 60)}:${seconds}`;
  face.classList.toggle("low", left <= Math.min(10, running.whole / 3));
}

setInterval(tick, 250);
