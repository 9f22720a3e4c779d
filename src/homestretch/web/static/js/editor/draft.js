// A position that is being set up, which may be impossible: the fields of its text.

/** @import { Point, Stage } from "../boards/stage.js" */

/** @typedef {Record<string, string[]>} Draft Each field's words. */

/**
 * A board under some rules, as web/views/editor.py gives it.
 * @template [G=any]
 * @typedef {object} Setting
 * @property {string} game
 * @property {Record<string, unknown>} switches
 * @property {string[]} colours
 * @property {string} start
 * @property {string} picture
 * @property {G & {facing: number[]}} geometry
 */

/** @typedef {{at: Point, reach: number, label: string, put: () => Draft}} Place */

/**
 * @typedef {object} Piece A token, runner or tile.
 * @property {string} id
 * @property {string} kind
 * @property {string} label
 * @property {string[]} artwork
 * @property {Point} at
 * @property {number} radius
 * @property {number} scale
 * @property {number} degrees
 * @property {() => Place[]} places
 * @property {string} [spot] the name of where it stands
 * @property {(by: number) => Draft} [step] a square on or back, or an eighth of a turn
 * @property {boolean} [isTile] a tap turns it, and it changes places with another that is tapped
 */

/**
 * What `editing.js` exports in each game's folder under boards/.
 * @typedef {object} Editing
 * @property {() => {advice: string, steps: string[][], extras: Record<string, string>}} words
 *   `steps` are the icons and labels of the buttons for a piece's `step`
 * @property {(setting: Setting) => string[]} fields those on the board, besides the colours
 * @property {(draft: Draft, setting: Setting) => boolean} canDraw
 * @property {(draft: Draft, setting: Setting, stage: Stage) => Piece[]} pieces from the back
 * @property {(draft: Draft, setting: Setting, starts: string[]) => string} spare a new piece's place
 * @property {(stage: Stage) => void} [furnish] adds to the picture
 */

/**
 * @param {string} text
 * @returns {Draft}
 */
export function read(text) {
  const fields = text.trim().toLowerCase().split("_").slice(1);
  return Object.fromEntries(
    fields.map((each) => each.split(".")).map(([name, ...words]) => [name, words]),
  );
}

/**
 * @param {string} game
 * @param {Draft} draft
 */
export function write(game, draft) {
  const fields = Object.entries(draft).filter(([, words]) => words.length > 0);
  return [game, ...fields.map(([name, words]) => [name, ...words].join("."))].join("_");
}

/**
 * The draft with one word of a field changed.
 * @param {Draft} draft
 * @param {string} name
 * @param {number} index
 * @param {string | number} word
 * @returns {Draft}
 */
export const withWord = (draft, name, index, word) => ({
  ...draft,
  [name]: draft[name].map((each, at) => (at === index ? String(word) : each)),
});

/** @param {Setting} setting */
const ruleFields = ({ switches }) => Object.keys(switches).map((name) => name.replaceAll("_", "-"));

/**
 * The fields that neither the board nor a control shows, such as the sixes in a row.
 * @param {Draft} draft
 * @param {Setting} setting
 * @param {Editing} editing
 */
export function extrasOf(draft, setting, editing) {
  const shown = [...setting.colours, ...ruleFields(setting), ...editing.fields(setting), "turn"];
  return Object.keys(draft).filter((name) => draft[name].length > 0 && !shown.includes(name));
}

/**
 * The first position, after any roll-off.
 * @param {Setting} setting
 * @param {Editing} editing
 */
export function startOf(setting, editing) {
  const draft = read(setting.start);
  for (const name of extrasOf(draft, setting, editing)) delete draft[name];
  return draft;
}

/**
 * As much of a draft as still fits under other rules. Pieces that have moved are the last to go.
 * @param {Draft} draft
 * @param {Setting} from
 * @param {Setting} to
 * @param {Editing} editing
 */
export function carriedOver(draft, from, to, editing) {
  const [before, next] = [read(from.start), startOf(to, editing)];
  const starts = to.colours.map((colour) => next[colour]);
  for (const name of editing.fields(to)) next[name] = draft[name] ?? [];
  for (const name of extrasOf(draft, from, editing)) next[name] = draft[name];
  if (to.colours.includes(draft.turn?.[0])) next.turn = draft.turn;
  for (const colour of to.colours) {
    const [own, count] = [draft[colour] ?? [], next[colour].length];
    const moved = own.filter((word) => !before[colour].includes(word));
    next[colour] = own.length === count ? [...own] : moved.slice(0, count);
  }
  for (const [seat, colour] of to.colours.entries()) {
    const own = next[colour];
    while (own.length < starts[seat].length) own.push(editing.spare(next, to, starts[seat]));
  }
  return next;
}
