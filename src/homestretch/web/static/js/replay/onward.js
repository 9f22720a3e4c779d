// Leaving the replay with something: a link, a file, or a new game from the position on show.

import { fetchText } from "../lib/api.js";
import { bindDialogs } from "../lib/dialogs.js";
import { byId, find } from "../lib/dom.js";
/** @import { Replay, Scene } from "../lib/messages.js" */
import { link } from "../lib/site.js";
import { inputs, makeTableOnSubmit } from "../pages/making.js";

/** @param {number} seat */
function playAs(seat) {
  find(`[name=seat][value="${seat}"]`, HTMLInputElement).checked = true;
}

/** @param {number} seat */
export function offerToPlayOn(seat) {
  find("[data-opens=go-on]", HTMLElement).click();
  playAs(seat);
}

/**
 * @param {Replay} replay
 * @param {() => Scene} shown
 * @param {number | null} own the reader's seat
 */
export function bindOnward({ id, line, seats, sealed }, shown, own) {
  /** @param {string} part */
  const address = (part) => `/api/v1/replays/${id}/${part}?line=${line}&moves=${shown().number}`;
  const field = find("#move-link", HTMLInputElement);
  field.addEventListener("focus", () => field.select());
  bindDialogs({
    keep() {
      field.value = location.href;
      if (sealed) return;
      find("#save-picture", HTMLAnchorElement).href = link(address("picture"));
      find("#edit", HTMLAnchorElement).href = link(`/editor?position=${shown().text}`);
    },
    "go-on"() {
      const { over, turn, finished } = shown();
      byId("too-late").hidden = !over;
      byId("go-on-form").hidden = over;
      for (const [seat, radio] of inputs(byId("go-on-form"), "seat").entries())
        radio.disabled = finished.includes(seat);
      playAs(own === null || finished.includes(own) ? turn : own);
    },
  });
  if (sealed) return;
  const form = find("#go-on-form", HTMLFormElement);
  /** As they were given: the replay calls a nameless player by their colour. @type {string[]} */
  const names = JSON.parse(form.dataset.names ?? "");
  makeTableOnSubmit(form, async (fields) => ({
    record: await fetchText(address("record")),
    seats: seats.map(({ colour, mine }, seat) =>
      seat === Number(fields.get("seat"))
        ? { colour, name: mine ? names[seat] : "" }
        : { colour, bot: fields.get("level") },
    ),
  }));
}
