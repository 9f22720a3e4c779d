// Opening dialogs, and asking before something that cannot be taken back.

import { button, byId, find, html, put } from "./dom.js";
import "./guard.js";
import { _ } from "./words.js";

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  find(`dialog#${id}`, HTMLDialogElement).showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {Record<string, () => unknown>} fill what to do on opening each */
export function bindDialogs(fill = {}) {
  for (const opener of document.querySelectorAll("[data-opens]")) {
    const id = opener.getAttribute("data-opens") ?? "";
    opener.addEventListener("click", () => {
      fill[id]?.();
      openDialog(id);
    });
  }
}

// A tap beside a dialog closes it.
document.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  if (!(target instanceof HTMLDialogElement)) return;
  const box = target.getBoundingClientRect();
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) target.close();
});

/**
 * @param {string} question
 * @param {string} yes
 * @param {() => unknown} then
 * @param {boolean} grave whether something is lost for good
 * @returns {() => void} withdraws the question
 */
export function ask(question, yes, then, grave = false) {
  const agree = () => {
    closeDialogs();
    then();
  };
  const text = html("p", { "aria-live": "polite" }, question);
  const answers = [
    button({ class: grave ? "primary grave" : "primary", "data-guard": true }, agree, yes),
    button({}, closeDialogs, _("Cancel")),
  ];
  put(byId("ask-panel"), text, html("div", { class: "row" }, ...answers));
  openDialog("ask");
  // The dialog stays, or a tap meant for it would land on the board.
  return () => {
    answers[0].disabled = true;
    put(text, _("That is no longer possible."));
  };
}
