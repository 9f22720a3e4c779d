// What sits beside the Octiles board: the tiles to come, and the buttons for a move.

import { button, html, icon, put, svg } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { piece } from "../stage.js";

const TILE_BOX = "-68 -68 136 136";

export class Controls {
  /** @type {{step(by: number): void, play(): void, clear(): void, pass(): void, list(notation: string): void} | null} */
  on = null;
  previous = button({ "aria-label": _("Previous way") }, () => this.on?.step(-1), icon("previous"));
  next = button({ "aria-label": _("Next way") }, () => this.on?.step(1), icon("next"));
  counter = html("output", { "aria-live": "off" });
  play = button({ class: "primary" }, () => this.on?.play(), _("Play"));
  clear = button({ "aria-label": _("Start again") }, () => this.on?.clear(), icon("close"));
  pass = button({ "data-guard": true }, () => this.on?.pass(), _("Pass"));
  list = html("select", { "aria-label": _("All your moves"), "data-focus": true });
  #top = svg("svg", { class: "top-tile", viewBox: TILE_BOX, role: "img" });
  #stack = html("div", { class: "stack" });
  #topTile = 0;
  #facing;

  /**
   * @param {HTMLElement} holder
   * @param {number} facing
   */
  constructor(holder, facing) {
    this.#facing = facing;
    this.list.addEventListener("change", () => this.on?.list(this.list.value));
    this.list.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || this.play.disabled) return;
      event.preventDefault();
      this.on?.play();
    });
    const panel = html(
      "div",
      { class: "octiles-controls" },
      this.#top,
      html("div", { class: "stepper" }, this.previous, this.counter, this.next),
      html("div", { class: "stepper" }, this.play, this.clear, this.pass),
      this.#stack,
      this.list,
    );
    put(holder, panel);
  }

  /**
   * @param {number[]} stack
   * @param {{tile: number | null, colour: string} | null} replaced the tile just taken up
   */
  showStack([top, ...rest], replaced) {
    this.#topTile = top;
    this.#top.setAttribute("aria-label", _("The tile to lay: number {tile}", { tile: top }));
    this.turnTop(0);
    const coming = rest.map((tile) =>
      svg(
        "svg",
        {
          viewBox: TILE_BOX,
          role: "img",
          "aria-label": _("Tile {tile}", { tile }),
          class: tile === replaced?.tile && `replaced ${replaced.colour}`,
        },
        piece(`tile-${tile}`, [0, 0], 1, this.#facing),
      ),
    );
    const caption =
      rest.length > 0 ? _("Next") : _("The tile that is replaced is the next to be laid.");
    put(this.#stack, html("small", {}, caption), ...coming);
  }

  /** @param {number} rotation */
  turnTop(rotation) {
    if (!this.#topTile) return;
    put(this.#top, piece(`tile-${this.#topTile}`, [0, 0], 1, 45 * rotation + this.#facing));
  }
}
