// The review: waiting for it, and then luck, skill and the turning points.

/** @import { Replay, Review } from "../lib/messages.js" */
/** @import { Place } from "./viewer.js" */
import { call, refusal } from "../lib/api.js";
import { button, byId, html, mark, markStep, put } from "../lib/dom.js";
import { _, percent } from "../lib/words.js";
import { gradeName, headline, points, SIGNS, skillName } from "./chances.js";
import { drawGraph } from "./graph.js";

const POLL = 350;
const SHOWN = 5;

/**
 * Shows progress meanwhile. After a failure, it waits for the reader to try again.
 * @param {Replay} replay
 * @returns {Promise<Review>}
 */
export async function awaitReview({ id, line }) {
  const bar = html("progress", { "aria-label": _("Review") });
  const words = html("p", { role: "status" });
  for (put(byId("review"), words, bar); ; ) {
    try {
      const { review, progress, warming_up } = await call(`replays/${id}/review?line=${line}`, {});
      if (review) return review;
      if (!warming_up) bar.value = progress;
      const now = warming_up ? _("The engine is warming up…") : _("Going through the game…");
      if (words.textContent !== now) put(words, now);
      // On a phone, the review's own panel is out of sight.
      const share = warming_up ? "" : ` ${percent(progress, 0)}`;
      put(byId("graph"), html("p", { "aria-hidden": "true" }, now, share));
      await new Promise((resume) => setTimeout(resume, POLL));
    } catch (error) {
      const reason = html("p", { role: "alert" }, refusal(error).message);
      put(byId("graph"), html("p", { "aria-hidden": "true" }, reason.textContent));
      await new Promise((again) =>
        put(
          byId("review"),
          reason,
          html(
            "div",
            {},
            button({}, () => again(0), _("Try again")),
          ),
        ),
      );
      put(byId("review"), words, bar);
    }
  }
}

/**
 * @param {Replay} replay
 * @param {Review} review
 * @param {boolean} hasDice
 */
function accounts({ seats, hinted }, review, hasDice) {
  const luck = hasDice ? [_("Own rolls"), _("Others’ rolls")] : [];
  const headings = [...luck, _("Given away"), _("Best moves")];
  const rows = review.accounts.map((account, seat) => {
    const cells = [
      ...(hasDice ? [points(account.luck), points(account.others_luck)] : []),
      points(account.loss, "never"),
      `${account.best_choices}/${account.choices}`,
    ];
    const { colour, name } = seats[seat];
    const helped = hinted.includes(seat) && html("small", {}, _("with hints"));
    // A name has a line to itself, as a long one would leave the figures no room.
    const { skill } = account;
    const grade =
      skill && html("span", { class: "grade", "data-skill": skill.grade }, skillName(skill.grade));
    const who = [mark(colour), html("bdi", {}, name), " ", helped, " ", grade];
    return html(
      "tbody",
      {},
      html("tr", {}, html("th", { scope: "rowgroup", colspan: cells.length }, ...who)),
      html("tr", {}, ...cells.map((cell) => html("td", {}, cell))),
    );
  });
  const top = headings.map((heading) => html("th", { scope: "col" }, heading));
  const notes = [
    _("A point is one percent of the chance of winning."),
    review.accounts.some(({ skill }) => skill) &&
      _("A grade sets what was given away against what was at stake, on a scale of the bots."),
    review.verdicts.some(({ by }) => by && by !== "hint") &&
      _("Moves that someone else made for a seat are left out."),
  ];
  return html(
    "table",
    { class: "accounts" },
    html("caption", {}, notes.filter(Boolean).join(" ")),
    html("thead", {}, html("tr", {}, ...top)),
    ...rows,
  );
}

/**
 * @param {Replay} replay
 * @param {Review} review
 * @param {boolean} hasDice
 * @param {number | null} own the reader's seat
 * @param {(place: Place) => void} go
 */
