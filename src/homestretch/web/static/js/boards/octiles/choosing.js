// Choosing an Octiles move: what can be tapped at each step, and what each button does.

/** @import { Choices, Surroundings } from "../board.js" */
/** @import { Target } from "../stage.js" */
/** @import { Geometry, Position, Run } from "./board.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Turn } from "./dragging.js" */
/** @import { Preview } from "./preview.js" */
import { _ } from "../../lib/words.js";
import { ring } from "../stage.js";
import { allowDragging } from "./dragging.js";
import { Picker } from "./picker.js";
import { octagon, plus } from "./shapes.js";
import { instruction, noRunThere, whyNoPass, whyNot } from "./wording.js";

/**
 * @param {Surroundings<Geometry>} page
 * @param {Controls} controls
 * @param {Preview} preview
 * @returns {(choices: Choices<Run> | null, position: Position | null) => void}
 */
export function createChooser(page, controls, preview) {
  const { stage, geometry, colours, motion, play, tell } = page;
  /** @type {Turn | null} */
  let turn = null;
  /** A move that is on its way stays on the board until it is played out. */
  let isSent = false;
  const stopDragging = allowDragging(page, controls.hand, preview, () => turn);
  stage.root.addEventListener("keydown", ({ key }) => key === "Escape" && controls.on?.clear());

  /**
   * @param {string} spot
   * @param {Turn} turn
   * @returns {Target["shown"]}
   */
  function spotSign(spot, { picker: { open, isFresh, runner, chosen }, colour }) {
    const at = geometry.spots[spot];
    const starts = open.some(({ detail }) => detail.start === spot);
    const ends = !isFresh && open.some(({ detail }) => detail.end === spot);
    const isEnd = chosen?.detail.end === spot ? "chosen" : "";
    const reach = ring(at, starts ? 43 : 29, `reach ${colour} ${isEnd} ${starts ? "loop" : ""}`);
    if (starts) {
      const picked = runner === spot || chosen?.detail.start === spot;
      const halo = [ring(at, 32, "halo-edge"), ring(at, 32, picked ? "halo chosen" : "halo")];
      const shapes = ends ? [...halo, reach] : halo;
      return { id: `runner-${spot}`, label: _("Runner on {spot}", { spot }), shapes };
    }
    return ends
      ? { id: `end-${spot}`, label: _("Run to {spot}", { spot }), shapes: [reach] }
      : undefined;
  }

  /**
   * @param {string} space
   * @param {Picker} picker
   * @returns {Target["shown"]}
   */
  function spaceSign(space, { runs, runner, laidOn, isFresh }) {
    const isLaid = space === laidOn;
    if (!isLaid && (runner || !runs.some(({ detail }) => detail.space === space))) return undefined;
    const label = isLaid ? _("Turn the tile") : _("Lay the tile on {space}", { space });
    const at = geometry.spaces[space];
    const shapes = [octagon(at, 58, isLaid ? "" : "layable"), ...(isFresh ? [plus(at)] : [])];
    return { id: `space-${space}`, label, shapes };
  }

  /** @param {Turn} turn */
  function drawPreview({ picker, tile, colour }) {
    const { laidOn: space, eighths: rotation, runner, chosen, open, canStep } = picker;
    if (!space) return preview.clear();
    if (space !== preview.shown?.space || rotation !== preview.shown.rotation) {
      motion.sound("rotate");
    }
    const runs = runner ? [] : open.map(({ detail }) => detail);
    const turns = !runner && canStep;
    preview.show({ tile, space, rotation, runs, chosen: chosen?.detail, turns }, colour);
  }

  /**
   * @param {Choices<Run>} choices
   * @param {Position} position
   */
  function begin({ seat, moves, stuck }, position) {
    const [tile, colour] = [position.stack[0], colours[seat]];
    const runs = moves.filter(({ detail }) => !detail.pass);
    const pass = moves.find(({ detail }) => detail.pass);
    const picker = new Picker(runs, geometry.patterns[tile].length);
    const ours = { picker, tile, colour, update };

    /** @param {string} spot */
    function tapSpot(spot) {
      if (picker.tapSpot(spot)) return update();
      const isFinish = geometry.finish_circles[seat].includes(spot);
      const facts = { stuck: stuck[spot], isTaken: spot in position.runners, isFinish };
      tell(whyNot(spot, picker, facts), true);
    }

    /** @param {string} space */
    function tapSpace(space) {
      const isFixed = space === picker.space && !picker.canStep;
      if (isFixed) tell(_("Here the tile gives a run only this way round."));
      else if (picker.tapSpace(space)) update();
      else tell(noRunThere(), true);
    }

    function update() {
      /** @type {Target[]} */
      const spots = Object.entries(geometry.spots).map(([spot, at]) => {
        const shown = spotSign(spot, ours);
        return { at, reach: shown ? 52 : 34, shown, pick: () => tapSpot(spot) };
      });
      /** @type {Target[]} */
      const spaces = Object.entries(geometry.spaces).map(([space, at]) => {
        return { at, reach: 72, shown: spaceSign(space, picker), pick: () => tapSpace(space) };
      });
      stage.offer([...spots, ...spaces], () => controls.on?.clear());
      drawPreview(ours);
      controls.follow(picker, position);
      tell(instruction(picker, position));
    }

    /** @param {() => void} change */
    const then = (change) => {
      stopDragging();
      change();
      update();
    };
    /** @param {string} notation */
    const send = (notation) => {
      isSent = true;
      tell("");
      play(notation);
    };
    controls.on = {
      step: (by) => then(() => picker.step(by)),
      clear: () => then(() => picker.clear()),
      play: () => picker.chosen && send(picker.chosen.notation),
      pass() {
        if (!pass) return tell(whyNoPass(position), true);
        if (!picker.laidOn) return send(pass.notation);
        // This finger may have been aiming at Play.
        then(() => picker.clear());
        tell(_("The tile is back in your hand. Press Pass again to pass."));
      },
      list(notation) {
        const run = runs.find((each) => each.notation === notation);
        then(() => (run ? picker.choose(run) : picker.clear()));
      },
    };
    controls.offer(runs, Boolean(pass));
    turn = runs.length > 0 ? ours : null;
    isSent = false;
    const isForced = runs.length === 1 && !pass;
    if (isForced) picker.choose(runs[0]);
    update();
    if (isForced) tell(_("This is your only move."));
  }

  return (choices, position) => {
    stopDragging();
    if (choices && position) return begin(choices, position);
    turn = controls.on = null;
    stage.offer([]);
    controls.offer(null, false);
    controls.follow(null, position);
    if (!isSent) preview.clear();
  };
}
