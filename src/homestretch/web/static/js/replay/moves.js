// The list of moves, a line to a turn, each move a link.

/** @import { Replay, Review } from "../lib/messages.js" */
import { byId, html, mark } from "../lib/dom.js";
import { gradeName, SIGNS } from "./chances.js";

/**
 * @param {Replay} replay
 * @param {Review | null} review
 */
export function listMoves({ steps, seats, ending }, review) {
  const list = byId("moves");
  list.replaceChildren();
  let turn = html("li");
  for (const [at, { seat, kind, move, sentences }] of steps.entries()) {
    if (seat !== steps[at - 1]?.seat) {
      const number = html("small", {}, `${at + 1}.`);
      turn = list.appendChild(html("li", {}, number, mark(seats[seat].colour)));
    }
    const grade = review?.verdicts[at].choice?.grade ?? "";
    const sign = SIGNS.get(grade);
    const title = [...sentences, sign && gradeName(grade)].filter(Boolean).join(" ");
    const attributes = { href: `#${at + 1}`, class: `${kind} ${sign ? grade : ""}`, title };
    turn.append(html("a", { ...attributes, tabindex: -1 }, move, sign));
  }
  list.append(...ending.map((sentence) => html("li", {}, sentence)));
}

/**
 * Only the current move is a stop for the Tab key, as the arrow keys go through the rest.
 * @param {number} number
 */
export function markMove(number) {
  const list = byId("moves");
  const hadFocus = list.contains(document.activeElement);
  for (const link of list.querySelectorAll("[tabindex='0']")) {
    link.removeAttribute("aria-current");
    link.setAttribute("tabindex", "-1");
  }
  const link = list.querySelector(`[href="#${Math.max(1, number)}"]`);
  if (!(link instanceof HTMLElement)) return;
  link.tabIndex = 0;
  if (number > 0) link.setAttribute("aria-current", "step");
  if (hadFocus) link.focus({ preventScroll: true });
  // Not scrollIntoView, which would take the board off a phone's screen.
  const top = link.offsetTop - list.scrollTop;
  if (top < 0 || top > list.clientHeight - link.offsetHeight) {
    list.scrollTop = link.offsetTop - list.clientHeight / 2;
  }
}
