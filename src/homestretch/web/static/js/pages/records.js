// Bringing records in, and the list of those that are kept.

import { refusal, send } from "../lib/api.js";
import { ask, bindDialogs } from "../lib/dialogs.js";
import { byId, find, html, put, toast } from "../lib/dom.js";
import { link } from "../lib/site.js";
import { _, spellTimes } from "../lib/words.js";

const LONGEST_WAIT = 120_000;
const MOST_WARNINGS = 20;

const form = find("#upload", HTMLFormElement);
const file = find("[name=file]", HTMLInputElement);
const text = find("[name=text]", HTMLTextAreaElement);
const submit = find("button.primary", HTMLButtonElement);

/** @param {string} reason */
function showFault(reason) {
  put(byId("fault"), reason);
  byId("fault").hidden = !reason;
}

/** @param {Blob} body as it is, since the server knows more encodings than a text field does */
async function upload(body) {
  const most = Number(form.dataset.most);
  if (body.size > most) {
    const size = Math.floor(most / 1000);
    return showFault(_("That is too long: a file can have at most {size} kB.", { size }));
  }
  showFault("");
  byId("warnings").hidden = true;
  submit.disabled = true;
  try {
    /** @type {{id: string, warnings: string[]}[]} */
    const kept = JSON.parse(await send("/api/v1/records", { method: "POST", body }, LONGEST_WAIT));
    const onward = link(
      kept.length === 1 ? `/replays/${kept[0].id}` : `/records?${Date.now()}#kept`,
    );
    const warnings = kept.flatMap((each) => each.warnings);
    if (warnings.length === 0) return location.assign(onward);
    put(
      byId("warnings"),
      html("p", {}, _("The record is kept, but check these lines of it:")),
      ...warnings.slice(0, MOST_WARNINGS).map((warning) => html("small", { lang: "en" }, warning)),
      html("a", { class: "button", href: onward }, _("Go on")),
    );
    byId("warnings").hidden = false;
  } catch (error) {
    showFault(refusal(error).message);
  } finally {
    submit.disabled = false;
    // So that the same file can be picked again once it is mended.
    file.value = "";
  }
}

file.addEventListener("change", () => file.files?.[0] && upload(file.files[0]));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  upload(new Blob([text.value]));
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const dropped = event.dataTransfer?.files[0];
  if (!dropped) return;
  event.preventDefault();
  upload(dropped);
});

/** @param {Element} button */
async function remove(button) {
  try {
    await send(`/api/v1/records/${button.getAttribute("data-delete")}`, { method: "DELETE" });
    button.closest("li")?.remove();
    byId("kept").focus();
  } catch (error) {
    toast(refusal(error).message);
  }
}

for (const button of document.querySelectorAll("[data-delete]")) {
  const question = _("Delete this record for good?");
  button.addEventListener("click", () => ask(question, _("Delete"), () => remove(button), true));
}

bindDialogs({});
spellTimes();
