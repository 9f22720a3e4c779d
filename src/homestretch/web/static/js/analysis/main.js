// The analysis board's page: it opens the work, or says why it cannot.

import { refusal } from "../lib/api.js";
import { bindDialogs } from "../lib/dialogs.js";
import { byId, find, put } from "../lib/dom.js";
import { bindPasting, bindSharing } from "./onward.js";
import { study } from "./study.js";
import { openWork } from "./work.js";

/** @type {Record<string, () => unknown>} */
const fillDialog = {};
bindDialogs(fillDialog);
bindPasting();
// Another link has been pasted over this one, which a browser takes for the same page.
addEventListener("hashchange", () => location.reload());

async function begin() {
  const work = await openWork();
  document.title = `${work.title} · ${document.title}`;
  fillDialog.keep = bindSharing(work, await study(work));
  find("[data-opens=keep]", HTMLButtonElement).disabled = false;
}

begin().catch((error) => {
  put(byId("fault-reason"), refusal(error).message);
  byId("analysis").hidden = true;
  byId("fault").hidden = false;
});
