// The replay page: where in the game the reader stands, and every way of moving through it.

/** @import { Mistake, Replay, Review, Scene } from "../lib/messages.js" */
/** @import { Place, Sketch } from "./viewer.js" */
import { showAddress, showAddressSoon } from "../lib/address.js";
import { call, refusal } from "../lib/api.js";
import { byId, find, html, mark, put, toast } from "../lib/dom.js";
import { shortcut } from "../lib/keys.js";
import { _, botName, percent } from "../lib/words.js";
import { showMoment } from "./moment.js";
import { listMoves, markMove } from "./moves.js";
import { bindOnward, offerToPlayOn } from "./onward.js";
import { awaitReview, markPoint, showReport } from "./report.js";
import { createTrying, isTrying } from "./trying.js";
import { createViewer } from "./viewer.js";

const PAUSE = 350;
const LINE_PAUSE = 600;
/** @type {Record<string, string>} */
const KEY_CAPS = { ArrowLeft: "←", ArrowRight: "→", p: "P", n: "N" };

const page = byId("replay");
const slider = find("#slider", HTMLInputElement);
/** @type {Replay} */
const replay = await call(`replays/${page.dataset.id}`).catch((error) => {
  put(byId("moment"), refusal(error).message);
  throw error;
});
const last = replay.steps.length;
const held = [...replay.seats.keys()].filter((seat) => replay.seats[seat].mine);
const people = [...replay.seats.keys()].filter((seat) => !replay.seats[seat].bot);
/** The reader's seat. In a record nobody holds one, so it is that of the one person among bots. */
const own = [held, people].find((seats) => seats.length === 1)?.[0] ?? null;
const viewer = await createViewer(replay, own ?? held[0] ?? 0);

/** @type {Review | null} */
let review = null;
/** @type {ReturnType<typeof showReport> | null} */
let report = null;
let wanted = placeInAddress();
/** @type {Scene} */
let scene;
let showing = Promise.resolve();
let playing = false;
/** @type {Mistake | null} */
let mistake = null;
const trying = createTrying(replay, viewer, {
  go: visit,
  mistakeAfter: (number) => report?.mistakeAfter(number),
});

/** @returns {Place} */
function placeInAddress() {
  const pattern = /^#(\d+)(?:-(played|best|try|exercise)(?:-(\d+))?)?$/;
  const [, digits = "0", sketch = null, step = 0] = location.hash.match(pattern) ?? [];
  const number = Math.min(last, Number(digits));
  const isMove = replay.steps[number - 1]?.kind === "move";
  if (!isMove || replay.sealed) return { number, sketch: null };
  return { number, sketch: /** @type {Sketch} */ (sketch), step: Number(step) };
}

/**
 * Whatever was asked for last is what gets drawn, however fast the keys are pressed.
 * @param {Place} place
 */
function go(place, animated = false) {
  wanted = place;
  viewer.motion.skip();
  showing = showing.then(async () => {
    if (place !== wanted) return;
    try {
      const drawn = await viewer.show(place, review, animated);
      ({ scene, mistake } = drawn);
      render(place, drawn.moved);
    } catch (error) {
      setPlaying(false);
      toast(refusal(error).message);
    }
  });
  return showing;
}

/**
 * @param {Place} place
 * @param {Scene} moved
 */
function render(place, moved) {
  const { number, sketch } = place;
  const counter = _("{at} of {of}", { at: number, of: last });
  if (place === wanted) slider.value = String(number);
  slider.setAttribute("aria-valuetext", counter);
  put(byId("counter"), counter);
  // A sketched move has its own chances, from a closer look than the position before it had.
  const wins = sketch ? undefined : review?.verdicts[number - 1]?.wins;
  showSeats(wins, replay.steps[number - 1]?.seat);
  const upshot = report?.upshot;
  const [label, onward] = [viewer.label, trying.onward(number)];
  const parts = { label, go: visit, playOut, retry, upshot, onward, tryAll: report?.tryAll };
  const wasShown = "lines" in page.dataset && parseInt(page.dataset.place ?? "", 10) === number;
  page.toggleAttribute("data-trying", Boolean(mistake) && isTrying(place));
  page.toggleAttribute("data-lines", Boolean(mistake) && !isTrying(place));
  if (review && isTrying(place)) trying.begin(place, mistake);
  else showMoment(replay, review, place, moved, mistake, parts);
  if ("lines" in page.dataset && !wasShown) bringIntoSight();
  const spokenOf = place.step ? "[aria-current]" : ".told, .why, .options small";
  const said = isTrying(place) ? [] : [...byId("moment").querySelectorAll(spokenOf)];
  viewer.pointOut?.(said.map((each) => each.textContent).join(" "));
  markMove(number);
  markPoint(number);
  page.dataset.place = [number, ...[sketch, place.step].filter(Boolean)].join("-");
  const there = `side=${own ?? held[0] ?? 0}&at=${sketch ? number - 1 : number}`;
  for (const analyse of document.querySelectorAll("a[data-analyse]"))
    if (analyse instanceof HTMLAnchorElement) analyse.hash = there;
  showAddressSoon(address);
}

/** On a phone, the graph makes way for what is said of a mistake, and Next mistake stays at hand. */
function bringIntoSight() {
  const [buttons, said] = [find(".transport", HTMLElement), byId("moment")];
  const hidden = said.getBoundingClientRect().bottom - innerHeight;
  const margin = parseFloat(getComputedStyle(buttons).scrollMarginTop);
  const room = buttons.getBoundingClientRect().top - margin;
  scrollBy(0, Math.min(room, Math.max(0, hidden)));
}

