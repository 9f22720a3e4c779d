// The turn clock, at the seat in turn. The table keeps the time; this only counts down between its messages.

import { byId } from "../lib/dom.js";
/** @import { Table } from "../lib/messages.js" */
import { asTime } from "../lib/words.js";
import { partOfSeat } from "./seats.js";
import { transport } from "./transport.js";

const LONGEST_UNNOTICED_SLEEP = 1000;

const face = byId("clock");
/** @type {Table | null} */
let table = null;
let heardAt = 0;
let offsetThen = 0;

/** The time of day can be set, and the steady clock stops while a phone sleeps. Both change this. */
const offset = () => Date.now() - performance.now();

/** @param {Table | null} news as just received, or null while there is none */
export function setClock(news) {
  table = news;
  if (news) [heardAt, offsetThen] = [performance.now(), offset()];
  tick();
}

/** @param {number} seconds as the latest news gave them */
export const secondsUntil = (seconds) =>
  Math.max(0, Math.ceil(seconds - (performance.now() - heardAt) / 1000));

export function tick() {
  if (table && Math.abs(offset() - offsetThen) > LONGEST_UNNOTICED_SLEEP) {
    // Only the table knows whether time has really passed.
    offsetThen = offset();
    transport.refresh();
  }
  const seconds = table?.seconds_left ?? null;
  const turn = table?.turn ?? null;
  face.hidden = seconds === null || turn === null;
  if (seconds === null || turn === null) return;
  const portrait = partOfSeat(turn, "portrait");
  if (face.parentElement !== portrait) portrait.append(face);
  // The time allowed for animations is a grace, and is not shown.
  const whole = table?.clock ?? 0;
  const left = Math.min(whole, secondsUntil(seconds));
  face.textContent = asTime(left);
  face.classList.toggle("low", left <= Math.min(10, whole / 3));
}
