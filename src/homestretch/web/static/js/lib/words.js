// What the pages say.

/** @type {Record<string, string>} */
const translations = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

/**
 * A sentence in the page's language, with its `{blanks}` filled in.
 * @param {string} text
 * @param {Record<string, string | number>} blanks
 */
export function _(text, blanks = {}) {
  return (translations[text] ?? text).replace(/\{(\w+)\}/g, (blank, name) =>
    String(blanks[name] ?? blank),
  );
}

const HOUR = 3600;
const DAY = 24 * HOUR;

const language = document.documentElement.lang;

/** @param {string} bot */
export function botName(bot) {
  const [kind, number] = bot.split(":");
  if (kind === "level") return _("Level {number} bot", { number });
  const levels = new Map([
    ["easy", _("Easy bot")],
    ["medium", _("Medium bot")],
    ["hard", _("Hard bot")],
    ["expert", _("Expert bot")],
  ]);
  return levels.get(bot) ?? bot;
}

/** @param {string} colour */
export function colourName(colour) {
  const names = { red: _("Red"), green: _("Green"), yellow: _("Yellow"), blue: _("Blue") };
  return new Map(Object.entries(names)).get(colour) ?? colour;
}

/** @param {number} chance */
export function percent(chance, digits = 1) {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return chance.toLocaleString(language, { style: "percent", ...places });
}

const lists = new Intl.ListFormat(language);

/** @param {string[]} words */
export const joined = (words) => lists.format(words);

/**
 * @param {number} seconds
 * @returns {[number, Intl.RelativeTimeFormatUnit]}
 */
function inLargestUnit(seconds) {
  if (seconds >= DAY) return [Math.round(seconds / DAY), "day"];
  if (seconds >= HOUR) return [Math.round(seconds / HOUR), "hour"];
  return seconds >= 60 ? [Math.round(seconds / 60), "minute"] : [Math.round(seconds), "second"];
}

/** @param {number} seconds */
export function duration(seconds) {
  const [count, unit] = inLargestUnit(seconds);
  return count.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {number} seconds whole ones, for a clock's face */
export function asTime(seconds) {
  if (seconds < HOUR) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const [unit, size] = seconds > 2 * DAY ? ["day", DAY] : ["hour", HOUR];
  const narrow = /** @type {const} */ ({ style: "unit", unit, unitDisplay: "narrow" });
  return Math.round(seconds / size).toLocaleString(language, narrow);
}

/** Put the server's times into words. */
export function spellTimes() {
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  for (const element of document.querySelectorAll("[data-ago]")) {
    const seconds = Date.now() / 1000 - Number(element.getAttribute("data-ago"));
    const [count, unit] = inLargestUnit(seconds < 60 ? 0 : seconds);
    element.textContent = relative.format(-count, unit);
  }
}

/** @param {{forfeited: boolean, absent: boolean}} seat one that has resigned */
export function howResigned({ forfeited, absent }) {
  if (absent) return _("Did not come");
  return forfeited ? _("Out of time") : _("Resigned");
}

/** @param {string[]} winners their names, of which a draw has none */
export function whoWins(winners) {
  const names = joined(winners);
  if (winners.length === 0) return _("A draw");
  return winners.length === 1 ? _("{names} wins", { names }) : _("{names} win", { names });
}
