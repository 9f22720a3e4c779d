// Cookies: the player's, which scripts cannot see, and those that hold preferences.

import { fetchText, Refused } from "./api.js";
import { _ } from "./words.js";

const YEAR = 365 * 24 * 3600;

/** @type {Promise<"kept" | "new"> | null} */
let confirming = null;

/** Have the server set our cookies again, and learn whether it got the player's. */
export const renewCookies = async () => (await fetchText("/cookie")) === "kept";

/**
 * Throws `Refused` unless the server will know this player again. Only the server can say, as
 * `navigator.cookieEnabled` stays true when a site's cookies are blocked.
 */
export function requireCookie() {
  confirming ??= confirm().catch((error) => {
    confirming = null;
    throw error;
  });
  return confirming;
}

async function confirm() {
  if (await renewCookies()) return "kept";
  // If the cookie was only cleared, the first answer brings a new one.
  if (await renewCookies()) return "new";
  const reason = _(
    "This browser blocks cookies, so the game cannot tell who you are. Allow them for this site, and reload the page.",
  );
  throw new Refused({ code: "no-cookies", reason });
}

/**
 * @param {string} name
 * @returns {any} what it holds as JSON, or else null
 */
export function readCookie(name) {
  const [, value] = document.cookie.match(`(?:^|; )homestretch_${name}=([^;]*)`) ?? [];
  try {
    return JSON.parse(decodeURIComponent(value));
  } catch {
    return null;
  }
}

/**
 * The server sets it again with the next page, as Safari drops what a script wrote after a week.
 * @param {string} name one that web/http/guard.py renews
 * @param {string} value or "" to delete it
 */
export function writeCookie(name, value) {
  const lasting = `Max-Age=${value ? YEAR : 0}; Path=/; SameSite=Lax`;
  // biome-ignore lint/suspicious/noDocumentCookie: the newer way needs HTTPS
  document.cookie = `homestretch_${name}=${encodeURIComponent(value)}; ${lasting}`;
}
