// The links from page to page: opening their list, and marking the page that is on show.

import { closeDialogs, openDialog } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { link, site } from "../lib/site.js";

byId("open-site-menu").addEventListener("click", () => openDialog("site-menu"));

for (const each of document.querySelectorAll(".bar nav a")) {
  if (each.getAttribute("href") === link(site.path())) each.setAttribute("aria-current", "page");
  // Or it would still be open after Back, and over a link within the page.
  each.addEventListener("click", closeDialogs);
}
