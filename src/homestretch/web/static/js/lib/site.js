// Where the pages run: on a server, or in the offline app, which stands in for one.

/** @import { Connection } from "../table/transport.js" */

/**
 * @typedef {object} Site
 * @property {(path: string) => string} link
 * @property {() => string} path
 * @property {(path: string, request: RequestInit) => Promise<Response>} fetch
 * @property {(table: string) => Connection} [connect] in place of a socket
 * @property {() => void} [stopEngine] ends its search, which on a server giving up the request does
 */

/** @type {Site} */
export let site = {
  link: (path) => path,
  path: () => location.pathname,
  fetch: (path, request) => fetch(path, request),
};

export let isServed = true;

/**
 * The offline app calls this before it loads a page's scripts.
 * @param {Site} app
 */
export function useApp(app) {
  [site, isServed] = [app, false];
}

/**
 * The address at which the browser finds one of the site's paths.
 * @param {string} path
 */
export const link = (path) => site.link(path);
