// What the home page and the full form share: making a table and going to it.

/** @import { Table } from "../lib/messages.js" */
import { withSeed } from "../dice/kept.js";
import { call, deliver, refusal } from "../lib/api.js";
import { requireCookie } from "../lib/cookies.js";
import { find, toast } from "../lib/dom.js";

export const COLOURS = ["red", "green", "yellow", "blue"];

/**
 * A player's last choice, from web/defaults.py.
 * @typedef {object} Last
 * @property {string} name
 * @property {string | null} colour
 * @property {string} level
 * @property {Record<string, string[]>} usual_colours
 * @property {Record<string, number[]>} teams each seat's, for each way of pairing up
 * @property {{holder: string, name: string, colour: string}[]} seats
 */

/**
 * @param {HTMLFormElement} form
 * @returns {Last}
 */
export const lastChoice = (form) => JSON.parse(form.dataset.last ?? "");

/**
 * Pick the radio button that the page's address names, if there is one.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function takeFromAddress(form, name) {
  const wanted = new URLSearchParams(location.search).get(name);
  const radio = [...form.querySelectorAll("input")].find(
    (input) => input.name === name && input.value === wanted,
  );
  if (radio) radio.checked = true;
  return radio?.value;
}

/**
 * @param {HTMLFormElement} form
 * @param {(fields: FormData) => object | Promise<object>} plan
 */
export function makeTableOnSubmit(form, plan) {
  const submit = find("button.primary", HTMLButtonElement, form);
  // The back button can bring the page back as it was left.
  addEventListener("pageshow", () => submit.removeAttribute("disabled"));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await requireCookie();
      const planned = await plan(new FormData(form));
      /** @type {Table} */
      const table = await call("tables", { game: form.dataset.game, ...planned });
      if (table.can.some(({ kind }) => kind === "seed")) {
        await withSeed(table, (seed) =>
          deliver({ kind: "seed", seed }, (action) => call(`tables/${table.id}/actions`, action)),
        );
      }
      location.assign(`/tables/${table.id}`);
    } catch (error) {
      submit.disabled = false;
      form.closest("dialog")?.close();
      toast(refusal(error).message);
    }
  });
}
