// How the page reaches its table. Nothing else in the page knows where the table runs.

/** @import { Action, Board, Dice, Figure, Hint, RatedGame, Reviewing, SeatRating, Table, Update } from "../lib/messages.js" */
import { call, deliver, fetchText, send } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { site } from "../lib/site.js";
import { overSocket } from "./socket.js";

/**
 * @typedef {object} Subscriber
 * @property {() => number | null} since the index of the first event that it wants, if any
 * @property {(news: Table | Update) => void} onNews a snapshot comes first, and after each gap
 * @property {(reason?: string) => void} onLost there is a gap until the next snapshot
 */

/**
 * Whatever fails is rejected with a `Refused`.
 * @typedef {object} Connection a socket to the server, or the offline app's worker
 * @property {(subscriber: Subscriber) => void} subscribe
 * @property {() => void} refresh ask for a snapshot
 * @property {(action: Omit<Action, "id">) => Promise<void>} send settled after the news it caused
 */

/** @typedef {(action: Omit<Action, "id">) => Promise<Table | null>} Act Null if it was not taken. */

/** The first hint may have to wait for the engine to be compiled. */
const LONGEST_HINT = 300_000;

const id = byId("table").dataset.id ?? "";
const path = `tables/${id}`;

export const transport = {
  ...(site.connect ?? overSocket)(id),
  /** @type {(text: string) => Promise<void>} */
  say: (text) => deliver({ text }, (message) => call(`${path}/messages`, message)),
  /** @type {() => Promise<Board>} */
  board: () => call(`${path}/board`),
  /** @type {() => Promise<Dice>} */
  dice: () => call(`${path}/dice`),
  /** @type {() => Promise<Figure[]>} */
  figures: () => call(`${path}/figures`),
  /** Only a server has rated tables. @type {() => Promise<RatedGame[]>} */
  ratings: () => call(`${path}/ratings`),
  /** @type {() => Promise<SeatRating[]>} */
  seatRatings: () => call(`${path}/seat-ratings`),
  /** The first call starts it. Ask until it has come. @type {() => Promise<Reviewing>} */
  review: () => call(`replays/${id}/review`, {}),
  /** @type {() => Promise<Hint[]>} */
  hints: () => send(`/api/v1/${path}/hints`, { method: "POST" }, LONGEST_HINT).then(JSON.parse),
  /** Of the table's link, as SVG. @type {(fragment: string) => Promise<string>} */
  qrCode: (fragment) => fetchText(`/${path}/qr`, { fragment }),
  recordUrl: `/api/v1/${path}/record`,
};
