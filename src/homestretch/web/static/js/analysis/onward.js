// Beginning another analysis, and leaving this one with a link, a file or a kept record.

/** @import { Node } from "./tree.js" */
/** @import { Work } from "./work.js" */
import { refusal, send } from "../lib/api.js";
import { copyButton } from "../lib/copying.js";
import { byId, find, html, put } from "../lib/dom.js";
import { isServed, link } from "../lib/site.js";
import { _ } from "../lib/words.js";
import { read } from "./work.js";

/**
 * @param {string} id of where a refusal is shown
 * @param {() => Promise<unknown>} action
 */
async function attempt(id, action) {
  put(byId(id));
  try {
    await action();
  } catch (error) {
    put(byId(id), refusal(error).message);
  }
}

export function bindPasting() {
  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = find("#pasted", HTMLTextAreaElement).value.trim();
    const isRecord = text.includes("[");
    const query = isRecord ? "" : String(new URLSearchParams({ position: text }));
    // It is read first, so that a text with a fault stays here to be mended.
    attempt("paste-fault", async () => {
      const { record } = await read(query, isRecord ? text : "");
      location.assign(
        link(`/analysis${isRecord ? `#${new URLSearchParams({ record })}` : `?${query}`}`),
      );
    });
  });
}

/**
 * @param {Work} work
 * @param {() => Node} current
 * @returns {() => void} fills in the dialog
 */
export function bindSharing(work, current) {
  const address = find("#work-link", HTMLInputElement);
  const position = find("#position-text", HTMLInputElement);

  /** @param {string} path */
  function showLink(path) {
    address.value = new URL(path, location.href).href;
    for (const field of [address, position]) {
      field.parentElement?.querySelector("button")?.remove();
      field.after(copyButton(field));
    }
  }

  for (const field of [address, position]) field.addEventListener("focus", () => field.select());
  byId("download").addEventListener("click", () =>
    attempt("keep-fault", async () => {
      const { record } = await read("", work.record());
      const href = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
      html("a", { href, download: `${work.game}-analysis.txt` }).click();
    }),
  );
  byId("keep-record").addEventListener("click", () =>
    attempt("keep-fault", async () => {
      const request = { method: "POST", body: work.record() };
      const [{ id }] = JSON.parse(await send("/api/v1/records", request, 60_000));
      // On a device by itself, nobody else could reach that record.
      if (isServed) showLink(work.address(current(), id));
      put(byId("kept"), html("a", { href: link("/records") }, _("It is kept with your records.")));
    }),
  );

  return () => {
    showLink(work.address(current(), isServed ? undefined : null));
    position.value = current().position;
    find("#edit", HTMLAnchorElement).href = link(`/editor?position=${position.value}`);
    for (const id of ["kept", "keep-fault"]) put(byId(id));
  };
}
