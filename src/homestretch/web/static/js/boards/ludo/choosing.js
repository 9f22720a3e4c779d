// Rolling, and picking a token: on the board, from the buttons, or by its number key.

/** @import { Move } from "../../lib/messages.js" */
/** @import { Choices, Surroundings } from "../board.js" */
/** @import { Point, Target } from "../stage.js" */
/** @import { Advance, Token } from "./board.js" */
/** @import { Tokens } from "./tokens.js" */
import { button, html, put, svg } from "../../lib/dom.js";
import { shortcut } from "../../lib/keys.js";
import { _ } from "../../lib/words.js";
import { place, ring } from "../stage.js";
import { HOME } from "./tokens.js";

/** A square and a half each way, which on the smallest phone is still wider than a thumb. */
const REACH = 60;

/**
 * @param {Advance} advance
 * @param {string} colour
 */
export function trail({ from, path }, colour) {
  return svg("path", { class: `trail ${colour}`, d: `M${[from, ...path].join("L")}` });
}

/** @param {Advance} advance */
function whatItDoes({ start, end, captures, shelters }) {
  if (captures.length > 0) return _("Capture");
  if (start === 0) return _("Come out");
  if (end === HOME) return _("Go home");
  return shelters ? _("To safety") : _("Move on");
}

/** @param {Advance} advance */
function whichToken({ start, ahead }) {
  if (start === 0) return _("new token");
  return [_("front token"), _("second token"), _("third token"), _("last token")][ahead];
}

/**
 * @param {Surroundings} page
 * @param {HTMLElement} panel
 * @param {Tokens} tokens
 */
export function createChooser({ stage, colours, play, roll, tell }, panel, tokens) {
  const [preview, halos] = [svg("g"), svg("g")];
  const signs = svg("g", { "data-layer": "marks" });
  stage.marks.append(halos, preview);
  stage.pieces.after(signs);
  const buttons = html("div", { class: "choices" });
  panel.append(buttons);
  /** In the order of their numbers. @type {Move<Advance>[]} */
  let moves = [];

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
    const [colour, isOnly] = [colours[seat], moves.length === 1];
    const pick = () => play(notation);
    /** @param {boolean} pointed */
    const point = (pointed) => put(preview, (pointed || isOnly) && trail(detail, colour));
    const element = button(
      { class: colour, "data-move": notation, "data-focus": true },
      pick,
      html("kbd", {}, String(number)),
      html("span", {}, whatItDoes(detail)),
      html("small", {}, isOnly ? _("your only move") : whichToken(detail)),
    );
    for (const type of ["focus", "pointerenter"]) element.addEventListener(type, () => point(true));
    for (const type of ["blur", "pointerleave"]) element.addEventListener(type, () => point(false));
    point(false);

    const own = tokens.all.filter((each) => each.seat === seat && each.progress === detail.start);
    // One token stands for a stack, but any in the yard may be the one that a player reaches for.
    const movers = detail.start === 0 ? own : own.slice(-1);
    const landing = detail.path[detail.path.length - 1];
    const captures = detail.captures.length > 0;
    halos.append(
      ...movers.map(({ at }) => ring(at, detail.start === 0 ? 29 : 23, `movable ${colour}`)),
      ring(landing, captures ? 26 : 15, `landing ${colour} ${captures ? "captures" : ""}`),
    );
    if (!isOnly) {
      const text = svg("text", { class: "landing-text", y: 6 }, String(number));
      place(text, landing, 1, -stage.facing);
      halos.append(text);
      signs.append(badge(detail.from, number));
    }
    /** @type {Target[]} */
    const targets = own.map(({ at }) => ({ at: stage.raised(at, 4), reach: REACH, pick, point }));
    return { element, movers, targets, landing: { at: landing, reach: 22, pick, point } };
  }

  /**
   * A token's number, at its foot.
   * @param {Point} at
   * @param {number} number
   */
  function badge(at, number) {
    const disc = svg("circle", { class: "badge-disc", cx: 13, cy: 12, r: 11 });
    const text = svg("text", { class: "badge-text", x: 13, y: 17.5 }, String(number));
    const element = svg("g", {}, disc, text);
    place(element, at, 1, -stage.facing);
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

  /**
   * @param {Choices<Advance> | null} choices
   * @param {boolean} isRollOff
   */
  function offer(choices, isRollOff) {
    for (const layer of [preview, halos, signs]) put(layer);
    // The token that is furthest on comes first.
    moves = [...(choices?.moves ?? [])].reverse();
    const offered = moves.map((move, at) => choice(move, at + 1, choices?.seat ?? 0));
    const why = _("First everyone rolls to see who starts. The highest goes first.");
    buttons.dataset.count = String(moves.length);
    put(buttons, isRollOff && choices && html("p", {}, why), ...offered.map((it) => it.element));
    tokens.show(
      tokens.all,
      offered.flatMap(({ movers }) => movers),
    );
    if (!choices) return stage.offer([]);
    const movers = offered.flatMap(({ targets }) => targets);
    const landings = offered.map(({ landing }) => landing);
    /** @type {(at: Point, others: Target[], room: number) => boolean} */
    const isClear = (at, others, room) =>
      others.every(({ at: [x, y] }) => Math.hypot(x - at[0], y - at[1]) > room);
    // A tap that strays onto a rival next door was meant for my own token.
    const still = tokens.all
      .filter(({ at, seat }) => isClear(at, movers, seat === choices.seat ? 30 : REACH))
      .filter(({ at }) => isClear(at, landings, 30))
      .map((token) => ({
        at: token.at,
        reach: 26,
        pick: () => tell(whyNot(token, choices), true),
      }));
    stage.offer([...movers, ...landings.filter(({ at }) => isClear(at, movers, 30)), ...still]);
  }

  /** @param {Move<Advance>} move */
  const numberOf = ({ notation }) => moves.findIndex((each) => each.notation === notation) + 1;

  /** @param {Move<Advance>} move by its number while it is on offer */
  function label(move) {
    const [number, { detail }] = [numberOf(move), move];
    if (number) return `${number} · ${whatItDoes(detail)}`;
    return detail.start === 0 ? whatItDoes(detail) : `${whatItDoes(detail)}: ${whichToken(detail)}`;
  }

  return { offer, label, numberOf };
}
