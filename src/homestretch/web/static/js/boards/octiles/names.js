// Tiles and runners cover the names printed on the board, so the places that are spoken of get tags.

/** @import { Surroundings } from "../board.js" */
/** @import { Geometry } from "./board.js" */
import { svg } from "../../lib/dom.js";
import { place } from "../stage.js";

/**
 * @param {Surroundings<Geometry>} page
 * @param {string[]} names of spaces, stops and circles
 */
export function nameTags({ stage, geometry: { spaces, spots } }, names) {
  return names.map((name) => {
    // At a tile's corner, between two paths, or at a runner's foot.
    const [x, y] = name in spaces ? [-22, -51] : [0, 27];
    const tag = svg(
      "g",
      { class: "name-tag" },
      svg("rect", { x: x - 19, y: y - 13, width: 38, height: 26, rx: 9 }),
      svg("text", { x, y: y + 8 }, name),
    );
    place(tag, spaces[name] ?? spots[name], 1, -stage.facing);
    return tag;
  });
}
