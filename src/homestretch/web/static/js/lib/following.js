// The name, face, settings and puzzle progress that follow a player between devices.
//
// Scripts use the browser's storage. This runs before them, and fills it from the profile that came
// with the page. Whatever differs from the last profile seen was changed here, and is sent.

/** @import { Profile } from "./messages.js" */
import { asJson, refusal, send } from "./api.js";
import { readCookie, renewCookies, writeCookie } from "./cookies.js";
import { onRemember, recall, remember, rememberedKeys } from "./storage.js";

/** @typedef {Record<string, string | boolean>} Values by paths such as "settings/sound" */

const WORD = "[\\w-]{1,30}";
/** What the server takes, so that one odd value never holds the rest back. */
const SENDABLE = new RegExp(
  `^(name=[^\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]{0,30}|face=[a-z]*` +
    `|settings/${WORD}=${WORD}|puzzles/${WORD}/${WORD}=(tried|helped|solved))$`,
  "u",
);
const MOST_AT_ONCE = 300;
const LANGUAGE = "settings/language";

/** @type {(Profile & {cookie: boolean}) | null} */
const me = JSON.parse(document.getElementById("me")?.textContent ?? "null");
let sending = Promise.resolve();

/**
 * @param {object} tree
 * @returns {Values}
 */
function flat(tree, path = "") {
  const leaves = Object.entries(tree).flatMap(([key, value]) => {
    if (value?.constructor === Object) return Object.entries(flat(value, `${path}${key}/`));
    return ["string", "boolean"].includes(typeof value) ? [[path + key, value]] : [];
  });
  return Object.fromEntries(leaves);
}

/** @param {Values} values */
function nested(values) {
  /** @type {any} */
  const tree = Object.create(null);
  for (const [path, value] of Object.entries(values)) {
    const keys = path.split("/");
    let branch = tree;
    for (const key of keys.slice(0, -1)) branch = branch[key] ??= Object.create(null);
    branch[keys[keys.length - 1]] = value;
  }
  return tree;
}

const ownSettings = () => ({ ...(recall("settings") ?? readCookie("settings")) });

const puzzleGames = () => rememberedKeys().flatMap((key) => key.match(/^puzzles\.(.*)/)?.[1] ?? []);

function here() {
  // Whether a screen lies flat is the screen's own affair.
  const settings = { ...ownSettings(), flat: null };
  settings.language = document.cookie.match(/(?:^|; )homestretch_language=([\w-]+)/)?.[1];
  const puzzles = Object.fromEntries(
    puzzleGames().map((game) => [game, recall(`puzzles.${game}`)]),
  );
  const values = flat({ name: recall("name"), face: recall("face"), settings, puzzles });
  return only(values, (path, value) => SENDABLE.test(`${path}=${value}`));
}

/**
 * @param {Values} values
 * @param {(path: string, value: string | boolean) => boolean} isWanted
 */
const only = (values, isWanted) =>
  Object.fromEntries(Object.entries(values).filter((each) => isWanted(...each)));

/** @returns {{at: number, values: Values} | null} */
const lastSeen = () => recall("profile");

function unsent() {
  const seen = lastSeen()?.values ?? {};
  return only(here(), (path, value) => value !== (seen[path] ?? ""));
}

/** @param {Values} values */
function keep(values) {
  const {
    name,
    face,
    settings: { language, ...chosen } = { language: "" },
    puzzles,
  } = nested(values);
  const own = ownSettings();
  const settings = "flat" in own ? { ...chosen, flat: own.flat } : chosen;
  const kept = { name, face };
  for (const game of [...puzzleGames(), ...Object.keys(puzzles ?? {})]) {
    Reflect.set(kept, `puzzles.${game}`, puzzles?.[game]);
  }
  for (const [key, value] of Object.entries(kept))
    if (value || recall(key)) remember(key, value || null);
  if (JSON.stringify(settings) !== JSON.stringify(own)) {
    remember("settings", settings);
    writeCookie("settings", JSON.stringify(settings));
  }
  if (language) writeCookie("language", language);
}

/** @param {Profile} profile */
export function takeIn({ name, face, settings, puzzles, at }) {
  const before = lastSeen();
  // A page from the history, or one that was made while a change was on its way.
  if (before && at < before.at) return;
  const values = only(flat({ name, face, settings, puzzles }), (_, value) => value !== "");
  // Storage that has never met a profile only fills its gaps, and a solved puzzle stays as it is.
  const ours = only(unsent(), (path) =>
    path.startsWith("puzzles/")
      ? (values[path] ?? "tried") === "tried"
      : !!before || !(path in values),
  );
  keep({ ...values, ...ours });
  remember("profile", { at, values });
}

async function sendUnsent() {
  while (me) {
    const changes = Object.entries(unsent()).slice(0, MOST_AT_ONCE);
    // Picking a language is not enough to be stored for.
    if (changes.every(([path]) => path === LANGUAGE && !me.stored)) return;
    me.cookie ||= await renewCookies();
    if (!me.cookie) return;
    const sent = Object.fromEntries(changes);
    const request = { ...asJson("PATCH", nested(sent)), keepalive: true };
    const { at } = JSON.parse(await send("/api/v1/me", request));
    me.stored = true;
    remember("profile", { at, values: { ...lastSeen()?.values, ...sent } });
  }
}

/** Resolves once the server has what was changed here, or cannot be told: the next page tries again. */
export function sendChanges() {
  sending = sending.then(sendUnsent).catch((error) => void refusal(error));
  return sending;
}

if (me) {
  takeIn(me);
  sendChanges();
  onRemember((key) => /^(name|face|settings|puzzles\..*)$/.test(key) && sendChanges());
}
