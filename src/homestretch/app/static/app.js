// The app as the pages' scripts know it: addresses, requests and a table's connection.

/** @import { Site } from "../../web/static/js/lib/site.js" */
/** @import { Subscriber } from "../../web/static/js/table/transport.js" */
/** @import { Build } from "./kept.js" */
import { sentence, waitFor } from "./status.js";
import { startWorkers, stopEngine } from "./workers.js";

/** The paths that the build has written out. Python answers all the rest. */
const FILES = /^\/(static\/|pictures\/|manifest|learn\/.*\.svg)/;

/** These read the page's words as they load, so they must wait for a page. */
const api = () => import("../../web/static/js/lib/api.js");
const toast = async (/** @type {string} */ text) =>
  (await import("../../web/static/js/lib/dom.js")).toast(text);

/**
 * A file host knows nothing of our paths, so every page is the one file, with its path in the query.
 * @param {Build} build
 * @returns {Site & {parse: (html: string) => Document, start: () => Promise<unknown>}}
 */
export function createApp(build) {
  /** @type {Subscriber | undefined} */
  let page;
  /** @type {ReturnType<typeof startWorkers> | undefined} */
  let workers;

  function start() {
    workers ??= startWorkers(build, (news) => {
      if (news.type === "notice") toast(news.reason);
      else if (news.type === "refused") page?.onLost(news.reason);
      else page?.onNews(news);
    });
    return workers;
  }

  /** @param {string} path */
  function link(path) {
    if (FILES.test(path)) return `${build.base}${build.app}web${path}`;
    const [, route, query = "", hash = ""] = path.match(/^([^?#]*)(?:\?([^#]*))?(#.*)?$/) ?? [];
    const search = [route !== "/" && `page=${route}`, query].filter(Boolean).join("&");
    return build.base + (search && `?${search}`) + hash;
  }

  /** @param {string} address one that `link` gave */
  function pathOf(address) {
    const query = new URL(address).searchParams;
    const route = query.get("page") ?? "/";
    query.delete("page");
    return { route, query };
  }

  /** @param {string} html */
  function parse(html) {
    const parsed = new DOMParser().parseFromString(html, "text/html");
    for (const name of ["href", "src"]) {
      for (const element of parsed.querySelectorAll(`[${name}^="/"]`)) {
        const path = element.getAttribute(name) ?? "";
        if (name === "href" || FILES.test(path)) element.setAttribute(name, link(path));
        else {
          element.removeAttribute(name);
          element.setAttribute("data-drawn", path);
        }
      }
    }
    return parsed;
  }

  /** @type {Site["fetch"]} */
  async function ask(path, { method = "GET", body }) {
    const bytes = new Uint8Array(await new Response(body).arrayBuffer());
    // Nobody waits for a page that is on show to be brought up to date.
    const isRefresh = method === "GET" && path === pathOf(location.href).route;
    try {
      const call = await (isRefresh ? start() : waitFor(start()));
      const { body, type, status, ...download } = await call("answer", method, path, bytes);
      const text = type === "text/html" ? parse(body).documentElement.outerHTML : body;
      const headers = { "Content-Type": type };
      return Object.assign(new Response(text, { status, headers }), download);
    } catch (error) {
      const { code = "too-old" } = Object(error);
      return new Response(JSON.stringify({ code, reason: sentence(code) }), { status: 503 });
    }
  }

  // What a server would send as a file.
  addEventListener("click", async (event) => {
    const anchor = event.target instanceof Element && event.target.closest("a[download]");
    if (!(anchor instanceof HTMLAnchorElement) || !anchor.href.startsWith(build.base)) return;
    event.preventDefault();
    const { route, query } = pathOf(anchor.href);
    const response = await ask(`${route}?${query}`, {});
    if (!response.ok) return toast((await response.json()).reason);
    const { filename, notice } = Object(response);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: filename }).click();
    if (notice) toast(notice);
  });

  /** @type {NonNullable<Site["connect"]>} */
  function connect(table) {
    const watch = async () => (await start())("watch", table, page?.since());
    const show = async () => (await start())("show", !document.hidden);
    return {
      subscribe(subscriber) {
        page = subscriber;
        document.addEventListener("visibilitychange", show);
        show().then(watch);
        navigator.storage?.persist?.();
      },
      refresh: watch,
      async send(action) {
        const { call, deliver } = await api();
        await deliver(action, (identified) => call(`tables/${table}/actions`, identified));
      },
    };
  }

  const path = () => pathOf(location.href).route;
  return { link, path, fetch: ask, connect, stopEngine, parse, start };
}
