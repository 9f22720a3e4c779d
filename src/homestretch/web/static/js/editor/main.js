// The position editor: the draft on the board, and what the rules say of it.

/** @import { Draft, Editing, Setting } from "./draft.js" */
import { ring, Stage } from "../boards/stage.js";
import { showAddress, showAddressSoon } from "../lib/address.js";
import { fetchText, refusal } from "../lib/api.js";
import { copyButton } from "../lib/copying.js";
import { bindDialogs } from "../lib/dialogs.js";
import { button, byId, find, icon, put, redraw, toast } from "../lib/dom.js";
import { link } from "../lib/site.js";
import { _, colourName } from "../lib/words.js";
import { inputs, pick } from "../pages/making.js";
import { carriedOver, extrasOf, read, startOf, write } from "./draft.js";
import { Hand } from "./hand.js";
import { offerToPlayOn } from "./onward.js";
import { showRules, switchesWith, templateOf } from "./rules.js";

/**
 * From web/views/editor.py.
 * @typedef {{text: string, turn: number, finished: number[], over: boolean, record: string}} Position
 * @typedef {{reason: string, particulars: Record<string, string>}} Fault
 * @typedef {{rules: {game: string, switches: object} | null, position: Position | null, fault: Fault | null}} Verdict
 */

const page = byId("editor");
const field = find("#text", HTMLTextAreaElement);
const linkField = find("#link", HTMLInputElement);
const copiers = [copyButton(field), copyButton(linkField, _("Copy the link"))].map((element) => ({
  element: byId("copies").appendChild(element),
  label: element.textContent,
}));

/** @type {{setting: Setting, editing: Editing, stage: Stage, hand: Hand} | undefined} */
let board;
/** @type {Draft} */
let draft = {};
/** On the draft, or on an earlier one while the answer is on its way. @type {Verdict} */
let verdict = { rules: null, position: null, fault: null };
let judged = "";
/** The texts that Undo goes back through. @type {string[]} */
const past = [];
/** The work on each game that is not on show. @type {Map<string, string>} */
const putAside = new Map();
let quarterTurns = 0;
let queue = Promise.resolve();

const draftText = () => (board ? write(board.setting.game, draft) : "");

/**
 * @param {"board" | "check"} question
 * @param {object} body
 */
const ask = async (question, body) => JSON.parse(await fetchText(`/editor/${question}`, body));

/**
 * One at a time, so that a late answer never overwrites a newer one.
 * @param {() => Promise<unknown>} task
 */
function inTurn(task) {
  queue = queue
    .then(() => task())
    .then(
      () => {},
      (error) => {
        toast(refusal(error).message);
        if (board) showRules(board.setting);
      },
    );
}

/**
 * @param {string} game
 * @returns {Promise<Editing>}
 */
const editingOf = (game) => import(`../boards/${game}/editing.js`);

/**
 * @param {Setting} setting
 * @param {Editing} editing
 */
function mount(setting, editing) {
  const facing = (setting.geometry.facing[0] + 90 * quarterTurns) % 360;
  const stage = new Stage(byId("board"), setting.picture, facing, { settle: async () => {} });
  editing.furnish?.(stage);
  const say = (/** @type {string} */ text) => put(byId("announcer"), text);
  const steps = editing.words().steps.map(([sign, name], at) => {
    const attributes = { "aria-label": name, title: name };
    return button(attributes, () => hand.step(at === 0 ? -1 : 1), icon(sign));
  });
  function onChoice() {
    for (const each of steps) each.disabled = !hand.chosen?.step;
  }
  const hand = new Hand(stage, { edit, say, onChoice });
  board = { setting, editing, stage, hand };
  put(byId("steps"), ...steps);
  for (const radio of inputs(page, "turn"))
    radio.parentElement?.toggleAttribute("hidden", !setting.colours.includes(radio.value));
  byId("die").hidden = templateOf(setting.game).dataset.dice !== "1";
  pick(page, "game", setting.game);
  showRules(setting);
  for (const waiting of document.querySelectorAll("#restart, #rotate, [data-opens]"))
    waiting.removeAttribute("disabled");
}

