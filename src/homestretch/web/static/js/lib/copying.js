// Copying a link or a code.

import { button, html, parseSvg, put } from "./dom.js";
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

/** @param {string} drawn A link's QR code, as SVG. */
export const qrCode = (drawn) =>
  html(
    "div",
    { class: "qr", role: "img", "aria-label": _("The link as a QR code") },
    parseSvg(drawn),
  );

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
