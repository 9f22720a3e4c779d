// Each side's chance of winning through the game.

/** @import { Replay, Review } from "../lib/messages.js" */
import { byId, html, mark, put, svg } from "../lib/dom.js";
import { _, percent } from "../lib/words.js";

/**
 * @param {Replay} replay
 * @param {Review} review
 * @param {number[]} marked the numbers of the moves to point out
 * @param {(number: number) => void} pick
 */
export function drawGraph({ seats, teams, steps }, { verdicts }, marked, pick) {
  if (verdicts.length === 0) return put(byId("graph"));
  const leaders = [...seats.keys()].filter((seat) => teams.indexOf(teams[seat]) === seat);
  // One's own line is drawn last, over the others.
  leaders.sort((one, other) => Number(seats[one].mine) - Number(seats[other].mine));
  const lines = leaders.map((seat) => {
    const heights = [verdicts[0], ...verdicts].map(({ wins }) => 100 - 100 * wins[seat]);
    const along = heights.map((y, x) => `${x},${y.toFixed(1)}`).join(" ");
    return svg("polyline", { class: seats[seat].colour, points: along });
  });
  const plot = svg(
    "svg",
    {
      viewBox: `0 0 ${steps.length} 100`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": _("Each player’s chance of winning through the game"),
    },
    svg("path", { class: "rule", d: [0, 50, 100].map((y) => `M0 ${y}H${steps.length}`).join("") }),
    ...lines,
  );
  /**
   * @param {number} seat
   * @param {number} number
   */
  const pin = (seat, number) => {
    const element = html("span", { class: "pin" }, mark(seats[seat].colour));
    element.style.left = `${(100 * number) / steps.length}%`;
    element.style.bottom = `${100 * verdicts[number - 1].wins[seat]}%`;
    element.addEventListener("click", () => pick(number));
    return element;
  };
  put(
    byId("graph"),
    plot,
    html("small", { "aria-hidden": "true" }, percent(1, 0)),
    ...marked.map((number) => pin(steps[number - 1].seat, number)),
  );
}
