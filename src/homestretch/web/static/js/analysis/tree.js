// The moves of an analysis as a tree. A node's first child is its main line.

/** @import { Move, TableEvent } from "../lib/messages.js" */

/**
 * A position as a board shows it, from web/views/analysis.py.
 * @typedef {object} Scene
 * @property {string} position its text
 * @property {number} seat in turn
 * @property {string[]} rolls one for each face, where a die is to be rolled
 * @property {Move[]} moves
 * @property {Record<string, string>} stuck
 * @property {number[] | null} winners once the game is over
 * @property {TableEvent} event what led to it
 */
/** @typedef {{move: string, seat: number, is_roll: boolean}} Step */
/** @typedef {Step & {position: string, comment: string, mark: string}} Facts */
/** @typedef {Facts & {parent?: Node, children: Node[], scene?: Promise<Scene>}} Node */

/**
 * @param {(Facts & {parent?: number})[]} listed each after its parent
 * @returns {Node} the root
 */
export function grow(listed) {
  /** @type {Node[]} */
  const nodes = [];
  for (const { parent = -1, ...facts } of listed) nodes.push(add(nodes[parent], facts));
  return nodes[0];
}

/**
 * @param {Node | undefined} parent
 * @param {Facts} facts
 * @returns {Node}
 */
export function add(parent, facts) {
  const node = { ...facts, parent, children: [] };
  parent?.children.push(node);
  return node;
}

/**
 * From the node up to the root.
 * @param {Node | undefined} node
 */
export function* upwards(node) {
  for (let at = node; at; at = at.parent) yield at;
}

/**
 * From the node along its main line.
 * @param {Node | undefined} node
 */
export function* onwards(node) {
  for (let at = node; at; at = at.children[0]) yield at;
}

/**
 * The main line comes first, so that a move's place in the list is its number in the game.
 * @param {Node} root
 */
export function everyNode(root) {
  const nodes = [...onwards(root)];
  for (const node of nodes) {
    for (const other of node.children.slice(1)) nodes.push(...onwards(other));
  }
  return nodes;
}

/** @param {Node} node */
export const siblings = (node) => node.parent?.children ?? [node];

/** @param {Node} node */
const opensVariation = (node) => siblings(node)[0] !== node;

/**
 * The first move of each variation that the node lies in, the innermost first.
 * @param {Node} node
 */
export const variationsAround = (node) => [...upwards(node)].filter(opensVariation);

/**
 * How many variations lie one within another, at most.
 * @param {Node} root
 */
export function nesting(root) {
  /** @type {Map<Node | undefined, number>} */
  const depths = new Map();
  for (const node of everyNode(root)) {
    depths.set(node, (depths.get(node.parent) ?? 0) + Number(opensVariation(node)));
  }
  return Math.max(...new Set(depths.values()));
}

/**
 * Put a node at this place among its siblings. Returns the place that it had.
 * @param {Node} node
 * @param {number} place
 */
export function reorder(node, place) {
  const before = remove(node);
  siblings(node).splice(place, 0, node);
  return before;
}

/** @param {Node} node */
export function remove(node) {
  const place = siblings(node).indexOf(node);
  siblings(node).splice(place, 1);
  return place;
}

/**
 * The moves as a record has them.
 * @param {Node} root
 */
export const written = (root) => `${commentOf(root)}${lineFrom(root.children[0])}`.trim();

/**
 * @param {Node | undefined} first
 * @returns {string}
 */
function lineFrom(first) {
  const parts = [...onwards(first)].map((node) => {
    const others = opensVariation(node) ? [] : siblings(node).slice(1);
    const variations = others.map((other) => ` (${lineFrom(other).trim()})`);
    return ` ${node.move}${node.mark}${commentOf(node)}${variations.join("")}`;
  });
  return parts.join("");
}

/** @param {Node} node */
function commentOf({ comment }) {
  /** @param {string} char */
  const coded = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return comment.trim() && ` {${comment.trim().replace(/[{}\\]|[^\S ]|\s(?=\s)/g, coded)}}`;
}
