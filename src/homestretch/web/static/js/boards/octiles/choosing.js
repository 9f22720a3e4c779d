// Choosing an Octiles move: what can be tapped at each step, and a preview of the whole of it.

/** @import { Choices, Surroundings } from "../board.js" */
/** @import { Target } from "../stage.js" */
/** @import { Geometry, Run } from "./board.js" */
/** @import { Controls } from "./controls.js" */
import { html, put, svg } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { ring } from "../stage.js";
import { Picker } from "./picker.js";
import { octagon, runLine, tile } from "./shapes.js";

/** @param {Picker} picker */
function instruction({ runs, runner, placement, chosen, steps }) {
  if (runs.length === 0) return _("This tile gives you no run, so you have to pass.");
  if (chosen) {
    const { space, start, end } = chosen.detail;
    const move =
      start === end
        ? _("Lay the tile on {space} and loop back to {start}.", { space, start })
        : _("Lay the tile on {space} and run from {start} to {end}.", { space, start, end });
    const next = steps.of > 1 ? _("Press Play, or try the arrows.") : _("Press Play.");
    return `${move} ${next}`;
  }
  if (runner) return _("Now pick one of the marked places for this runner to go.");
  if (placement) return _("Turn the tile with the arrows, then pick the runner to move.");
  return _("Pick a runner to see where it can go, or a space to lay the tile on.");
}

/**
 * @param {Surroundings<Geometry>} page
 * @param {Controls} controls
 * @param {SVGElement[]} outdated what a previewed tile would make untrue
 * @param {() => Record<string, number>} runners
 */
export function createChooser(
  { stage, geometry, colours, play, tell },
  controls,
  outdated,
  runners,
) {
  const preview = svg("g");
  stage.marks.append(preview);

  /**
   * @param {Picker | null} picker
   * @param {string} colour
   */
  function drawPreview(picker, colour) {
    const shown = picker?.chosen ? [picker.chosen] : picker?.placement ? picker.open : [];
    const laying = shown[0]?.detail;
    for (const layer of outdated) layer.setAttribute("display", laying ? "none" : "inline");
    controls.turnTop(laying?.rotation ?? 0);
    if (!laying) return put(preview);
    const at = geometry.spaces[laying.space];
    put(
      preview,
      tile(laying.tile, at, laying.rotation),
      octagon(at, 64, "halo chosen"),
      ...shown.map(({ detail }) => runLine(detail.path, colour)),
    );
  }

  /** @param {Picker | null} picker */
  function enableButtons(picker) {
    const { at, of } = picker?.steps ?? { at: 0, of: 0 };
    controls.previous.disabled = controls.next.disabled = of < 2;
    controls.counter.value = of ? _("{at} of {of}", { at, of }) : "";
    controls.play.disabled = !picker?.chosen;
    controls.clear.hidden = !(picker?.runner || picker?.placement);
    controls.list.value = picker?.chosen?.notation ?? "";
  }

  /**
   * @param {string} spot
   * @param {Picker} picker
   * @param {string} colour
   * @returns {Target["shown"]}
   */
  function spotSign(spot, { open, runner, placement, chosen }, colour) {
    const at = geometry.spots[spot];
    const starts = open.some(({ detail }) => detail.start === spot);
    const ends = (runner || placement) && open.some(({ detail }) => detail.end === spot);
    const isEnd = chosen?.detail.end === spot ? "chosen" : "";
    const reach = ring(at, starts ? 41 : 25, `reach ${colour} ${isEnd} ${starts ? "loop" : ""}`);
    if (starts) {
      const picked = runner === spot || chosen?.detail.start === spot;
      const shapes = [ring(at, 29, picked ? "halo chosen" : "halo"), ...(ends ? [reach] : [])];
      return { id: `runner-${spot}`, label: _("Runner on {spot}", { spot }), shapes };
    }
    return ends
      ? { id: `end-${spot}`, label: _("Run to {spot}", { spot }), shapes: [reach] }
      : undefined;
  }

  /**
   * @param {string} spot
   * @param {Picker} picker
   * @param {Choices<Run>} choices
   */
  function whyNot(spot, picker, { stuck }) {
    if (spot in stuck) return stuck[spot];
    if (spot in runners()) return _("That runner is not yours to move.");
    if (picker.runner) return _("This runner cannot reach {spot} with this tile.", { spot });
    return _("Pick one of your runners first.");
  }

  /**
   * @param {Picker} picker
   * @param {Choices<Run>} choices
   */
  function update(picker, choices) {
    const colour = colours[choices.seat];
    const redraw = () => update(picker, choices);
    const fresh = !picker.runner && !picker.placement;
    /** @type {Target[]} */
    const spots = Object.entries(geometry.spots).map(([spot, at]) => {
      const shown = spotSign(spot, picker, colour);
      const pick = () =>
        picker.tapSpot(spot) ? redraw() : tell(whyNot(spot, picker, choices), true);
      return { at, reach: shown ? 52 : 30, shown, pick };
    });
    /** @type {Target[]} */
    const spaces = Object.entries(geometry.spaces).map(([space, at]) => {
      const inPlay = fresh && picker.runs.some(({ detail }) => detail.space === space);
      const label = _("Lay the tile on {space}", { space });
      const barred = _("On {space}, this tile would give you no run.", { space });
      return {
        at,
        reach: 72,
        shown: inPlay
          ? { id: `space-${space}`, label, shapes: [octagon(at, 56, "layable")] }
          : undefined,
        pick: () => (picker.tapSpace(space) ? redraw() : tell(barred, true)),
      };
    });
    stage.offer([...spots, ...spaces], () => controls.on?.clear());
    drawPreview(picker, colour);
    enableButtons(picker);
    tell(instruction(picker));
  }

  /** @param {Choices<Run> | null} choices */
  return (choices) => {
    const runs = choices?.moves.filter(({ detail }) => !detail.pass) ?? [];
    const pass = choices?.moves.find(({ detail }) => detail.pass);
    controls.pass.hidden = !pass;
    controls.pass.toggleAttribute("data-focus", runs.length === 0);
    controls.list.disabled = runs.length === 0;
    const entries = runs.map(({ notation, detail: { start, end, space, rotation } }) => {
      const words = _("{start} to {end}, tile on {space} turned {rotation}", {
        start,
        end,
        space,
        rotation,
      });
      return html("option", { value: notation }, words);
    });
    entries.sort((one, other) => one.text.localeCompare(other.text));
    put(
      controls.list,
      html("option", { value: "" }, _("Or choose from a list of moves")),
      ...entries,
    );
    if (!choices) {
      controls.on = null;
      stage.offer([]);
      drawPreview(null, "");
      return enableButtons(null);
    }
    const picker = new Picker(runs);
    /** @param {() => void} change */
    const then = (change) => {
      change();
      update(picker, choices);
    };
    controls.on = {
      step: (by) => then(() => picker.step(by)),
      clear: () => then(() => picker.clear()),
      play: () => picker.chosen && play(picker.chosen.notation),
      pass: () => pass && play(pass.notation),
      list(notation) {
        const run = runs.find((each) => each.notation === notation);
        then(() => (run ? picker.choose(run) : picker.clear()));
      },
    };
    update(picker, choices);
  };
}
