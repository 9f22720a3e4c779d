// The engine's panel: each side's chances, and a row for each line.

/** @import { Engine, Line, Outlook } from "./engine.js" */
/** @import { Seat } from "./work.js" */
import { button, byId, find, html, mark, put, redraw } from "../lib/dom.js";
import { _, percent } from "../lib/words.js";
import { UNASKED_DEPTHS } from "./engine.js";
import { dieIcon } from "./overlay.js";
import { asMuchAsFits, stepsInWords } from "./words.js";

const USUAL_WAIT = 2500;

/**
 * @param {Seat[]} seats
 * @param {number | null} turn
 * @param {number[] | undefined} chances
 */
export function showChances(seats, turn, chances) {
  const items = seats.map(({ colour, name }, seat) =>
    html(
      "li",
      { class: colour, "aria-current": seat === turn && "true" },
      mark(colour),
      html("b", {}, chances ? percent(chances[seat], 0) : ""),
      asMuchAsFits(name.split(" ").map((word) => html("span", {}, word))),
    ),
  );
  put(byId("seats"), ...items);
  const gauge = byId("gauge");
  const sides = seats.filter(({ team }, seat) => seats.findIndex((s) => s.team === team) === seat);
  redraw(gauge, sides, () => sides.map(({ colour }) => html("i", { class: colour })));
  gauge.classList.toggle("stale", !chances);
  for (const [at, part] of [...gauge.querySelectorAll("i")].entries()) {
    if (chances) part.style.flexGrow = String(100 * chances[seats.indexOf(sides[at])]);
  }
}

export class Panel {
  /** Kept from one answer to the next, so that focus and presses survive a deeper one. */
  #rows = [0, 1, 2, 3, 4, 5].map((rank) => button({}, () => this.#page.follow(this.#lines[rank])));
  /** @type {Line[]} */
  #lines = [];
  #slow = 0;
  #canGoDeeper = false;
  #page;

  /**
   * @param {object} page
   * @param {Seat[]} page.seats
   * @param {(line: Line) => void} page.follow
   * @param {(rank: number | null) => void} page.pointAt
   */
  constructor(page) {
    this.#page = page;
    for (const [rank, row] of this.#rows.entries()) {
      for (const type of ["mouseenter", "focus"])
        row.addEventListener(type, () => this.#point(rank));
      for (const type of ["mouseleave", "blur"])
        row.addEventListener(type, () => page.pointAt(null));
    }
    put(byId("lines"), ...this.#rows);
  }

  /** @param {number} rank */
  #point(rank) {
    if (this.#lines[rank]) this.#page.pointAt(rank);
  }

  /** @param {Engine} engine */
  show({ outlook, isThinking, trouble }) {
    const deeper = find("#deeper", HTMLButtonElement);
    const depth = (outlook?.depth ?? -1) + 1;
    this.#lines = outlook?.lines ?? [];
    byId("engine").dataset.depth = String(depth);
    byId("engine").classList.toggle("thinking", isThinking);
    byId("lines").classList.toggle("of-rolls", this.#lines.length > 3);
    for (const [rank, row] of this.#rows.entries()) this.#fill(row, rank);
    // Where the engine gets to its greatest depth unasked, there is nothing to offer.
    if (outlook) this.#canGoDeeper = outlook.depths > UNASKED_DEPTHS;
    deeper.hidden = !trouble && !this.#canGoDeeper;
    deeper.disabled = !trouble && (!outlook || isThinking || depth === outlook.depths);
    put(deeper, trouble ? _("Try again") : _("Go deeper"));
    put(byId("trouble"), trouble);
    put(byId("depth"), outlook ? caption(outlook) : isThinking && _("Thinking…"));
    this.#listRisks(outlook?.risks ?? []);
    clearTimeout(this.#slow);
    if (!isThinking || outlook) return;
    this.#slow = setTimeout(put, USUAL_WAIT, byId("depth"), _("The engine is warming up…"));
  }

  /**
   * @param {HTMLButtonElement} row
   * @param {number} rank
   */
  #fill(row, rank) {
    const line = this.#lines[rank];
    row.hidden = !line;
    if (!line) return;
    const [first, ...rest] = line.steps;
    row.dataset.line = first.move;
    redraw(row, line, () => [
      first.is_roll && dieIcon(rank + 1),
      first.is_roll && html("span", { class: "unseen" }, `${first.move} `),
      html("b", {}, percent(line.chance)),
      " ",
      asMuchAsFits([
        ...(first.is_roll && !line.move ? [html("span", { class: "roll" }, _("no move"))] : []),
        ...stepsInWords(first.is_roll ? rest : line.steps, this.#page.seats, first.seat),
      ]),
    ]);
  }

  /** @param {Outlook["risks"]} risks for a screen reader, as others see them on the board */
  #listRisks(risks) {
    const said = risks.map(({ seat, progress, risk }) =>
      _("{name}: the token on square {progress} has a {risk} risk of capture.", {
        name: this.#page.seats[seat].name,
        progress,
        risk: percent(risk),
      }),
    );
    // It stays once it is shown, so that the moves below it keep their place.
    byId("legend").hidden &&= risks.length === 0;
    redraw(byId("risks"), said, () => said.map((text) => html("li", {}, text)));
  }
}

/** @param {Outlook} outlook */
function caption({ place, depth, depths }) {
  const blanks = { place, depth: depth + 1, depths };
  return place === 1
    ? _("Chances to win, at depth {depth} of {depths}", blanks)
    : _("Chances for place {place}, at depth {depth} of {depths}", blanks);
}
