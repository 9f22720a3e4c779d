// A tournament's page. The server draws it, and this keeps it live and sends what people do.

import { call, fetchPage, refusal } from "../lib/api.js";
import { keepAwake } from "../lib/awake.js";
import { requireCookie } from "../lib/cookies.js";
import { copyButton } from "../lib/copying.js";
import { ask, bindDialogs, openDialog } from "../lib/dialogs.js";
import { byId, redraw, toast } from "../lib/dom.js";
import { showLiveParts } from "../lib/live.js";
import { recall, remember } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { goToMyTable } from "./arriving.js";
import { countDown } from "./countdown.js";
import { project, shrinkToFit } from "./projector.js";
import { askForRuling } from "./ruling.js";

const EVERY = 2000;

const page = byId("tournament");
const isProjector = document.body.classList.contains("projector");
let asking = Promise.resolve();
let isSending = false;

/** @param {HTMLElement} fresh */
function show(fresh) {
  Object.assign(page.dataset, fresh.dataset);
  page.className = fresh.className;
  showLiveParts(fresh.ownerDocument);
  complete();
  // A phone that has gone to sleep is taken nowhere.
  keepAwake(true);
}

/** What the server cannot fill in. */
function complete() {
  const [name, link] = [document.querySelector("#enter input"), document.getElementById("link")];
  if (name instanceof HTMLInputElement) name.value ||= recall("name") ?? "";
  // Any sooner, the browser would send the form itself, and lose the name.
  document.querySelector("#enter button")?.removeAttribute("disabled");
  if (link instanceof HTMLInputElement && !link.nextSibling) link.after(copyButton(link));
  countDown();
  if (isProjector) shrinkToFit();
}

/** The server sends the page only if it has changed. */
async function fetchNews() {
  const url = new URL(location.href);
  url.searchParams.set("seen", page.dataset.stamp ?? "");
  let fault = "";
  try {
    const fresh = (await fetchPage(url.href)).getElementById("tournament");
    if (fresh) show(fresh);
  } catch (error) {
    const { code, message } = refusal(error);
    fault = code === "unreachable" ? _("Offline. Trying to reconnect…") : message;
  }
  redraw(byId("offline"), fault, () => [fault]);
  byId("offline").hidden = !fault;
  if (isProjector) keepAwake(true);
  goToMyTable(page.dataset.table);
}

/** One after another, so that an older page never replaces a newer one. */
const refresh = () => (asking = asking.then(fetchNews));

async function keepAsking() {
  if (!document.hidden) await refresh();
  setTimeout(keepAsking, EVERY);
}

/** @param {object} action */
async function act(action) {
  if (isSending) return;
  isSending = true;
  try {
    await requireCookie();
    await call(`tournaments/${page.dataset.id}/actions`, action);
    // From an earlier round's page, the new pairings would not show.
    const isNew = ["pair", "start"].includes(Reflect.get(action, "kind"));
    if (isNew && location.search) return location.assign(location.pathname);
  } catch (error) {
    toast(refusal(error).message);
  } finally {
    await refresh();
    isSending = false;
  }
}

/** @param {HTMLButtonElement} tapped */
function swap(tapped) {
  const first = page.querySelector("[aria-pressed=true]");
  first?.setAttribute("aria-pressed", "false");
  if (!first) return tapped.setAttribute("aria-pressed", "true");
  const entrants = [first, tapped].map((each) => Number(each.getAttribute("data-swap")));
  if (first !== tapped) act({ kind: "swap", round: Number(page.dataset.next), entrants });
}

document.addEventListener("click", ({ target }) => {
  const tapped = target instanceof Element && target.closest("button");
  if (!tapped) return;
  const { does, entrant, asks, rule, shows } = tapped.dataset;
  const entrants = entrant ? [Number(entrant)] : [];
  const action = { kind: does, round: Number(page.dataset.next), entrants };
  if (asks) ask(asks, tapped.textContent ?? "", () => act(action), true);
  else if (does) act(action);
  else if (rule) askForRuling(JSON.parse(rule), act);
  else if (shows) openDialog(shows);
  else if (tapped.dataset.swap) swap(tapped);
});

page.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.id !== "automatic") return;
  await act({ kind: target.checked ? "automatic" : "manual" });
  // If it was taken, the box has been replaced.
  target.checked = target.defaultChecked;
});

page.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = page.querySelector("#enter input");
  if (!(name instanceof HTMLInputElement)) return;
  remember("name", name.value);
  act({ kind: "enter", name: name.value, face: recall("face") || null });
});

bindDialogs();
complete();
goToMyTable(page.dataset.table);
keepAwake(true);
if (isProjector) project();
setTimeout(keepAsking, EVERY);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
