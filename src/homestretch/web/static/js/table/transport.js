// How the page reaches its table. Nothing else in the page knows where the table runs.

/** @import { Action, Board, Dice, Figure, Hint, Reviewing, Table, Update } from "../lib/messages.js" */
import { byId } from "../lib/dom.js";
import { overSocket } from "./socket.js";

/**
 * @typedef {object} Subscriber
 * @property {() => number | null} since the index of the first event that it wants, if any
 * @property {(news: Table | Update) => void} onNews a snapshot comes first, and after each gap
 * @property {(reason?: string) => void} onLost there is a gap until the next snapshot
 */

/**
 * Whatever fails is rejected with a `Refused`.
 * @typedef {object} Transport
 * @property {(subscriber: Subscriber) => void} subscribe
 * @property {() => void} refresh ask for a snapshot
 * @property {(action: Omit<Action, "id">) => Promise<void>} send settled after the news it caused
 * @property {(text: string) => Promise<void>} say
 * @property {() => Promise<Board>} board
 * @property {() => Promise<Dice>} dice
 * @property {() => Promise<Figure[]>} figures
 * @property {() => Promise<Reviewing>} review the first call starts it; ask until it has come
 * @property {() => Promise<Hint[]>} hints
 * @property {(fragment: string) => Promise<string>} qrCode of the table's link, as SVG
 * @property {string} recordUrl
 */

/** @typedef {(action: Omit<Action, "id">) => Promise<Table | null>} Act Null if it was not taken. */

export const transport = overSocket(byId("table").dataset.id ?? "");
