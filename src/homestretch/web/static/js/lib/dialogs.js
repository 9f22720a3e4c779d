// Opening dialogs, and asking before something that cannot be taken back.

import { button, byId, find, html, put } from "./dom.js";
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
export function bindDialogs(fill) {
  for (const opener of document.querySelectorAll("[data-opens]")) {
    const id = opener.getAttribute("data-opens") ?? "";
    opener.addEventListener("click", () => {
      fill[id]?.();
      openDialog(id);
    });
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const box = dialog.getBoundingClientRect();
      const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
      if (target === dialog && outside) dialog.close();
    });
  }
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {() => unknown} then
 * @param {boolean} grave whether something is lost for good
 */
export function ask(question, yes, then, grave = false) {
  const agree = () => {
    closeDialogs();
    then();
  };
  const answers = [
    button({ class: grave ? "primary grave" : "primary" }, agree, yes),
    button({}, closeDialogs, _("Cancel")),
  ];
  put(byId("ask-panel"), html("p", {}, question), html("div", { class: "row" }, ...answers));
  openDialog("ask");
}
