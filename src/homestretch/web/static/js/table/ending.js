// The end of a game: the result, the check of the dice, and what to do next.
// What has to be fetched has its place from the start, so that nothing moves when it comes.

import { verdict } from "../dice/panel.js";
import { refusal } from "../lib/api.js";
import { button, byId, find, html, icon, mark, put, redraw, toast } from "../lib/dom.js";
import { face } from "../lib/faces.js";
/** @import { Figure, Highlights, RatedGame, Table } from "../lib/messages.js" */
/** @import { Award, Standing } from "./result.js" */
/** @import { Act } from "./transport.js" */
import { link } from "../lib/site.js";
import { _, botName, howResigned } from "../lib/words.js";
import { awaitNextGame } from "../tournament/arriving.js";
import { nextLevel } from "./next-level.js";
import { loadArtwork, sharePicture } from "./picture.js";
import { awards, explanation, figuresOf, headline, scoreTitle, standings } from "./result.js";
import { transport } from "./transport.js";

const POLL = 700;
const LONG_HEADLINE = 22;

const parts = {
  result: html("div"),
  awards: html("div", { class: "awards" }),
  fairness: html("details", { class: "fairness" }),
  next: html("div", { class: "next" }),
};
/** @type {{table: Table, act: Act}} */
let shown;
/** @type {Figure[]} */
let figures = [];
/** @type {RatedGame[]} */
let ratings = [];
/** @type {Highlights | null} */
let highlights = null;
/** @type {ReturnType<typeof loadArtwork> | undefined} */
let artwork;

/**
 * @param {Table} table
 * @param {Act} act
 */
export function showEnding(table, act) {
  if (!table.outcome) return;
  const isFirst = !shown;
  shown = { table, act };
  const hasResult = Boolean(table.outcome.places);
  if (isFirst) {
    const fairness = table.position && parts.fairness;
    const advice = hasResult && nextLevel(table);
    const story = [parts.result, advice, hasResult && parts.awards, fairness, links()];
    put(byId("ending"), html("div", { class: "outcome" }, ...story), parts.next);
    if (fairness) checkDice();
    if (hasResult) fetchResult();
    if (table.tournament && table.seats.some(({ mine }) => mine)) awaitNextGame(true);
  }
  // Erasing a player changes a name even now.
  const holders = table.seats.map(({ name, face }) => [name, face]);
  redraw(parts.result, [holders, figures, ratings], () => result(table));
  const earned = highlights && awards(table, highlights);
  if (earned) redraw(parts.awards, holders, () => awardTiles(earned));
  if (earned) fitNames();
  const canRematch = table.can.some(({ kind }) => kind === "rematch");
  redraw(parts.next, [table.rematch, canRematch], () => next(table, canRematch));
}

const refresh = () => showEnding(shown.table, shown.act);

/** @param {Table} table */
function result(table) {
  const rows = standings(table);
  const winners = rows.filter(({ won }) => won).map(({ seat }) => face(seat));
  const about = [explanation(table), scoreTitle(table)].filter(Boolean).join(" ");
  return [
    html(
      "header",
      { class: headline(table).length > LONG_HEADLINE && "long" },
      winners.length > 0 && html("div", { class: "winners" }, ...winners),
      html(
        "div",
        {},
        html("h2", {}, headline(table)),
        about && html("small", { class: "how" }, about),
      ),
    ),
    html("ol", { class: "places" }, ...rows.map(row)),
  ];
}

/** @param {Standing} standing */
function row({ number, seat, place, won, wins }) {
  const note = seat.resigned ? howResigned(seat) : seat.bot && botName(seat.bot);
  const counts = figuresOf(figures, number).map(({ label, value }) =>
    html("span", {}, `${label} `, html("b", {}, value), " "),
  );
  return html(
    "li",
    { class: `${seat.colour} ${won ? "won" : ""}` },
    html("span", { class: "placed" }, face(seat), place && html("b", { class: "place" }, place)),
    html(
      "div",
      {},
      html("p", {}, html("bdi", {}, seat.name), " ", note && html("small", {}, note)),
      place && html("small", { class: "figures" }, ...counts),
    ),
    place && shown.table.rated && ratingChange(ratings.find((each) => each.seat === number)),
    wins !== undefined &&
      html("p", { class: "wins" }, html("b", {}, String(wins)), " ", html("span", {}, _("Wins"))),
  );
}

/** @param {RatedGame} [game] */
function ratingChange(game) {
  if (!game) return html("p", { class: "rating" });
  const { rating, uncertain, change } = game;
  const label = uncertain ? _("Rating, still uncertain") : _("Rating");
  const [sign, look] = change < 0 ? ["−", "loss"] : [change > 0 ? "+" : "±", "gain"];
  return html(
    "p",
    { class: "rating" },
    html("span", { class: "unseen" }, `${label} `),
    html("b", {}, `${rating}${uncertain ? "?" : ""} `),
    html("small", { class: look }, `${sign}${Math.abs(change)}`),
  );
}

