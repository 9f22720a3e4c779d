// The one page of the exported site. It starts Python, and shows whichever page is asked for.

/** @import { Build } from "./kept.js" */
import { useApp } from "../../web/static/js/lib/site.js";
import * as remembered from "../../web/static/js/lib/storage.js";
import { hasSimd } from "../engines/load.js";
import { createApp } from "./app.js";
import { keepForOffline, takeUpdate } from "./installing.js";
import { recall } from "./kept.js";
import { setFailure, showStatus, waitFor } from "./status.js";

/** @type {Build} */
const build = JSON.parse(document.getElementById("build")?.textContent ?? "");
build.base = new URL(".", location.href).href;
build.language = language();
build.hasSimd = hasSimd;

/** The one picked on a page, or else the first that the browser asks for and we have. */
function language() {
  const [, picked] = document.cookie.match(/(?:^|; )homestretch_language=([^;]*)/) ?? [];
  // Safari drops a script's cookie after a week, and here no server renews it.
  if (picked) remembered.remember("language", picked);
  const asked = navigator.languages.flatMap((each) => [each, each.split("-")[0]]);
  const wanted = [picked, remembered.recall("language"), ...asked];
  return wanted.find((each) => build.languages.includes(each)) ?? build.languages[0];
}

/** @param {string} name of a page that the build has rendered */
async function rendered(name) {
  const response = await fetch(`${build.base}${build.app}pages/${build.language}/${name}.txt`);
  if (!response.ok) throw new Error(`${response.url} is missing`);
  return response.text();
}

/** The home page needs no Python, unless there are games to list that it does not know of. */
async function homeAtOnce() {
  const kept = await recall(build, "home");
  if (kept) return kept.text();
  return remembered.recall("has-games") ? null : rendered(build.hasSimd ? "home" : "home-plain");
}

/**
 * @param {Element} element
 * @returns {Promise<unknown>}
 */
const loading = (element) =>
  new Promise((loaded, failed) => {
    element.addEventListener("load", loaded);
    element.addEventListener("error", failed);
    document.head.append(element);
  });

/**
 * Nothing can be seen or pressed until its styles and scripts are there.
 * @param {Document} page
 */
async function show(page, withScripts = true) {
  const scripts = [...page.querySelectorAll("script[src]")];
  for (const script of scripts) script.remove();
  const stale = [...document.head.children];
  await Promise.all([...page.head.querySelectorAll("[rel=stylesheet]")].map(loading));
  for (const each of stale) each.remove();
  document.head.append(...page.head.children);
  document.documentElement.lang = page.documentElement.lang;
  document.body = page.body;
  showStatus();
  if (!withScripts) return;
  document.body.classList.add("is-loading");
  // Those that a parser has made never run.
  const copies = scripts.map((script) => {
    const src = script.getAttribute("src");
    return Object.assign(document.createElement("script"), { type: "module", async: false, src });
  });
  await Promise.all(copies.map(loading));
  document.body.classList.remove("is-loading");
}

/** A server's own service worker sends here whoever could not reach it. */
function offerTheServer() {
  const path = new URLSearchParams(location.search).get("instead");
  const notice = document.getElementById("no-server");
  if (!notice || !path?.startsWith("/")) return;
  notice.hidden = false;
  notice.querySelector("a")?.setAttribute("href", location.origin + path + location.hash);
}

async function main() {
  const app = createApp(build);
  useApp(app);
  const isHome = app.path() === "/";
  if (isHome) await takeUpdate(build);
  if (app.path().startsWith("/tables/")) remembered.remember("has-games", true);
  let html = isHome ? await homeAtOnce() : null;
  if (html === null) {
    const answering = waitFor(app.fetch(app.path(), {}));
    await show(app.parse(await rendered("waiting")), false);
    const response = await answering;
    if (response.headers.get("Content-Type") !== "text/html") {
      const { code } = await response.json().catch(() => ({}));
      return setFailure(code === "too-old" || code === "download" ? code : "crashed");
    }
    html = await response.text();
  }
  await show(app.parse(html));
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  offerTheServer();
  for (const image of document.querySelectorAll("[data-drawn]")) {
    app.fetch(image.getAttribute("data-drawn") ?? "", {}).then(async (response) => {
      image.setAttribute("src", URL.createObjectURL(await response.blob()));
    });
  }
  // After Python, so that the engines' download never holds up the first move.
  app.start().then(
    () => keepForOffline(build),
    () => {},
  );
}

main().catch((error) => {
  setFailure("download");
  document.body.classList.add("is-cut-short");
  if (error instanceof Error) console.warn(error);
});
