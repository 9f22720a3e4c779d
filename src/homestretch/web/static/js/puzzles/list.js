// The list of puzzles, marked with the solver's progress.

/** @import { Result } from "./progress.js" */
import { byId, find, put } from "../lib/dom.js";
import { link as address } from "../lib/site.js";
import { _ } from "../lib/words.js";
import { isDone, rated, results } from "./progress.js";
import { nextPuzzle, solversRating } from "./rating.js";

const game = byId("puzzles").dataset.game ?? "";

/** @param {Result | undefined} result */
function inWords(result) {
  if (!isDone(result)) return "";
  return result === "solved" ? _("Solved") : _("Solved with help");
}

/** @param {ParentNode} within */
const linksIn = (within) =>
  [...within.querySelectorAll("a")].filter((link) => link.dataset.id && !link.closest("[hidden]"));

function mark() {
  const all = results(game);
  /** @param {HTMLElement} element */
  const resultOf = (element) => all[element.dataset.id ?? ""];
  /** @param {HTMLElement[]} links */
  const tally = (links) => ({ at: links.map(resultOf).filter(isDone).length, of: links.length });

  const retired = [...byId("retired").querySelectorAll("li")];
  for (const item of retired) item.hidden = !resultOf(find("a", HTMLElement, item));
  byId("retired").hidden = retired.every(({ hidden }) => hidden);

  const links = linksIn(document);
  for (const link of links) {
    link.dataset.result = resultOf(link) ?? "";
    put(find(".unseen span", HTMLElement, link), inWords(resultOf(link)));
  }
  for (const grade of document.querySelectorAll(".grade")) {
    put(find("h2 small", HTMLElement, grade), _("{at} of {of}", tally(linksIn(grade))));
  }
  const { at, of } = tally(links);
  put(byId("tally"), _("Solved: {at} of {of}", { at, of }));
  Object.assign(find("progress", HTMLProgressElement), { max: of, value: at });

  const today = byId("today-result");
  put(today, inWords(resultOf(today)));
  today.hidden = !isDone(resultOf(today));

  put(byId("rating"), _("Your rating: {rating}", { rating: solversRating(rated, all) }));
  const next = nextPuzzle(rated, all);
  byId("onward").hidden = !next;
  if (next) byId("onward").setAttribute("href", address(`/puzzles/${game}/${next}`));
}

// The Back button may bring the page back as it was left.
addEventListener("pageshow", mark);
addEventListener("storage", mark);
mark();
