// Asking a player for a name and a face.

/** @import { Table } from "../lib/messages.js" */
/** @import { Act } from "./transport.js" */
import { closeDialogs, openDialog } from "../lib/dialogs.js";
import { byId, find, put } from "../lib/dom.js";
import { facePicker } from "../lib/faces.js";
import { remember } from "../lib/storage.js";
import { _ } from "../lib/words.js";

const form = find("#profile-form", HTMLFormElement);
const field = find("input", HTMLInputElement, form);

/**
 * For the next table.
 * @param {string} name
 * @param {string} [face]
 */
export function rememberMe(name, face) {
  remember("name", name);
  if (face) remember("face", face);
}

/**
 * @param {{title: string, purpose?: string, yes: string}} wording
 * @param {{name: string, face: string | null}} current
 * @param {(name: string, face?: string) => unknown} then
 */
export function askWho({ title, purpose, yes }, { name, face }, then) {
  put(byId("profile-title"), title);
  put(byId("profile-purpose"), purpose);
  put(byId("profile-faces"), facePicker("face", face));
  put(find("button", HTMLElement, form), yes);
  field.value = name;
  form.onsubmit = (event) => {
    event.preventDefault();
    closeDialogs();
    then(field.value, form.querySelector(":checked")?.getAttribute("value") ?? undefined);
  };
  openDialog("profile");
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Act} act
 */
export function offerToRename({ seats }, seat, act) {
  const held = seats[seat];
  askWho({ title: _("Name and face"), yes: _("Save") }, held, async (name, face) => {
    // A player with no name goes by their colour, in each reader's language, and may stay so.
    const isNew = name !== held.name;
    const taken = await act({ kind: "rename", seat, name: isNew ? name : null, face });
    if (!taken || seats.filter(({ mine }) => mine).length > 1) return;
    remember("face", face);
    if (isNew && name.trim()) remember("name", name);
  });
}
