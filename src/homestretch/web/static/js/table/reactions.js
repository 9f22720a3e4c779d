// Reactions and set phrases. They travel as chat messages that any client can read: an emoji, or
// a phrase in English. A page shows them in its own artwork and its reader's language.

import { button, byId, html, put, svg } from "../lib/dom.js";
import { link } from "../lib/site.js";
import { _ } from "../lib/words.js";

const REACTIONS = new Map([
  ["👍", "like"],
  ["😂", "laugh"],
  ["😮", "wow"],
  ["😢", "sad"],
  ["😎", "cool"],
  ["🍀", "luck"],
]);

const PHRASES = new Map([
  ["Good luck!", _("Good luck!")],
  ["Nice move!", _("Nice move!")],
  ["Oh no!", _("Oh no!")],
  ["Sorry!", _("Sorry!")],
  ["One moment", _("One moment")],
  ["Good game!", _("Good game!")],
]);

/** @param {string} text */
export const isReaction = (text) => REACTIONS.has(text);

/** @param {string} text */
export const translated = (text) => PHRASES.get(text) ?? text;

/** @param {string} text of a message */
export function shown(text) {
  if (!isReaction(text)) return html("bdi", {}, translated(text));
  const use = svg("use", { href: link(`/static/art/reactions.svg#${REACTIONS.get(text)}`) });
  const attributes = { class: "reaction", role: "img", "aria-label": text };
  return svg("svg", attributes, svg("desc", {}, text), use);
}

/** @param {(text: string) => void} say */
export function offerReactions(say) {
  /** @type {(texts: Map<string, string>, look?: string) => HTMLElement[]} */
  const buttons = (texts, look) =>
    [...texts.keys()].map((text) => button({ class: look }, () => say(text), shown(text)));
  put(byId("reactions"), ...buttons(REACTIONS, "quiet"));
  byId("phrases").prepend(...buttons(PHRASES));
}
