// What the home page and the full form share: making a table and going to it.

import { withSeed } from "../dice/kept.js";
import { call, deliver, refusal } from "../lib/api.js";
import { requireCookie } from "../lib/cookies.js";
import { find, toast } from "../lib/dom.js";
/** @import { Table } from "../lib/messages.js" */
import { link } from "../lib/site.js";

/**
 * @param {ParentNode} within
 * @param {string} name
 */
export const inputs = (within, name) =>
  [...within.querySelectorAll("input")].filter((input) => input.name === name);

/**
 * @param {ParentNode} within
 * @param {string} name of some radio buttons
 */
export const picked = (within, name) => inputs(within, name).find((radio) => radio.checked);

/**
 * Check the radio button with this value, if there is one.
 * @param {ParentNode} within
 * @param {string} name
 * @param {unknown} value
 */
export function pick(within, name, value) {
  const radio = inputs(within, name).find((each) => each.value === value);
  if (radio) radio.checked = true;
  return radio;
}

/**
 * Say what the chosen preset is like, or else this.
 * @param {ParentNode} within
 */
export function explainPreset(within, otherwise = "") {
  const line = within.querySelector(".about-rules");
  if (line) line.textContent = picked(within, "preset")?.dataset.about ?? otherwise;
}

/**
 * Keep what is filled in with this step of the history, so that it outlasts Back and a change of
 * language. Browsers restore only some fields, so the forms turn that off.
 * @param {HTMLElement} within
 * @returns {boolean} whether there was something to restore
 */
export function keepDraft(within) {
  const fields = [...within.querySelectorAll("input"), ...within.querySelectorAll("select")];
  const property = (/** @type {{type: string}} */ { type }) =>
    ["radio", "checkbox"].includes(type) ? "checked" : "value";
  const save = () => {
    const draft = fields.map((field) => Reflect.get(field, property(field)));
    try {
      history.replaceState({ draft }, "");
    } catch {
      // Safari allows only so many a second, and the next one has it all.
    }
  };
  // At the window, once the page has answered the change.
  for (const kind of ["input", "change"]) addEventListener(kind, save);
  const draft = history.state?.draft;
  if (draft?.length !== fields.length) return false;
  for (const [number, field] of fields.entries()) {
    const before = field.value;
    Reflect.set(field, property(field), draft[number]);
    // A choice may be on offer no longer, as when a bot has gone offline.
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = before;
  }
  return true;
}

/**
 * Add this browser's seed, which says that its player is ready, and go there.
 * @param {Table} table
 */
export async function goToTable(table) {
  if (table.can.some(({ kind }) => kind === "seed")) {
    await withSeed(table, (seed) =>
      deliver({ kind: "seed", seed }, (action) => call(`tables/${table.id}/actions`, action)),
    );
  }
  location.assign(link(`/tables/${table.id}`));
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
      await goToTable(table);
    } catch (error) {
      submit.disabled = false;
      form.closest("dialog")?.close();
      toast(refusal(error).message);
    }
  });
}
