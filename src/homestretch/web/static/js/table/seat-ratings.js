// The ratings of those who sit at a rated table.

/** @import { SeatRating, Table } from "../lib/messages.js" */
import { refusal } from "../lib/api.js";
import { transport } from "./transport.js";

/** @type {SeatRating[]} */
let known = [];
let askedFor = "";

/**
 * By seat, as far as they have come. Once the game is over, its result has them.
 * @param {Table} table
 * @param {() => void} onNews
 */
export function seatRatings({ rated, seats, outcome }, onNews) {
  if (!rated || outcome) return [];
  const holders = JSON.stringify(seats.map(({ name, open }) => [name, open]));
  if (holders !== askedFor) {
    [askedFor, known] = [holders, []];
    transport.seatRatings().then((found) => {
      if (holders === askedFor) known = found;
      onNews();
    }, refusal);
  }
  return seats.map((_seat, number) => {
    const found = known.find(({ seat }) => seat === number);
    return found ? `${found.rating}${found.uncertain ? "?" : ""}` : "";
  });
}
