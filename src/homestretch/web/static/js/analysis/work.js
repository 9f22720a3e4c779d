// Where the work is kept: whole, in the page's address, so that a reload or a link brings it back.

/** @import { Board } from "../lib/messages.js" */
/** @import { Node } from "./tree.js" */
import { showAddress, showAddressSoon } from "../lib/address.js";
import { send } from "../lib/api.js";
import { link } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { everyNode, grow, written } from "./tree.js";

/** @typedef {{colour: string, name: string, team: number}} Seat */
/**
 * From web/views/analysis.py.
 * @typedef {object} Opened
 * @property {string} game
 * @property {string} title
 * @property {string} head the record's tags
 * @property {string} record
 * @property {Seat[]} seats
 * @property {Board & {geometry: {facing: number[]}}} board
 * @property {Parameters<typeof grow>[0]} nodes
 */
/** @typedef {Awaited<ReturnType<typeof openWork>>} Work */

const PATIENCE = 60_000;

/**
 * @param {string} query
 * @param {string} record
 * @returns {Promise<Opened>}
 */
export async function read(query, record = "") {
  const request = { method: "POST", body: record };
  return JSON.parse(await send(`/analysis/tree?${query}`, request, PATIENCE));
}

/** What the address names, or with nothing there, the last work on this device. */
export async function openWork() {
  const query = new URLSearchParams(location.search);
  const isBare = !["position", "game", "replay"].some((name) => query.has(name));
  const hash = new URLSearchParams(location.hash.slice(1) || (isBare && recall("analysis")) || "");
  const opened = await read(hash.has("record") ? "" : String(query), hash.get("record") ?? "");
  const root = grow(opened.nodes);
  const replay = hash.has("record") ? null : query.get("replay");
  /** Work that is only looked at does not take the place of the last on this device. */
  let isEdited = false;
  const view = { side: opened.seats[Number(hash.get("side"))] ? Number(hash.get("side")) : 0 };

  const record = () => `${opened.head}\n${written(root)}`;

  /**
   * @param {Node} node
   * @param {string | null} [kept] the replay that holds this very tree, if there is one
   */
  function address(node, kept = isEdited ? null : replay) {
    const place = new URLSearchParams(view.side ? { side: String(view.side) } : {});
    if (node !== root) place.set("at", String(everyNode(root).indexOf(node)));
    let query = `?replay=${kept}`;
    if (!kept) query = written(root) ? "" : `?position=${root.position}`;
    if (!query) place.set("record", record());
    return link(`/analysis${query}${String(place) && `#${place}`}`);
  }

  /** @param {Node} node */
  function keep(node) {
    const url = new URL(address(node), location.href);
    if (isEdited) remember("analysis", url.hash.slice(1));
    return url.href;
  }

  const nodes = everyNode(root);
  const first = nodes[Number(hash.get("at") ?? (query.has("moves") ? nodes.length - 1 : 0))];
  return {
    ...opened,
    root,
    first: first ?? root,
    record,
    address,
    /** `side` is the seat that is nearest. */
    view,

    /** @param {Node} node the one on show */
    edited(node) {
      isEdited = true;
      showAddress(keep(node));
    },

    /** @param {Node} node */
    moved: (node) => showAddressSoon(() => keep(node)),
  };
}
