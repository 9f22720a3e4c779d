// Copying a link or a code.

import { button, put } from "./dom.js";
import { _ } from "./words.js";

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export function copyButton(field, label = _("Copy")) {
  const copy = button(
    {},
    async () => put(copy, (await copyFrom(field)) ? _("Copied") : _("Copy it by hand")),
    label,
  );
  return copy;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard object, but the old way still works.
    field.hidden = false;
    field.select();
    return document.execCommand("copy");
  }
}
