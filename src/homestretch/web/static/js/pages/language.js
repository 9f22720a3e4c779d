// The language switch. The choice is a cookie, as the server writes most of the words.

import { writeCookie } from "../lib/cookies.js";

for (const select of document.querySelectorAll("select[data-language]")) {
  if (!(select instanceof HTMLSelectElement)) continue;
  select.addEventListener("change", () => {
    writeCookie("language", select.value);
    location.reload();
  });
}
