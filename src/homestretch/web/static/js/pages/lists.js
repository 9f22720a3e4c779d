// Keeping a page's lists of tables fresh, as others move and join.

import { fetchPage, refusal } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { isServed, site } from "../lib/site.js";
import { spellTimes } from "../lib/words.js";

const EVERY = 10_000;

/** @param {string[]} ids of the parts of the page that hold lists */
export function keepFresh(ids) {
  const shown = new Map(ids.map((id) => [id, byId(id).innerHTML]));

  async function refresh(despiteFocus = false) {
    if (document.hidden) return;
    try {
      const page = await fetchPage(site.path());
      for (const id of ids) {
        const fresh = page.getElementById(id);
        if (!fresh || fresh.innerHTML === shown.get(id)) continue;
        const list = byId(id);
        // A keyboard would lose its place. A tap leaves the focus behind too, but has none to lose.
        if (!despiteFocus && list.querySelector(":focus-visible")) continue;
        shown.set(id, fresh.innerHTML);
        const isUnfolded = Boolean(list.querySelector("details[open]"));
        fresh.querySelector("details")?.toggleAttribute("open", isUnfolded);
        list.replaceChildren(...fresh.childNodes);
      }
    } catch (error) {
      // What is shown will do until the server is back.
      refusal(error);
    }
    spellTimes();
  }

  spellTimes();
  // The offline app shows this page as it last stood, before Python has started.
  if (!isServed) refresh();
  setInterval(refresh, EVERY);
  document.addEventListener("visibilitychange", () => refresh());
  // After Back, the link that was followed still has the focus, which would hold its list as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh(true));
}
