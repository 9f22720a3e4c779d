// The server's address for other devices, which changes when it is started with --share.

import { fetchPage, refusal } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { isServed } from "../lib/site.js";
import { _ } from "../lib/words.js";

const { link = "" } = byId("table").dataset;
let wasLost = false;

/** What to say while the page has no connection. */
export function noteLoss() {
  wasLost = true;
  return location.hostname.endsWith(".trycloudflare.com")
    ? _("Offline. If this lasts, ask your host for a new link.")
    : _("Offline. Trying to reconnect…");
}

/** The host's own page outlasts a restart, and must not go on inviting to the old address. */
export function checkAddress() {
  if (wasLost && isServed && !link.startsWith(`${location.origin}/`)) {
    // If this fails, the connection has gone again.
    fetchPage(location.pathname).then((page) => {
      const now = page.getElementById("table");
      if (now && now.dataset.link !== link) location.reload();
    }, refusal);
  }
  wasLost = false;
}