const address = () => `#${page.dataset.place}`;

/**
 * @param {number[] | undefined} wins
 * @param {number | undefined} mover
 */
function showSeats(wins, mover) {
  const seats = replay.seats.map(({ colour, name, bot, mine }, seat) =>
    html(
      "li",
      { class: `seat ${colour}`, "aria-current": seat === mover && "true" },
      html("b", { dir: "auto" }, name),
      mark(colour),
      html(
        "small",
        {},
        wins && html("span", { class: "score" }, `${percent(wins[seat], 0)} `),
        bot ? botName(bot) : mine ? _("You") : "\xa0",
      ),
    ),
  );
  put(byId("seats"), ...seats);
}

/** @param {Place} place */
function visit(place, animated = false) {
  setPlaying(false);
  go(place, animated);
}

/** @param {number} number */
const jump = (number, animated = false) =>
  visit({ number: Math.max(0, Math.min(last, number)), sketch: null }, animated);

/** @param {Place} place */
const lineLength = ({ sketch }) =>
  mistake && (sketch === "played" || sketch === "best") ? mistake[sketch].length : 0;

/** From a sketch, the next thing to see is the move itself. A line goes on to its end. */
function forward() {
  const { number, sketch, step } = wanted;
  if (!step) jump(number + (sketch ? 0 : 1), true);
  else if (step < lineLength(wanted)) visit({ number, sketch, step: step + 1 }, true);
}

function back() {
  const { number, sketch, step } = wanted;
  if (step) visit({ number, sketch, step: step - 1 });
  else jump(number - 1);
}

/** @param {Place} start of a line */
async function playOut(start) {
  setPlaying(false);
  for (let step = 1; step <= lineLength(start); step += 1) {
    const place = { ...start, step };
    await go(place, true);
    await new Promise((resume) => setTimeout(resume, LINE_PAUSE));
    if (place !== wanted) return;
  }
}

/** @param {number} number */
async function retry(number) {
  setPlaying(false);
  await go({ number, sketch: "played" });
  offerToPlayOn(replay.steps[number - 1].seat);
}

/** @param {boolean} on */
function setPlaying(on) {
  playing = on;
  byId("play").setAttribute("aria-pressed", String(on));
  // A screen reader could not keep up.
  byId("moment").setAttribute("aria-live", on ? "off" : "polite");
}

async function playThrough() {
  setPlaying(!playing);
  if (playing && wanted.number === last) await go({ number: 0, sketch: null });
  while (playing && wanted.number < last) {
    const place = { number: wanted.number + 1, sketch: null };
    await go(place, true);
    await new Promise((resume) => setTimeout(resume, PAUSE));
    if (place !== wanted) return;
  }
  setPlaying(false);
}

/** @type {Record<string, [key: string, run: () => void]>} */
const BUTTONS = {
  first: ["Home", () => jump(0)],
  previous: ["ArrowLeft", back],
  play: ["p", playThrough],
  next: ["ArrowRight", forward],
  last: ["End", () => jump(last)],
  ...(!replay.sealed && { mistake: ["n", () => report?.nextMistake(wanted.number)] }),
};
for (const [id, [key, run]] of Object.entries(BUTTONS)) {
  byId(id).addEventListener("click", run);
  byId(id).setAttribute("aria-keyshortcuts", key);
  byId(id).title += ` (${KEY_CAPS[key] ?? key})`;
}
addEventListener("keydown", (event) => {
  const pressed = shortcut(event);
  const [, run] = Object.values(BUTTONS).find(([key]) => key === pressed) ?? [];
  const taken = event.target instanceof Element && event.target.closest("dialog, select");
  // In a try, the keys are the board's.
  if (!run || taken || page.dataset.trying !== undefined) return;
  // The tabs are radio buttons, which need the up and down arrows only.
  event.preventDefault();
  run();
});
slider.max = String(last);
slider.addEventListener("input", () => jump(slider.valueAsNumber));
addEventListener("hashchange", () => visit(placeInAddress()));
byId("moves").addEventListener("click", (event) => {
  const link = event.target instanceof HTMLAnchorElement && event.target;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // Each move would otherwise be a stop for the back button.
  event.preventDefault();
  jump(Number(link.hash.slice(1)));
});

/** @param {string} tab */
function showTab(tab) {
  find(`[name=tab][value=${tab}]`, HTMLInputElement).checked = true;
  for (const id of ["review", "moves"]) byId(id).hidden = id !== tab;
  markMove(wanted.number);
}
for (const tab of document.querySelectorAll("[name=tab]")) {
  tab.addEventListener("change", () => showTab(tab.getAttribute("value") ?? ""));
}

/** Hold still, for a dialog about the position on show. */
function pause() {
  setPlaying(false);
  showAddress(address());
  return scene;
}

listMoves(replay, null);
await go(wanted);
bindOnward(replay, pause, own);
for (const waiting of document.querySelectorAll(":is(.bar, .transport) button"))
  waiting.toggleAttribute("disabled", waiting.id === "mistake");
if (replay.sealed) showTab("moves");
else {
  review = await awaitReview(replay);
  listMoves(replay, review);
  report = showReport(replay, review, page.dataset.dice === "1", own, visit);
  if (!playing) await go({ ...wanted });
  page.dataset.reviewed = "";
}