export function showReport(replay, review, hasDice, own, go) {
  const { seats, steps } = replay;
  const upshot = own === null ? null : headline(review.accounts[own], seats[own].name, hasDice);
  let followed = own;

  /** @param {number} number */
  const isFollowed = (number) => followed === null || steps[number - 1].seat === followed;

  /** @param {number} number */
  function pick(number) {
    const { choice } = review.verdicts[number - 1];
    go({ number, sketch: choice ? "best" : null });
    // Beside a mistake's lines, the board stays in sight by itself.
    if (!choice?.line.length) byId("seats").scrollIntoView({ block: "nearest" });
  }

  /** Every slip or worse of whoever is followed. */
  const mistakes = () =>
    review.verdicts
      .flatMap(({ choice }, at) => (SIGNS.has(choice?.grade ?? "") ? [at + 1] : []))
      .filter(isFollowed);

  /** @param {number} number */
  function entry(number) {
    const { choice, luck } = review.verdicts[number - 1];
    const { seat, sentences } = steps[number - 1];
    const badge = choice
      ? html(
          "span",
          { class: `grade ${choice.grade}` },
          `${gradeName(choice.grade)} ${points(choice.chance - choice.best_chance)}`,
        )
      : html("span", { class: "grade" }, points(luck ?? 0));
    const title = _("Move {number}, {name}", { number, name: seats[seat].name });
    const head = html("span", {}, mark(seats[seat].colour), html("b", {}, title), badge);
    const why = html("small", {}, sentences.join(" "));
    const show = () => pick(number);
    const retry = () => go({ number, sketch: "try" });
    const again = {
      class: "again",
      "data-try": number,
      "aria-label": `${_("Try again")}: ${title}`,
    };
    return html(
      "li",
      {},
      button({ "data-point": number }, show, head, why),
      choice?.line[0] && button(again, retry, _("Try again")),
    );
  }

  /** @param {number} after a move's number */
  const mistakeAfter = (after) =>
    mistakes().find((number) => number > after && review.verdicts[number - 1].choice?.line[0]);

  function tryAll() {
    const number = mistakeAfter(0);
    if (!number) return false;
    const begin = () => go({ number, sketch: "try" });
    return html(
      "div",
      { class: "next-steps try-all" },
      button({}, begin, _("Try each mistake again")),
    );
  }

  const [list, learning] = [html("ol", { class: "points" }), html("div")];
  function showPoints() {
    const numbers = review.turning_points
      .filter(isFollowed)
      .slice(0, SHOWN)
      .sort((one, other) => one - other);
    const none = numbers.length === 0 && html("li", {}, _("No move gave much away."));
    put(list, ...numbers.map(entry), none);
    put(learning, tryAll());
    drawGraph(replay, review, numbers, pick);
    byId("mistake").toggleAttribute("disabled", mistakes().length === 0);
  }

  const whose = html(
    "select",
    { "aria-label": _("Whose turning points") },
    html("option", { value: "" }, _("Everyone")),
    ...seats.map(({ name }, seat) => html("option", { value: seat, selected: seat === own }, name)),
  );
  whose.addEventListener("change", () => {
    followed = whose.value ? Number(whose.value) : null;
    showPoints();
  });
  showPoints();
  const rolls = [...review.big_rolls].sort((one, other) => one - other).map(entry);
  put(
    byId("review"),
    upshot && html("p", { class: "headline" }, upshot),
    accounts(replay, review, hasDice),
    html("header", {}, html("h2", {}, _("Turning points")), whose),
    learning,
    list,
    rolls.length > 0 && html("h2", {}, _("The rolls that mattered most")),
    rolls.length > 0 && html("ol", { class: "points" }, ...rolls),
  );
  return {
    upshot,
    tryAll,
    mistakeAfter,
    /** @param {number} after a move's number. After the last mistake comes the first again. */
    nextMistake(after) {
      const all = mistakes();
      if (all.length > 0) pick(all.find((number) => number > after) ?? all[0]);
    },
  };
}

/** @param {number} number of the move on show */
export function markPoint(number) {
  for (const point of document.querySelectorAll("[data-point]")) {
    markStep(point, point.getAttribute("data-point") === String(number));
  }
}
