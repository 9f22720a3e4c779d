// One puzzle, on the real board. The server judges each move and answers it.

import { describePosition, mountBoard } from "../boards/board.js";
import { Motion } from "../boards/motion.js";
import { ring } from "../boards/stage.js";
import { fetchText, refusal } from "../lib/api.js";
import { bindDialogs } from "../lib/dialogs.js";
import { byId, find, html, mark, put, svg } from "../lib/dom.js";
import { fit } from "../lib/fit.js";
import { tell } from "../lib/hint.js";
/** @import { TableEvent } from "../lib/messages.js" */
/** @import { Step } from "./telling.js" */
import { link } from "../lib/site.js";
import { _ } from "../lib/words.js";
import { showFigures } from "./figures.js";
import { rated, record, results } from "./progress.js";
import { nextPuzzle, solversRating } from "./rating.js";
import { encouragement, judgement } from "./telling.js";

/** @typedef {{moves: string[], step: Step}} Played */

const PAUSE_IN_SOLUTION = 700;

const page = byId("puzzle");
const { game = "", id = "" } = page.dataset;
const askButton = find("#ask", HTMLButtonElement);
const revealButton = find("#reveal", HTMLButtonElement);
const motion = new Motion();
const rings = svg("g");
const isFirstAttempt = !results(game)[id];

/** @param {string[]} moves */
const ask = async (moves) => JSON.parse(await fetchText(`/puzzles/${game}/${id}`, { moves }));

async function begin() {
  /** @type {Step & {board: Parameters<typeof mountBoard>[2], colours: string[], names: string[]}} */
  const first = await ask([]);
  const { colours } = first;
  const seats = first.names.map((name) => ({ name }));
  const seat = first.turn?.seat ?? 0;
  /** The steps to the position that is shown. @type {Played[]} */
  let line = [{ moves: [], step: first }];
  let hintsGiven = 0;
  let isRevealed = false;
  let busy = Promise.resolve();

  const board = await mountBoard(game, byId("board"), first.board, seat, {
    controls: byId("controls"),
    colours,
    motion,
    tell,
    roll() {},
    play: (move) => perform(() => advance(move)),
    settle() {
      if (page.dataset.ready === undefined) motion.skip();
      return busy;
    },
  });
  board.stage.marks.append(rings);

  const here = () => line[line.length - 1];

  /**
   * @param {TableEvent} event
   * @param {TableEvent[]} soFar
   */
  function show(event, soFar) {
    board.note(event);
    board.show(event.position);
    describePosition(board, event.position, seats);
    // Only what is new is added, so that a screen reader does not read the rest again.
    const log = byId("moves");
    while (log.children.length > soFar.length) log.lastChild?.remove();
    for (const { seat, sentences } of soFar.slice(log.children.length))
      log.append(html("li", {}, mark(colours[seat ?? 0]), sentences.join(" ")));
  }

  /** @param {number} length */
  function backTo(length) {
    line = line.slice(0, length);
    const events = line.flatMap(({ step }) => step.events);
    show(events[events.length - 1], events);
  }

  /** @param {string} move */
  async function advance(move) {
    const moves = [...here().moves, move];
    /** @type {Step} */
    const step = await ask(moves);
    const events = line.flatMap((each) => each.step.events);
    line.push({ moves, step });
    if (!step.turn && !isRevealed) record(game, id, step.status === "solved" ? "solved" : "tried");
    for (const event of step.events) {
      await board.animate(event);
      events.push(event);
      show(event, events);
    }
    if (step.figures) {
      await motion.play(PAUSE_IN_SOLUTION);
      // The moves are compared in the position that they were open in.
      board.note({ ...first.events[0], kind: "undo" });
      show(first.events[0], events);
      showFigures(step.figures, board, seat);
    }
  }

  async function reveal() {
    record(game, id, "tried");
    isRevealed = true;
    backTo(1);
    for (const move of first.turn?.solution ?? []) {
      await motion.play(PAUSE_IN_SOLUTION);
      await advance(move);
    }
  }

  /**
   * Nothing can be chosen until the change has been shown.
   * @param {() => unknown} change
   */
  function perform(change) {
    if (page.dataset.ready === undefined) return;
    delete page.dataset.ready;
    const byKeys = document.activeElement?.matches(":focus-visible") ?? false;
    askButton.disabled = revealButton.disabled = true;
    byId("verdict").hidden = true;
    byId("controls").hidden = false;
    board.offer(null);
    board.sketch(null, seat);
    document.getElementById("figures")?.setAttribute("hidden", "");
    for (const element of [rings, byId("clue"), byId("hint"), byId("judgement")]) put(element);
    busy = (async () => {
      let trouble = "";
      try {
        await change();
      } catch (error) {
        trouble = refusal(error).message;
      }
      motion.skipping = false;
      present(byKeys);
      if (trouble) tell(trouble, true);
    })();
  }

  /** @param {boolean} byKeys */
  function present(byKeys) {
    const { step, moves } = here();
    hintsGiven = 0;
    askButton.disabled = !step.turn;
    revealButton.disabled = false;
    if (step.turn) {
      isRevealed = false;
      board.offer({ ...step.turn, roll: false });
      put(byId("clue"), moves.length > 0 && encouragement(step));
    } else {
      judge(step, isRevealed);
    }
    const next = step.turn ? "#controls [data-focus]:enabled" : "#verdict .primary";
    if (byKeys || !step.turn) find(next, HTMLElement).focus({ preventScroll: true });
    fit(byId("said"));
    page.dataset.ready = step.status;
  }

  askButton.addEventListener("click", () => {
    const hints = here().step.turn?.hints ?? [];
    record(game, id, "tried");
    hintsGiven += 1;
    const given = hints.slice(0, hintsGiven);
    const radius = board.stage.root.viewBox.baseVal.width / 20;
    put(byId("clue"), given.map(({ text }) => text).join(" "));
    fit(byId("said"));
    put(rings, ...given.map(({ at }) => at && ring(at, radius, "goal")));
  });
  revealButton.addEventListener("click", () => perform(reveal));
  byId("again").addEventListener("click", () =>
    perform(() => backTo(here().step.status === "solved" ? 1 : line.length - 1)),
  );
  backTo(1);
  present(false);
}

/**
 * @param {Step} step
 * @param {boolean} isRevealed
 */
function judge(step, isRevealed) {
  const isWon = step.status === "solved";
  const solved = isWon && !isRevealed;
  const all = results(game);
  put(byId("judgement"), judgement(step, isRevealed, all[id] === "helped"));
  byId("judgement").classList.toggle("wrong", !isWon);
  put(byId("again"), isWon ? _("Start again") : _("Try again"));
  // With the figures shown, nothing is left to find.
  const isSpent = solved || Boolean(step.figures);
  byId("again").classList.toggle("primary", !isSpent);
  byId("onward").classList.toggle("primary", isSpent);
  const rating = solversRating(rated, all);
  const change = isFirstAttempt ? rating - solversRating(rated, { ...all, [id]: undefined }) : 0;
  const moved = change !== 0 && ` (${change > 0 ? "+" : "−"}${Math.abs(change)})`;
  put(byId("rating"), _("Your rating: {rating}", { rating }), moved);
  const next = nextPuzzle(rated, all, id);
  if (!next) put(byId("onward"), _("All puzzles"));
  byId("onward").setAttribute("href", link(next ? `/puzzles/${game}/${next}` : `/puzzles/${game}`));
  byId("controls").hidden = true;
  byId("verdict").hidden = false;
  if (solved) motion.sound("win");
}

bindDialogs({});
begin().catch((error) => tell(refusal(error).message, true));