function showDraft() {
  if (!board) return;
  const { setting, editing, stage, hand } = board;
  hand.show(editing.pieces(draft, setting, stage));
  pick(page, "turn", draft.turn?.[0] ?? setting.colours[0]);
  pick(page, "die", draft.die?.[0] ?? "");
  showVerdict();
}

function showVerdict() {
  if (!board) return;
  const { setting, editing, stage } = board;
  const [{ position, fault }, { advice, extras }] = [verdict, editing.words()];
  const said = fault?.reason ?? (position?.over ? _("The game is over here.") : advice);
  redraw(byId("status"), said, () => [said]);
  byId("status").classList.toggle("fault", Boolean(fault));
  const blamed = editing
    .pieces(draft, setting, stage)
    .filter(({ spot }) => spot && spot === fault?.particulars.spot);
  put(stage.marks, ...blamed.map(({ at, radius }) => ring(at, radius + 9, "at-fault")));
  for (const id of ["analyse", "play-on"])
    byId(id).toggleAttribute("disabled", !position || position.over);
  byId("undo").toggleAttribute("disabled", past.length === 0);

  const others = extrasOf(draft, setting, editing).map((name) => ({ name, words: draft[name] }));
  redraw(byId("extras"), others, () =>
    others.map(({ name, words }) => {
      const values = words.join(", ").replace(/[a-z]+/g, colourName);
      const text = `${Object.hasOwn(extras, name) ? extras[name] : name}: ${values}`;
      const attributes = { "aria-label": _("Remove: {what}", { what: text }) };
      return button(attributes, () => edit({ ...draft, [name]: [] }), text, icon("close"));
    }),
  );

  const isJudged = judged === draftText();
  const text = (isJudged && position?.text) || draftText();
  const address = link(`/editor?position=${encodeURIComponent(text)}`);
  page.dataset.position = isJudged ? text : "";
  linkField.value = new URL(address, location.href).href;
  if (field.dataset.shown !== text) showText(text);
  showAddressSoon(() => address);
}

/** @param {string} text */
function showText(text) {
  if (text !== field.dataset.shown) for (const { element, label } of copiers) put(element, label);
  field.value = field.dataset.shown = text;
  refuseText("");
}

/** @param {string} reason */
function refuseText(reason) {
  put(byId("text-fault"), reason);
  byId("text-fault").hidden = !reason;
  field.setAttribute("aria-invalid", String(Boolean(reason)));
}

/** @param {Draft} next */
function edit(next, before = draftText()) {
  draft = next;
  if (before && before !== draftText()) past.push(before);
  showDraft();
  inTurn(judge);
}

/** Ask the rules. What nobody sees on the board, and no longer fits it, is dropped. */
async function judge() {
  while (board && judged !== draftText()) {
    const position = draftText();
    /** @type {Verdict} */
    const answer = await ask("check", { position });
    if (position !== draftText()) continue;
    const misfit = answer.fault?.particulars.field ?? "";
    if (extrasOf(draft, board.setting, board.editing).includes(misfit)) {
      draft = { ...draft, [misfit]: [] };
    } else [verdict, judged] = [answer, position];
  }
  showVerdict();
}

/**
 * Put a text's position on the board, even an impossible one, unless it cannot be drawn.
 * @param {string} text
 * @returns {Promise<string>} why it is refused, if it is
 */
async function open(text, isUndoable = true) {
  /** @type {Verdict} */
  const answer = await ask("check", { position: text });
  const { rules, position, fault } = answer;
  const reason = fault?.reason ?? "";
  if (!rules) return reason;
  const { game, switches } = board?.setting ?? {};
  const isSame = JSON.stringify(rules) === JSON.stringify({ game, switches });
  /** @type {Setting} */
  const setting = board && isSame ? board.setting : await ask("board", rules);
  const [editing, next] = [await editingOf(setting.game), read(position?.text ?? text)];
  if (!editing.canDraw(next, setting)) return reason;
  const before = isUndoable ? draftText() : "";
  if (!isSame) mount(setting, editing);
  [verdict, judged] = [answer, write(setting.game, next)];
  edit(next, before);
  return reason;
}

