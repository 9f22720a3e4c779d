// Building elements. Strings always become text, never markup.

import { link } from "./site.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, String(value));
  }
  put(element, ...children);
  return element;
}

/**
 * Replace an element's children, leaving out the empty ones.
 * @param {Element} element
 * @param {...Child} children
 */
export function put(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} onClick
 * @param {...Child} children
 */
export function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * An element that the page is known to have.
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} kind
 * @param {ParentNode} within
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraw only when what is shown has changed, so that focus and presses survive other news.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} draw
 */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  put(element, ...draw());
}

/**
 * @param {Element} step
 * @param {boolean} isCurrent
 */
export function markStep(step, isCurrent) {
  if (isCurrent) step.setAttribute("aria-current", "step");
  else step.removeAttribute("aria-current");
}

/** @param {string} markup A picture from our own server. */
export function parseSvg(markup) {
  const parsed = new DOMParser().parseFromString(markup, "image/svg+xml");
  return document.importNode(find("svg", SVGSVGElement, parsed), true);
}

/** @param {string} name */
export function icon(name) {
  const use = svg("use", { href: link(`/static/art/icons.svg#${name}`) });
  return svg("svg", { class: "icon", "aria-hidden": "true" }, use);
}

/** @param {string} colour */
export const mark = (colour) => html("span", { class: `mark ${colour}`, "aria-hidden": "true" });

/** @param {...Child} children */
export function toast(...children) {
  const toasts = byId("toasts");
  const shown = html("p", {}, ...children);
  put(toasts, ...[...toasts.children].slice(-2), shown);
  setTimeout(() => shown.remove(), 5000);
}
