// Who is at the table, each at their own corner of the board.

/** @import { Seat, Table } from "../lib/messages.js" */
import { byId, find, html, mark, put, redraw, svg } from "../lib/dom.js";
import { face } from "../lib/faces.js";
import { fit, overflows } from "../lib/fit.js";
import { settings } from "../lib/settings.js";
import { _, botName, howResigned } from "../lib/words.js";

const CLOCKWISE = ["bottom-left", "top-left", "top-right", "bottom-right"];
const BUBBLE_TIME = 4500;

const elements = [...byId("seats").querySelectorAll("li")];
let pieces = 0;

/** @type {(seat: number, name: string) => HTMLElement} */
export const partOfSeat = (seat, name) => find(`.${name}`, HTMLElement, elements[seat]);

/** @type {(seat: number) => HTMLElement | null} */
export const dieSlot = (seat) => elements[seat].querySelector(".die-slot");

/** @param {number | null} seat */
export const isFar = (seat) => seat !== null && /^top/.test(elements[seat].dataset.corner ?? "");

/** @param {Seat[]} seats */
export const areInTeams = (seats) => new Set(seats.map(({ team }) => team)).size < seats.length;

/**
 * @param {{facing: number[], corner?: string, pieces?: number}} geometry
 * @param {number} side the seat that the board is turned for
 */
export function arrangeSeats({ facing, corner = CLOCKWISE[0], pieces: each = 0 }, side) {
  pieces = each;
  for (const [seat, element] of elements.entries()) {
    const quarters = Math.round((facing[side] - facing[seat]) / 90) + CLOCKWISE.indexOf(corner);
    element.dataset.corner = CLOCKWISE.at(quarters % 4);
  }
}

/**
 * @param {Seat} seat
 * @param {boolean} isShared whether several people play at this screen
 * @param {string} [rating]
 */
function condition(seat, isShared, rating) {
  if (seat.resigned) return howResigned(seat);
  if (seat.bot) return botName(seat.bot);
  if (seat.open) return _("Open seat");
  if (seat.invited) return _("Invited");
  if (seat.away) return _("Bot stands in");
  if (seat.mine && isShared) return _("Plays here");
  if (seat.mine) return rating ? `${_("You")} · ${rating}` : _("You");
  return seat.connected ? rating || _("Online") : _("Not connected");
}

/** @param {number} count how many pieces are home */
function progress(count) {
  const share = 100 / pieces;
  const arcs = Array.from({ length: pieces }, (_piece, at) =>
    svg("circle", {
      class: at < count && "in",
      r: 18.3,
      pathLength: 100,
      "stroke-dasharray": `${share - 3} 100`,
      transform: `rotate(${3.6 * (at * share + 1.5) - 90})`,
    }),
  );
  const label = _("{count} home", { count });
  const attributes = { viewBox: "-20 -20 40 40", role: "img", "aria-label": label };
  return svg("svg", { class: "progress", ...attributes }, ...arcs);
}

/** @type {(attributes: Record<string, string | number>, label: string, text: string) => Node} */
const badge = (attributes, label, text) =>
  html("span", { ...attributes, role: "img", "aria-label": label }, text);

/**
 * By seat, for those who have one. Partners get theirs only at the end.
 * @param {Table} table
 * @param {number[]} finished in the order that they came home
 * @param {boolean} isOver
 */
function placesOf({ seats, outcome }, finished, isOver) {
  if (isOver) return (outcome?.winners.length && outcome.places) || [];
  const ranked = areInTeams(seats) ? [] : finished.filter((seat) => !seats[seat].resigned);
  return seats.map((_seat, number) => ranked.indexOf(number) + 1);
}

/**
 * @param {Table} table
 * @param {number | null} active whose turn is being shown
 * @param {{home?: number[], finished?: number[]} | null} position as it is shown
 * @param {boolean} isOver
 * @param {string[]} ratings by seat
 */
export function showSeats(table, active, position, isOver, ratings) {
  const { seats, spectators, maker } = table;
  const places = placesOf(table, position?.finished ?? [], isOver);
  const held = seats.filter(({ mine }) => mine).length;
  for (const [number, seat] of seats.entries()) {
    const element = elements[number];
    const isAbsent = seat.resigned || seat.away || !(seat.connected || seat.bot || seat.open);
    // A maker with no seat has put this screen down as everyone's board.
    const isHere = seat.mine || (maker && held === 0);
    const looks = [seat.open && "open", isAbsent && "absent", isHere && "here"];
    element.className = ["seat", seat.colour, ...looks].filter(Boolean).join(" ");
    if (number === active) element.setAttribute("aria-current", "true");
    else element.removeAttribute("aria-current");

    const [count, place] = [position?.home?.[number] ?? 0, places[number]];
    const team = areInTeams(seats) && seat.team + 1;
    redraw(partOfSeat(number, "likeness"), [seat, count, place, pieces], () => [
      face(seat),
      pieces > 0 && progress(count),
      team !== false &&
        badge({ class: "team" }, _("Team {number}", { number: team }), String(team)),
      place > 0 &&
        badge({ class: "medal", "data-place": place }, _("Place {place}", { place }), `${place}`),
    ]);
    const who = partOfSeat(number, "who");
    redraw(who, [seat, held, ratings[number]], () => [
      html("b", {}, html("bdi", {}, seat.name)),
      html("small", {}, mark(seat.colour), condition(seat, held > 1, ratings[number])),
    ]);
    fit(who);
  }
  byId("seats").classList.toggle("lies-flat", settings.flat);
  document.body.classList.toggle(
    "in-company",
    seats.some(({ mine, bot }) => !mine && !bot),
  );
  put(byId("spectators"), spectators > 0 && _("Watching: {count}", { count: spectators }));
}

/**
 * Show at a seat what its player has just said. The chat has it for screen readers.
 * @param {number} seat
 * @param {Node} words
 */
export function showBubble(seat, words) {
  const bubble = html("div", { class: "bubble", "aria-hidden": "true" }, words);
  elements[seat].querySelector(".bubble")?.remove();
  elements[seat].append(bubble);
  fit(bubble);
  // The rest of a long message is in the chat.
  let letters = [...(words.textContent ?? "")];
  while (words instanceof HTMLElement && letters.length > 1 && overflows(bubble)) {
    letters = letters.slice(0, letters.length * 0.85);
    put(words, `${letters.join("").trimEnd()}…`);
  }
  setTimeout(() => bubble.remove(), BUBBLE_TIME);
}

export function clearBubbles() {
  for (const element of elements) element.querySelector(".bubble")?.remove();
}
