// The turn clock's face. The server keeps the time; this only counts down between its messages.

/** @import { Table } from "../lib/types.js" */
import { byId } from "../lib/dom.js";
import { duration } from "../lib/words.js";

const face = byId("clock");
/** @type {{endsAt: number, whole: number} | null} */
let running = null;

/** @param {Table | null} table as just received, or null while there is no news */
export function setClock(table) {
  const left = table?.seconds_left ?? null;
  running = left === null ? null : { endsAt: Date.now() + left * 1000, whole: table?.clock ?? 0 };
  tick();
}

function tick() {
  face.hidden = !running;
  if (!running) return;
  // The time allowed for animations is a grace, and is not shown.
  const left = Math.min(
    running.whole,
    Math.max(0, Math.ceil((running.endsAt - Date.now()) / 1000)),
  );
  const seconds = String(left % 60).padStart(2, "0");
  face.textContent = left >= 3600 ? duration(left) : `${Math.floor(left / 60)}:${seconds}`;
  face.classList.toggle("low", left <= Math.min(10, running.whole / 3));
}

setInterval(tick, 250);
