// Rolling, and picking a token: on the board, from the buttons, or by its number key.

/** @import { Move } from "../../lib/messages.js" */
/** @import { Choices, Surroundings } from "../board.js" */
/** @import { Target } from "../stage.js" */
/** @import { Advance, Token } from "./board.js" */
/** @import { Die } from "./die.js" */
import { button, html, put, svg } from "../../lib/dom.js";
import { shortcut } from "../../lib/keys.js";
import { _ } from "../../lib/words.js";
import { place, ring } from "../stage.js";

export const HOME = 57;
const SQUARE = 40;

/**
 * @param {Advance} advance
 * @param {string} colour
 */
export function trail({ from, path }, colour) {
  return svg("path", { class: `trail ${colour}`, d: `M${[from, ...path].join("L")}` });
}

/** @param {Advance} advance */
export function inWords({ start, end, captures }) {
  if (captures.length > 0) return _("Capture");
  if (start === 0) return _("Come out");
  return end === HOME ? _("Go home") : _("Move on");
}

/**
 * @param {Surroundings} page
 * @param {Die} die
 * @param {() => {tokens: Token[], isRollOffNext: boolean}} shown
 */
export function createChooser({ stage, controls, colours, play, roll, tell }, die, shown) {
  const tokens = () => shown().tokens;
  const preview = svg("g");
  stage.marks.append(preview);
  const caption = html("span", {}, _("Roll"));
  const dieButton = button({ class: "die-button", "data-focus": true }, roll, die.element, caption);
  const buttons = html("div", { class: "choices" });
  const panel = html("div", { class: "ludo-controls" }, dieButton, buttons);
  put(controls, panel);

  document.addEventListener("keydown", (event) => {
    const elsewhere = event.target instanceof Element && event.target.closest("input, dialog");
    if (!panel.isConnected || elsewhere || event.repeat) return;
    const key = shortcut(event);
    if (key === "r") roll();
    buttons.querySelectorAll("button")[Number(key) - 1]?.click();
  });

  /**
   * @param {Move<Advance>} move
   * @param {number} number
   * @param {number} seat
   */
  function choice({ notation, detail }, number, seat) {
    const pick = () => play(notation);
    /** @param {boolean} pointed */
    const point = (pointed) => put(preview, pointed && trail(detail, colours[seat]));
    const squares = html("small", {}, `${detail.start} → ${detail.end}`);
    const element = button(
      { "data-move": notation, "data-focus": true },
      pick,
      html("kbd", {}, String(number)),
      html("span", {}, inWords(detail), html("br"), squares),
    );
    for (const type of ["focus", "pointerenter"]) element.addEventListener(type, () => point(true));
    for (const type of ["blur", "pointerleave"]) element.addEventListener(type, () => point(false));

    const movers = tokens().filter((each) => each.seat === seat && each.progress === detail.start);
    const landing = detail.path[detail.path.length - 1];
    const captures = detail.captures.length > 0;
    const shapes = [
      ...movers.map(({ at, scale }) => ring(at, 20 * scale + 4, "movable")),
      ring(landing, captures ? 24 : 15, captures ? "landing captures" : "landing"),
      badge(movers[movers.length - 1], number),
    ];
    /** @type {Target[]} */
    const targets = movers.map(({ at }) => ({ at, reach: 40, pick, point }));
    return { element, shapes, targets, landing: { at: landing, reach: 22, pick, point } };
  }

  /**
   * A token's number, at its corner; in a crowd, on the side away from the others.
   * @param {Token} token
   * @param {number} number
   */
  function badge({ at: [x, y], scale }, number) {
    const crowded = scale < 0.9;
    /** @param {number} along */
    const outward = (along) =>
      along + (crowded ? 14 * Math.sign((along % SQUARE) - SQUARE / 2) : 0);
    const corner = crowded ? 0 : 16;
    const disc = svg("circle", { class: "badge-disc", cx: corner, cy: -corner, r: 10 });
    const text = svg("text", { class: "badge-text", x: corner, y: 4.5 - corner }, String(number));
    const element = svg("g", {}, disc, text);
    place(element, [outward(x), outward(y)], 1, -stage.facing);
    return element;
  }

  /**
   * @param {Token} token
   * @param {Choices<Advance>} choices
   */
  function whyNot(token, { seat, roll: mustRoll, stuck }) {
    if (mustRoll) return _("Roll the die first.");
    return token.seat === seat ? stuck[token.progress] : _("That token is not yours to move.");
  }

  const signs = svg("g", { "data-layer": "marks" });
  stage.pieces.after(signs);

  /** @param {Choices<Advance> | null} choices */
  return (choices) => {
    dieButton.classList.toggle("ready", Boolean(choices?.roll));
    dieButton.setAttribute("aria-disabled", String(!choices?.roll));
    put(preview);
    // The token that is furthest on comes first.
    const moves = [...(choices?.moves ?? [])].reverse();
    const offered = moves.map((move, at) => choice(move, at + 1, choices?.seat ?? 0));
    const why = _("First everyone rolls to see who starts. The highest goes first.");
    put(
      buttons,
      shown().isRollOffNext && html("p", {}, why),
      ...offered.map(({ element }) => element),
    );
    put(signs, ...offered.flatMap(({ shapes }) => shapes));
    if (!choices) return stage.offer([]);
    const movers = offered.flatMap(({ targets }) => targets);
    const landings = offered.map(({ landing }) => landing);
    /** @param {{at: Token["at"]}[]} others */
    const clearOf =
      (others) =>
      (/** @type {{at: Token["at"]}} */ { at }) =>
        others.every(({ at: [x, y] }) => Math.hypot(x - at[0], y - at[1]) > 30);
    const still = tokens()
      .filter(clearOf([...movers, ...landings]))
      .map((token) => ({
        at: token.at,
        reach: 22,
        pick: () => tell(whyNot(token, choices), true),
      }));
    stage.offer([...movers, ...landings.filter(clearOf(movers)), ...still]);
  };
}
