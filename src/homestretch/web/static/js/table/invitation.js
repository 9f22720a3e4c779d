// A link for another device, to share, copy or scan, and a room code to read out.

import { call, refusal } from "../lib/api.js";
import { copyButton } from "../lib/copying.js";
import { button, byId, find, html, icon, parseSvg, put } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { transport } from "./transport.js";

const { id, link } = byId("table").dataset;

/** Whether any other device can reach this server. */
export const canShare = Boolean(link);

/**
 * @param {string} purpose
 * @param {string} fragment a seat's key, for a link that hands it over
 */
export function invitation(purpose, fragment = "") {
  if (!canShare) {
    return html(
      "div",
      { class: "invitation notice" },
      html(
        "p",
        {},
        _(
          "Other devices cannot reach this game yet. Stop Homestretch with Ctrl-C and start it again with one of these options. The table will still be here.",
        ),
      ),
      html("p", {}, html("code", {}, "--lan"), " ", _("for phones on your network")),
      html("p", {}, html("code", {}, "--share"), " ", _("for friends anywhere")),
    );
  }
  const field = html("input", { readonly: true, value: link + fragment, "aria-label": _("Link") });
  field.hidden = "share" in navigator;
  field.addEventListener("focus", () => field.select());
  const copy = copyButton(field);
  const codes = html("div", { class: "codes" });
  showCodes(codes, fragment);
  return html(
    "div",
    { class: "invitation" },
    html("p", {}, purpose),
    html("div", { class: "row" }, field, copy, field.hidden && shareButton(field, copy)),
    codes,
  );
}

/**
 * Their places are kept from the start, so that nothing moves when they come.
 * @param {HTMLElement} codes
 * @param {string} fragment
 */
function showCodes(codes, fragment) {
  const square = html("div", {
    class: "qr",
    role: "img",
    "aria-label": _("The link as a QR code"),
  });
  const digits = html("b", {}, "…");
  const where = _("Type it on the home page of {address}", { address: new URL(link ?? "").host });
  const room = html("p", { class: "room-code" }, _("Room code"), digits, html("small", {}, where));
  const hasRoomCode = !fragment && byId("table").dataset.status === "waiting";
  put(codes, square, hasRoomCode && room);
  /** @type {(place: Element) => (error: unknown) => void} */
  const offerToRetry = (place) => (error) => {
    const again = button({}, () => showCodes(codes, fragment), _("Try again"));
    place.replaceWith(html("p", { class: "room-code" }, refusal(error).message, again));
  };
  transport.qrCode(fragment).then((drawn) => put(square, parseSvg(drawn)), offerToRetry(square));
  if (!hasRoomCode) return;
  call(`tables/${id}/code`, {}).then(
    ({ code }) => code && put(digits, `${code.slice(0, 4)} ${code.slice(4)}`),
    offerToRetry(room),
  );
}

/**
 * Opens the device's share sheet, with the words of the link's preview: the rules and the clock.
 * @param {HTMLInputElement} field
 * @param {HTMLElement} copy
 */
function shareButton(field, copy) {
  const [title, terms] = ["title", "description"].map(
    (property) => find(`meta[property="og:${property}"]`, HTMLMetaElement).content,
  );
  const share = () =>
    navigator.share({ title, text: `${title}\n${terms}`, url: field.value }).catch(({ name }) => {
      // Unless it was closed or is still open, the device has no sheet after all.
      if (!["AbortError", "InvalidStateError"].includes(name)) copy.click();
    });
  return button({ class: "primary" }, share, icon("link"), _("Share"));
}
