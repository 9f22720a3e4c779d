// The editor's Rules dialog.

/** @import { Setting } from "./draft.js" */
import { byId, find, put } from "../lib/dom.js";
import { explainPreset, inputs, pick } from "../pages/making.js";

/**
 * From web/views/editor.py.
 * @typedef {object} Rules
 * @property {Setting["switches"]} defaults
 * @property {Record<string, Setting["switches"]>} presets
 * @property {{name: string, value: unknown, players: number}[]} needs
 */

const panel = byId("rules-panel");

/** @param {string} game */
export const templateOf = (game) => find(`#rules-${game}`, HTMLTemplateElement);

/**
 * @param {string} game
 * @returns {Rules}
 */
const rulesOf = (game) => JSON.parse(templateOf(game).dataset.rules ?? "");

/**
 * A preset leaves the players and teams as they are.
 * @param {Setting["switches"]} preset
 * @param {Setting["switches"]} switches
 */
const seatedAs = (preset, { players, teams }) => ({ ...preset, players, teams });

/** @param {Setting} setting */
export function showRules({ game, switches }) {
  if (panel.dataset.game !== game) put(panel, templateOf(game).content.cloneNode(true));
  panel.dataset.game = game;
  for (const [name, value] of Object.entries(switches)) pick(panel, name, JSON.stringify(value));
  for (const radio of inputs(panel, "preset")) {
    const preset = seatedAs(rulesOf(game).presets[radio.value], switches);
    radio.checked = Object.entries(preset).every(([name, value]) => switches[name] === value);
  }
  explainPreset(panel);
}

/**
 * The switches after one of the dialog's buttons is picked. That choice wins over the others.
 * @param {Setting} setting
 * @param {{name: string, value: string}} radio
 */
export function switchesWith({ game, switches }, { name, value }) {
  const { defaults, presets, needs } = rulesOf(game);
  if (name === "preset") return seatedAs(presets[value], switches);
  const next = { ...switches, [name]: JSON.parse(value) };
  for (const need of needs) {
    if (next[need.name] !== need.value || next.players === need.players) continue;
    if (name === need.name) next.players = need.players;
    else next[need.name] = defaults[need.name];
  }
  return next;
}
