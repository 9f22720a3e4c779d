// A tournament's page. The server draws it, and this keeps it live and sends what people do.

import { call, refusal } from "../lib/api.js";
import { keepAwake } from "../lib/awake.js";
import { requireCookie } from "../lib/cookies.js";
import { copyButton } from "../lib/copying.js";
import { ask, bindDialogs, openDialog } from "../lib/dialogs.js";
import { byId, put, toast } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { duration } from "../lib/words.js";
import { follow, goToMyTable } from "./arriving.js";
import { askForRuling } from "./ruling.js";

const SCROLL_EVERY = 8000;
const SCALES = [1, 0.9, 0.8, 0.7, 0.62, 0.55, 0.5];

const page = byId("tournament");
const isProjector = document.body.classList.contains("projector");
/** Each live part as the server sent it. */
const shown = new Map([...liveParts(document)].map((part) => [part.id, part.innerHTML]));
/** @type {WeakMap<Element, number>} */
const deadlines = new WeakMap();
let isSending = false;

/** @param {Document} within */
function liveParts(within) {
  return within.querySelectorAll("[data-live]");
}

/** @param {HTMLElement} fresh */
function show(fresh) {
  Object.assign(page.dataset, fresh.dataset);
  page.className = fresh.className;
  for (const part of liveParts(fresh.ownerDocument)) {
    const old = document.getElementById(part.id);
    if (!old || part.innerHTML === shown.get(part.id)) continue;
    shown.set(part.id, part.innerHTML);
    const controls = () => [...old.querySelectorAll("a"), ...old.querySelectorAll("button")];
    const focused = controls().findIndex((each) => each.matches(":focus"));
    old.replaceChildren(...part.childNodes);
    controls()[focused]?.focus({ preventScroll: true });
  }
  complete();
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
  goToMyTable(page.dataset.table);
}

function countDown() {
  for (const timer of page.querySelectorAll("[data-seconds]")) {
    const at =
      deadlines.get(timer) ?? Date.now() + 1000 * Number(timer.getAttribute("data-seconds"));
    deadlines.set(timer, at);
    const left = Math.max(0, Math.ceil((at - Date.now()) / 1000));
    const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    put(timer, left < 3600 ? clock : duration(left));
  }
}

const refresh = follow(location.href, page.dataset.stamp ?? "", show, (isOnline) => {
  byId("offline").hidden = isOnline;
  if (isProjector) keepAwake(true);
});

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

function shrinkToFit() {
  const lists = [...page.querySelectorAll(".results > *")];
  for (const scale of SCALES) {
    page.style.setProperty("--scale", String(scale));
    if (lists.every((list) => list.scrollHeight <= list.clientHeight)) return;
  }
}

/** Nobody scrolls a projector, so long lists move on by themselves. */
function scrollOn() {
  for (const list of page.querySelectorAll(".results > *")) {
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
    list.scrollTop = isAtEnd ? 0 : list.scrollTop + 0.9 * list.clientHeight;
  }
}

bindDialogs({});
complete();
setInterval(countDown, 500);
if (isProjector) setInterval(scrollOn, SCROLL_EVERY);
document.addEventListener("visibilitychange", complete);
addEventListener("resize", complete);
