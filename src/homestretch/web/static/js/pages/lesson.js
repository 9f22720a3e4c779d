// A game's lesson: one position at a time, played on the real board.

/** @import { Move, TableEvent } from "../lib/messages.js" */
import { mountBoard } from "../boards/board.js";
import { Motion } from "../boards/motion.js";
import { ring } from "../boards/stage.js";
import { fetchText, refusal } from "../lib/api.js";
import { byId, find, markStep, put } from "../lib/dom.js";
import { tell } from "../lib/hint.js";
import { recall, remember } from "../lib/storage.js";
import { _ } from "../lib/words.js";

/**
 * @typedef {object} Step
 * @property {Parameters<typeof mountBoard>[2]} board
 * @property {string[]} colours
 * @property {any} position
 * @property {TableEvent | null} roll
 * @property {Record<string, string>} stuck
 * @property {(Move & {solves: boolean, event: TableEvent})[]} moves
 */

const page = byId("lesson");
const game = page.dataset.game ?? "";
const links = [...page.querySelectorAll("nav a")];
/** The current step's. An older step that is still animating sees that it has been left. */
let motion = new Motion();

const wanted = () => Math.min(links.length, Math.max(1, parseInt(location.hash.slice(1), 10) || 1));

/** @returns {number[]} */
const solvedSteps = () => recall(`lesson.${game}`) ?? [];

function markSolved() {
  for (const number of solvedSteps()) links[number - 1]?.classList.add("solved");
}

async function begin() {
  const number = wanted();
  motion.skip();
  const ours = new Motion();
  motion = ours;
  delete page.dataset.ready;
  try {
    const step = JSON.parse(await fetchText(`/learn/${game}/${number}.json`));
    if (motion === ours) await teach(number, step, ours);
  } catch (error) {
    tell(refusal(error).message, true);
  }
}

/**
 * @param {number} number
 * @param {Step} step
 * @param {Motion} ours
 */
async function teach(number, { board: drawing, colours, position, roll, stuck, moves }, ours) {
  let mustRoll = Boolean(roll);
  let playing = Promise.resolve();

  /** @param {TableEvent} event */
  async function show(event) {
    board.offer(null);
    await board.animate(event);
    ours.skipping = false;
    if (motion !== ours) return false;
    board.note(event);
    board.show(event.position);
    tell(event.sentences.join(" "));
    return true;
  }

  const board = await mountBoard(game, byId("board"), drawing, 0, {
    controls: byId("controls"),
    colours,
    motion: ours,
    tell,
    settle: () => playing,
    roll() {
      if (!roll || !mustRoll) return;
      mustRoll = false;
      playing = show(roll).then((here) => (here ? board.offer(choices()) : undefined));
    },
    async play(notation) {
      const move = moves.find((each) => each.notation === notation);
      if (move && (await show(move.event))) judge(number, move.solves);
    },
  });
  const choices = () => ({ seat: 0, roll: mustRoll, moves: mustRoll ? [] : moves, stuck });

  const cameByButton = byId("verdict").contains(document.activeElement);
  for (const [at, link] of links.entries()) {
    markStep(link, at + 1 === number);
    find(`[data-step="${at + 1}"]`, HTMLElement).hidden = at + 1 !== number;
  }
  byId("controls").hidden = false;
  byId("verdict").hidden = true;
  tell("");
  board.show(position);
  const goals = moves.filter(({ solves }) => solves).map(board.destination);
  if (new Set(goals.map(String)).size === 1)
    board.stage.marks.append(ring(goals[0], board.stage.root.viewBox.baseVal.width / 23, "goal"));
  board.offer(choices());
  if (cameByButton) find(`[data-step="${number}"] h2`, HTMLElement).focus();
  page.dataset.ready = String(number);
}

/**
 * @param {number} number
 * @param {boolean} solved
 */
function judge(number, solved) {
  const isLast = number === links.length;
  const praise = isLast ? _("That is the whole game. You are ready.") : _("Well done!");
  put(byId("praise"), solved ? praise : _("A legal move, but not the one we are after."));
  if (solved) remember(`lesson.${game}`, [...new Set([...solvedSteps(), number])]);
  markSolved();
  byId("controls").hidden = true;
  byId("verdict").hidden = false;
  byId("onward").hidden = !solved || isLast;
  // From this step and not the address's, or a double tap would skip the next.
  byId("onward").onclick = () => location.assign(`#${number + 1}`);
  byId("finish").hidden = !solved || !isLast;
  byId("again").classList.toggle("primary", !solved);
  find("#verdict .primary:not([hidden])", HTMLElement).focus({ preventScroll: true });
  if (solved) motion.sound(isLast ? "win" : "home");
}

byId("again").addEventListener("click", begin);
addEventListener("hashchange", begin);
markSolved();
begin();