/** @param {string} game */
async function begin(game) {
  /** @type {[Setting, Editing]} */
  const [setting, editing] = await Promise.all([
    ask("board", { game, switches: {} }),
    editingOf(game),
  ]);
  const before = draftText();
  mount(setting, editing);
  edit(startOf(setting, editing), before);
}

/** A link to a position may be pasted as well as its text. */
async function openTyped(typed = field.value) {
  const text = typed.match(/[?&]position=([^&#]*)/)?.[1] ?? typed.replace(/\s/g, "");
  const reason = text ? await open(text) : "";
  if (!board) await begin(gameIn(text));
  if (!reason) return showText(verdict.position?.text ?? draftText());
  await judge();
  field.value = text;
  refuseText(reason);
}

/** @param {string} text */
function gameIn(text) {
  const names = inputs(page, "game").map(({ value }) => value);
  return names.find((name) => text.toLowerCase().startsWith(name)) ?? names[0];
}

function undo() {
  inTurn(async () => {
    const text = past.at(-1);
    if (text === undefined) return;
    await open(text, false);
    past.pop();
    showVerdict();
  });
}

/**
 * Only once the rules have seen the very latest edit.
 * @param {string} id
 * @param {(position: Position, setting: Setting) => void} leave
 */
function onLeaving(id, leave) {
  byId(id).addEventListener("click", () =>
    inTurn(async () => {
      await judge();
      const { position } = verdict;
      if (!board || !position || position.over) return;
      showAddress(linkField.value);
      leave(position, board.setting);
    }),
  );
}

onLeaving("analyse", ({ text }) => location.assign(link(`/analysis?position=${text}`)));
onLeaving("play-on", (position, setting) => offerToPlayOn(setting, position));

page.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && board)) return;
  const { name, value } = target;
  if (name !== "game") return edit({ ...draft, [name]: value ? [value] : [] });
  putAside.set(board.setting.game, draftText());
  const kept = putAside.get(value);
  inTurn(() => (kept ? open(kept) : begin(value)));
});

byId("rules-panel").addEventListener("change", ({ target }) =>
  inTurn(async () => {
    if (!(target instanceof HTMLInputElement && board)) return;
    const { setting: from, editing } = board;
    const to = await ask("board", { game: from.game, switches: switchesWith(from, target) });
    mount(to, editing);
    edit(carriedOver(draft, from, to, editing));
  }),
);

field.addEventListener("change", () => inTurn(openTyped));
field.addEventListener("input", (event) => {
  const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
  if (isPasted) field.blur();
});
field.addEventListener("paste", ({ clipboardData }) => {
  // A whole position replaces what is there, as selecting it all is hard on a phone.
  if (clipboardData?.getData("text").includes("_red.")) field.select();
});
field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  inTurn(openTyped);
});

byId("undo").addEventListener("click", undo);
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.closest("textarea, dialog");
  const isZ = /^[a-z]$/.test(event.key) ? event.key === "z" : event.code === "KeyZ";
  if (isZ && (event.ctrlKey || event.metaKey) && !event.shiftKey && !isTyping) undo();
});
byId("restart").addEventListener("click", () => {
  if (board) edit(startOf(board.setting, board.editing));
});
byId("rotate").addEventListener("click", () => {
  quarterTurns += 1;
  if (board) mount(board.setting, board.editing);
  showDraft();
});
bindDialogs({});

const query = new URLSearchParams(location.search);
inTurn(async () => {
  const text = query.get("position");
  if (!text) return begin(gameIn(query.get("game") ?? ""));
  await openTyped(text);
  // On a phone the field is out of sight.
  if (!verdict.fault && !byId("text-fault").hidden) toast(byId("text-fault").textContent);
});
