// Where in the tree the reader stands, and every way of moving through it or adding to it.

/** @import { Line } from "./engine.js" */
/** @import { Node, Scene, Step } from "./tree.js" */
/** @import { Work } from "./work.js" */
import { refusal } from "../lib/api.js";
import { openDialog } from "../lib/dialogs.js";
import { byId, find, put, toast } from "../lib/dom.js";
import { link } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { createEditor, isShallowEnough } from "./editing.js";
import { Engine } from "./engine.js";
import { bindKeys } from "./keys.js";
import { MoveList } from "./moves.js";
import { Panel, showChances } from "./panel.js";
import { scenesAfter } from "./scenes.js";
import { add, onwards, remove, siblings, upwards } from "./tree.js";
import { createViewer, motion } from "./viewer.js";
import { asMuchAsFits, stepsInWords } from "./words.js";

/**
 * @param {Work} work
 * @returns {Promise<() => Node>} gives the node on show
 */
export async function study(work) {
  const { root, seats } = work;
  const page = byId("analysis");
  const switchedOn = find("#engine-on", HTMLInputElement);
  let node = work.first;
  /** That of `node`, once it is drawn. @type {Scene | null} */
  let scene = null;
  /** The engine's line that is being stepped through. @type {{from: Node, steps: Step[]} | null} */
  let followed = null;
  let [drawing, acting] = [Promise.resolve(), Promise.resolve()];
  let isAdding = false;
  /** Where the keyboard goes on, if what it was on is drawn anew. */
  let resumeAt = "";

  const hands = { play, roll, settle };
  let viewer = await createViewer(work, hands);
  const engine = new Engine(showOutlook);
  const panel = new Panel({ seats, follow, pointAt: (rank) => viewer.overlay.pointAt(rank) });
  const editor = createEditor(root, () => node, edited);
  const list = new MoveList(seats, visit, (picked) => {
    visit(picked);
    act(editor.open);
  });

  /**
   * One thing after another, in the order asked, though some wait for an answer.
   * @param {() => unknown} action
   */
  function act(action) {
    acting = acting.then(async () => {
      try {
        await action();
      } catch (error) {
        toast(refusal(error).message);
        go(node);
      }
    });
  }

  /** Ends any animation, so that a tap or a key meets the real position. */
  function settle() {
    if (!scene) motion.skip();
    return drawing;
  }

  /**
   * Whatever was asked for last is what gets drawn, however fast the keys are pressed.
   * @param {Node} wanted
   */
  function go(wanted) {
    [node, scene] = [wanted, null];
    delete page.dataset.position;
    const focused = document.activeElement;
    if (focused?.matches(":focus-visible")) {
      resumeAt = focused.closest("#board, .choosing") ? "#controls [data-focus]:enabled" : "#moves";
    }
    motion.skip();
    engine.follow(null);
    list.show(node);
    showWay();
    work.moved(node);
    byId("play-on").setAttribute("href", link(`/editor?position=${node.position}`));
    drawing = drawing.then(async () => {
      if (wanted !== node) return;
      try {
        const drawn = await viewer.show(wanted, () => wanted === node);
        if (wanted !== node) return;
        scene = drawn;
        consult();
        restoreFocus();
        page.dataset.position = node.position;
      } catch (error) {
        toast(refusal(error).message);
      }
    });
  }

  function restoreFocus() {
    const next = resumeAt && document.querySelector(resumeAt);
    const isLost = document.activeElement === document.body;
    if (isLost && next instanceof HTMLElement) next.focus({ preventScroll: true });
    resumeAt = "";
  }

  /** @param {Node | undefined} wanted */
  function visit(wanted) {
    act(() => wanted && go(wanted));
  }

  /** @param {Node} shown */
  function edited(shown) {
    list.draw(root);
    go(shown);
    work.edited(shown);
  }

  /** @param {string} move */
  async function advance(move) {
    const known = node.children.find((child) => child.move === move);
    if (known) return go(known);
    const [parent, colours] = [node, seats.map(({ colour }) => colour)];
    isAdding = true;
    const [after] = await scenesAfter(parent, [move], colours).finally(() => {
      isAdding = false;
    });
    const step = { move, seat: after.event.seat ?? 0, is_roll: after.event.kind === "roll" };
    const child = add(parent, { ...step, position: after.position, comment: "", mark: "" });
    child.scene = Promise.resolve(after);
    if (isShallowEnough(root)) return edited(child);
    remove(child);
    go(parent);
  }

  /** @param {string} move chosen in the position on show, so a second tap is not another move */
  function play(move) {
    const from = node;
    if (scene && !isAdding) act(() => node === from && advance(move));
  }

  /** @param {number} [face] */
  function roll(face) {
    act(async () => {
      await settle();
      const rolls = scene?.rolls ?? [];
      const chosen = rolls[face ? face - 1 : Math.floor(Math.random() * rolls.length)];
      if (chosen) await advance(chosen);
    });
  }

  /** @param {Line} line */
  function follow({ steps }) {
    followed = { from: node, steps };
    play(steps[0].move);
  }

  /** What is left of the engine's line, while the reader is on it. */
  function ahead() {
    if (!followed) return [];
    const way = [...upwards(node)];
    const taken = way.slice(0, way.indexOf(followed.from)).reverse();
    const { steps } = followed;
    if (way.includes(followed.from) && taken.every(({ move }, at) => move === steps[at]?.move)) {
      return steps.slice(taken.length);
    }
    followed = null;
    return [];
  }

  function forward() {
    const next = ahead()[0] ?? node.children[0];
    return next && advance(next.move);
  }

  /** @param {number} by to the next or the previous variation, at the nearest fork */
  function sidestep(by) {
    const fork = [...upwards(node)].find((each) => siblings(each).length > 1);
    if (!fork) return;
    const others = siblings(fork);
    go(others[(others.indexOf(fork) + by + others.length) % others.length]);
  }

  function playBest() {
    const best = engine.outlook?.lines[0].steps[0];
    if (scene?.rolls.length) roll();
    else if (best) play(best.move);
  }

  function flip() {
    work.view.side = (work.view.side + 1) % seats.length;
    drawing = drawing.then(async () => {
      viewer = await createViewer(work, hands);
    });
    go(node);
    return drawing;
  }

  function consult() {
    engine.follow(switchedOn.checked && scene && !scene.winners ? scene.position : null);
    if (!engine.position) engine.callOff();
  }

  function showOutlook() {
    const { winners, seat = null } = scene ?? {};
    const result = winners?.length ? seats.map((_seat, at) => Number(winners.includes(at))) : null;
    showChances(seats, winners ? null : seat, result ?? engine.outlook?.chances);
    panel.show(engine);
    viewer.overlay.advise(engine.outlook);
  }

  function showWay() {
    const steps = ahead();
    const rest = asMuchAsFits(stepsInWords(steps, seats));
    put(byId("ahead"), ...(steps.length > 0 ? [_("The line goes on:"), rest] : []));
    const isAtEnd = steps.length === 0 && node.children.length === 0;
    const ends = { first: !node.parent, previous: !node.parent, next: isAtEnd, last: isAtEnd };
    for (const [id, is] of Object.entries(ends)) byId(id).setAttribute("aria-disabled", String(is));
  }

  async function toTheEnd() {
    for (const { move } of ahead()) await advance(move);
    go([...onwards(node)].at(-1) ?? node);
  }

  /** @type {Record<string, [key: string, run: () => unknown]>} */
  const buttons = {
    first: ["Home", () => go(root)],
    previous: ["ArrowLeft", () => node.parent && go(node.parent)],
    next: ["ArrowRight", forward],
    last: ["End", toTheEnd],
    flip: ["f", flip],
    annotate: ["m", editor.open],
  };
  /** @type {Record<string, () => unknown>} */
  const keys = {
    ...Object.fromEntries(Object.values(buttons)),
    ArrowUp: () => sidestep(-1),
    ArrowDown: () => sidestep(1),
    " ": playBest,
    b: playBest,
    c: editor.writeComment,
    p: editor.promote,
    Delete: editor.deleteFromHere,
    Backspace: editor.deleteFromHere,
    l: () => switchedOn.click(),
    "?": () => openDialog("keys"),
  };
  for (const [id, [key, run]] of Object.entries(buttons)) {
    byId(id).addEventListener("click", () => act(run));
    byId(id).setAttribute("aria-keyshortcuts", key);
  }
  // Where a move is to be chosen, the digits are the board's.
  const rollFor = (/** @type {number} */ face) => () => !scene?.moves.length && roll(face);
  bindKeys({
    ...Object.fromEntries(Object.entries(keys).map(([key, run]) => [key, () => act(run)])),
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [face, rollFor(face)])),
  });
  switchedOn.checked = !recall("engine-off");
  switchedOn.addEventListener("change", () => {
    remember("engine-off", !switchedOn.checked);
    consult();
  });
  byId("deeper").addEventListener("click", () => engine.goDeeper());

  list.draw(root);
  go(node);
  return () => node;
}
