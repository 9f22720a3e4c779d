// The list of moves, with each variation set in below the move that it replaces.

/** @import { Node } from "./tree.js" */
/** @import { Seat } from "./work.js" */
import { byId, html, mark, markStep, put } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { onwards, siblings } from "./tree.js";

export class MoveList {
  #list = byId("moves");
  /** @type {Map<Node, HTMLElement>} */
  #buttons = new Map();
  /** @type {HTMLElement | undefined} */
  #current;
  #seats;

  /**
   * @param {Seat[]} seats
   * @param {(node: Node) => void} visit
   * @param {(node: Node) => void} edit
   */
  constructor(seats, visit, edit) {
    this.#seats = seats;
    /** @param {(node: Node) => void} handle */
    const onMove = (handle) => (/** @type {Event} */ event) => {
      const [node] = [...this.#buttons].find(([, each]) => each === event.target) ?? [];
      if (!node) return;
      event.preventDefault();
      handle(node);
    };
    this.#list.addEventListener("click", onMove(visit));
    this.#list.addEventListener("contextmenu", onMove(edit));
  }

  /** @param {Node} root */
  draw(root) {
    const hadFocus = this.#list.contains(document.activeElement);
    this.#buttons.clear();
    const empty = html("small", {}, _("Make a move for any side. Each one is listed here."));
    const [first] = root.children;
    put(this.#list, commentOn(root), first ? this.#line(first, 0) : empty);
    if (hadFocus) this.#list.focus({ preventScroll: true });
  }

  /**
   * The arrow keys go through the moves, so they are no stops for the Tab key.
   * @param {Node} node
   */
  show(node) {
    const [list, move] = [this.#list, this.#buttons.get(node)];
    if (this.#current) markStep(this.#current, false);
    this.#current = move;
    if (move) markStep(move, true);
    if (list.contains(document.activeElement)) list.focus({ preventScroll: true });
    // Not scrollIntoView, which would move the whole page.
    const top = move?.offsetTop ?? 0;
    if (top < list.scrollTop || top > list.scrollTop + list.clientHeight - 40) {
      list.scrollTop = top - list.clientHeight / 2;
    }
  }

  /**
   * @param {Node} first
   * @param {number} turnsBefore
   * @returns {HTMLElement}
   */
  #line(first, turnsBefore) {
    const line = html("div", { class: "line" });
    let turns = turnsBefore;
    /** @type {HTMLElement | null} */
    let turn = null;
    for (const node of onwards(first)) {
      const [before, isNew] = [turns, node.seat !== node.parent?.seat];
      turns += Number(isNew);
      if (isNew || !turn) {
        const number = html("small", {}, `${turns}${isNew ? "." : "…"}`);
        const colour = mark(this.#seats[node.seat].colour);
        turn = line.appendChild(html("span", { class: "turn" }, number, colour));
      }
      const kind = node.is_roll ? "roll" : "move";
      const attributes = { type: "button", class: kind, "data-mark": node.mark, tabindex: -1 };
      const move = turn.appendChild(html("button", attributes, node.move + node.mark));
      this.#buttons.set(node, move);
      const [main, ...others] = siblings(node);
      const variations = main === node ? others.map((other) => this.#line(other, before)) : [];
      const asides = [commentOn(node) || [], variations].flat();
      line.append(...asides);
      if (asides.length > 0) turn = null;
    }
    return line;
  }
}

/** @param {Node} node */
const commentOn = ({ comment }) =>
  comment.trim() && html("p", { class: "comment", dir: "auto" }, comment.trim());
