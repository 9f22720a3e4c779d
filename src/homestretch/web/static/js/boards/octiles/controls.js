// What sits beside the Octiles board: the tile in hand, those to come, and the buttons for a move.

/** @import { Position } from "./board.js" */
/** @import { Choice, Picker } from "./picker.js" */
import { button, html, icon, put, redraw, svg } from "../../lib/dom.js";
import "../../lib/guard.js";
import { _ } from "../../lib/words.js";
import { piece } from "../stage.js";
import { label } from "./wording.js";

export const TILE_BOX = "-68 -68 136 136";

/**
 * @typedef {object} Handlers
 * @property {(by: number) => void} step
 * @property {() => void} play
 * @property {() => void} clear
 * @property {() => void} pass
 * @property {(notation: string) => void} list
 */

export class Controls {
  /** @type {Handlers | null} */
  on = null;
  #top = svg("svg", { viewBox: TILE_BOX, "aria-hidden": "true" });
  hand = button({ class: "top-tile" }, () => this.on?.clear(), this.#top, icon("close"));
  #back = button({}, () => this.on?.step(-1));
  #onward = button({}, () => this.on?.step(1));
  #play = button({ class: "primary" }, () => this.on?.play(), _("Play"));
  #pass = button({ class: "pass", "data-focus": true }, () => this.on?.pass(), _("Pass"));
  #list = html("select", { "aria-label": _("All your moves"), "data-focus": true });
  #coming = html("span", { "aria-hidden": "true" });
  #stack = html("ol", { class: "whole-stack" });
  #facing;

  /**
   * @param {HTMLElement} holder
   * @param {number} facing
   */
  constructor(holder, facing) {
    this.#facing = facing;
    this.#list.addEventListener("change", () => this.on?.list(this.#list.value));
    this.#list.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || this.#play.disabled) return;
      event.preventDefault();
      this.on?.play();
    });
    const dialog = stackDialog(this.#stack);
    const stack = button(
      { class: "stack", "aria-haspopup": "dialog" },
      () => dialog.showModal(),
      html("small", {}, _("Next up")),
      this.#coming,
    );
    const list = html(
      "span",
      { class: "move-list", title: _("All your moves") },
      this.#list,
      icon("list"),
    );
    const panel = html(
      "div",
      { class: "octiles-controls" },
      this.hand,
      html("div", { class: "stepper" }, this.#back, this.#onward, this.#play),
      html("div", { class: "extras" }, stack, list, this.#pass),
    );
    put(holder, panel, dialog);
    this.offer(null, false);
    this.follow(null, null);
  }

  /**
   * @param {Choice[] | null} runs nothing, out of turn
   * @param {boolean} mayPass
   */
  offer(runs, mayPass) {
    const entries = (runs ?? []).map((run) => html("option", { value: run.notation }, label(run)));
    entries.sort((one, other) => one.text.localeCompare(other.text));
    put(this.#list, html("option", { value: "" }, _("All your moves")), ...entries);
    this.#list.disabled = this.hand.disabled = entries.length === 0;
    this.#pass.disabled = !runs;
    // A pass that is barred can still be pressed, to learn why. Only the guard may show it as ready.
    this.#pass.toggleAttribute("data-guard", mayPass);
    if (!mayPass) this.#pass.setAttribute("aria-disabled", "true");
  }

  /**
   * @param {Picker | null} picker
   * @param {Position | null} position
   */
  follow(picker, position) {
    const { runner, chosen, laidOn, isFresh = true, eighths = 0 } = picker ?? {};
    const arrows = runner
      ? { previous: _("Previous way"), next: _("Next way") }
      : { "turn-left": _("Turn left"), "turn-right": _("Turn right") };
    for (const [at, [sign, name]] of Object.entries(arrows).entries()) {
      const arrow = at === 0 ? this.#back : this.#onward;
      redraw(arrow, sign, () => [icon(sign)]);
      arrow.setAttribute("aria-label", name);
      arrow.disabled = !(picker?.canStep && picker.runs.length > 0);
    }
    this.#play.disabled = !chosen;
    this.#play.title = chosen ? label(chosen) : "";
    this.#list.value = chosen?.notation ?? "";
    if (!position) return;

    const [top, ...rest] = position.stack;
    const name = isFresh ? _("The tile to lay: number {tile}", { tile: top }) : _("Start again");
    this.hand.setAttribute("aria-label", name);
    this.hand.classList.toggle("laid", Boolean(laidOn));
    redraw(this.#top, top, () => [piece(`tile-${top}`, [0, 0], 1, this.#facing)]);
    this.#top.style.transform = `rotate(${45 * eighths}deg)`;
    const replaced = laidOn ? position.tiles[laidOn]?.tile : undefined;
    const coming = replaced ? [...rest, replaced] : rest;
    redraw(this.#coming, coming, () =>
      coming.length > 0 ? coming.slice(0, 4).map((tile) => this.#small(tile)) : ["?"],
    );
    redraw(this.#stack, coming, () => coming.map((tile) => html("li", {}, this.#small(tile))));
  }

  /** @param {number} tile */
  #small(tile) {
    const attributes = { viewBox: TILE_BOX, role: "img", "aria-label": _("Tile {tile}", { tile }) };
    return svg("svg", attributes, piece(`tile-${tile}`, [0, 0], 1, this.#facing));
  }
}

/** @param {HTMLElement} tiles */
function stackDialog(tiles) {
  const title = _("The tiles to come");
  const close = html("button", { class: "quiet", "aria-label": _("Close") }, icon("close"));
  const dialog = html(
    "dialog",
    { "aria-label": title },
    html("div", { class: "dialog-head" }, html("h2", {}, title), close),
    tiles,
    html("p", {}, _("A replaced tile goes last, so on a full board it is the next to be laid.")),
  );
  dialog.addEventListener("click", () => dialog.close());
  return dialog;
}
