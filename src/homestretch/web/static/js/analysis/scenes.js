// The positions of a tree's nodes, fetched a few at a time as they are needed.

/** @import { Node, Scene } from "./tree.js" */
import { fetchText } from "../lib/api.js";
import { onwards, upwards } from "./tree.js";

/** How many are fetched on each side of the one that is wanted. */
const AROUND = 6;

/**
 * @param {Node} from
 * @param {string[]} moves
 * @param {string[]} colours
 * @returns {Promise<Scene[]>}
 */
export async function scenesAfter({ position }, moves, colours) {
  return JSON.parse(await fetchText("/analysis/scenes", { position, moves, colours }));
}

/** @param {Iterable<Node>} nodes */
function lacking(nodes) {
  const found = [];
  for (const node of nodes) {
    if (node.scene || !node.parent || found.length === AROUND) break;
    found.push(node);
  }
  return found;
}

/**
 * @param {Node} node
 * @param {string[]} colours
 * @returns {Promise<Scene>}
 */
export function sceneOf(node, colours) {
  if (node.scene) return node.scene;
  const line = node.parent
    ? [...lacking(upwards(node)).reverse(), ...lacking(onwards(node.children[0]))]
    : [node];
  const moves = node.parent ? line.map(({ move }) => move) : [];
  const batch = scenesAfter(line[0].parent ?? node, moves, colours);
  for (const [at, each] of line.entries()) {
    each.scene = batch.then((scenes) => scenes[at]);
    each.scene.catch(() => {
      each.scene = undefined;
    });
  }
  return sceneOf(node, colours);
}