/** @param {Award[]} earned */
function awardTiles(earned) {
  if (earned.length === 0) return [html("p", {}, _("Nothing in this game stands out."))];
  return earned.map(({ title, seat, detail, move }) => {
    const content = [
      html("b", {}, title),
      html("span", { title: seat.name }, face(seat), html("bdi", {}, seat.name)),
      html("small", {}, detail),
    ];
    const href = link(`/replays/${shown.table.id}#${move}`);
    return move ? html("a", { href }, ...content) : html("div", {}, ...content);
  });
}

/** Where a name is too long for its tile, the face and its colour say who it is. */
function fitNames() {
  for (const name of parts.awards.querySelectorAll("bdi")) {
    name.classList.remove("unseen");
    name.classList.toggle("unseen", name.scrollWidth > name.clientWidth);
  }
}

new ResizeObserver(fitNames).observe(parts.awards);

async function fetchResult() {
  const words = html("p", {}, _("Going through the game…"));
  const bar = html("progress", { "aria-label": _("Review") });
  put(parts.awards, html("div", { class: "pending" }, words, bar));
  try {
    if (shown.table.rated) ratings = await transport.ratings();
    figures = await transport.figures();
    refresh();
    artwork ??= loadArtwork();
    // It is tried again when the picture is asked for.
    artwork.catch(() => {});
    for (;;) {
      const { review, progress, warming_up } = await transport.review();
      if (review) {
        highlights = review.highlights;
        return refresh();
      }
      put(words, warming_up ? _("The engine is warming up…") : _("Going through the game…"));
      if (!warming_up) bar.value = progress;
      await new Promise((resume) => setTimeout(resume, POLL));
    }
  } catch (error) {
    put(words, refusal(error).message);
    bar.replaceWith(button({}, fetchResult, _("Try again")));
  }
}

async function checkDice() {
  const summary = html("summary", {}, _("Checking fairness…"));
  put(parts.fairness, summary);
  try {
    const found = verdict(shown.table, await transport.dice());
    const grade = found.dataset.verdict ?? "";
    const gist = new Map([
      ["fair", _("Fairness: checked")],
      ["partial", _("Fairness: partly checked")],
      ["none", _("Fairness: nothing to check")],
      ["failed", _("Fairness: the check failed")],
    ]);
    put(summary, gist.get(grade));
    parts.fairness.classList.add(grade);
    parts.fairness.append(found);
    parts.fairness.open ||= grade === "failed" || Boolean(shown.table.foreseeable);
  } catch (error) {
    put(summary, _("Fairness: not checked"));
    const again = button({}, checkDice, _("Try again"));
    parts.fairness.append(html("p", {}, refusal(error).message, " ", again));
  }
}

function links() {
  const record = { class: "quiet button", href: link(transport.recordUrl), download: true };
  return html(
    "div",
    { class: "links" },
    shown.table.position && html("a", record, icon("download"), _("Record")),
    html("a", { class: "quiet button", href: link("/") }, _("Home")),
  );
}

/**
 * @param {Table} table
 * @param {boolean} canRematch
 */
function next({ id, rematch, position, outcome, tournament }, canRematch) {
  return [
    tournament &&
      html("a", { class: "primary button", href: `/tournaments/${tournament}` }, _("Standings")),
    canRematch && button({ class: "primary", "data-guard": true }, playAgain, _("Play again")),
    rematch &&
      html(
        "a",
        { class: "primary button", href: link(`/tables/${rematch}`) },
        _("Go to the rematch"),
      ),
    position && html("a", { class: "button", href: link(`/replays/${id}`) }, _("Review")),
    outcome?.places && button({}, share, _("Share picture")),
  ];
}

async function playAgain() {
  const after = await shown.act({ kind: "rematch" });
  if (after?.rematch) location.assign(link(`/tables/${after.rematch}`));
}

async function share() {
  const { table } = shown;
  try {
    const loaded = await (artwork?.catch(loadArtwork) ?? loadArtwork());
    await sharePicture(loaded, table, figures, highlights ? awards(table, highlights) : []);
  } catch {
    toast(_("The picture could not be made. Try again."));
  }
}

/** @param {string[]} colours of the winners */
export function throwConfetti(colours) {
  const stage = find(".stage", HTMLElement);
  const shower = html("div", { class: "confetti" });
  stage.append(shower);
  const falls = Array.from({ length: 60 }, (_scrap, count) => {
    const scrap = shower.appendChild(mark(colours[count % colours.length]));
    scrap.style.left = `${Math.random() * 100}%`;
    const drift = `${(Math.random() - 0.5) * 160}px ${stage.clientHeight + 40}px`;
    const timing = {
      duration: 1400 + Math.random() * 1200,
      delay: Math.random() * 700,
      easing: "ease-in",
    };
    return scrap.animate({ translate: drift, rotate: `${Math.random() * 900}deg` }, timing)
      .finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
