// Using the key in a link's fragment: the admin's, or an invitation's.

import { call, fetchText, refusal } from "../lib/api.js";
import { requireCookie } from "../lib/cookies.js";
import { byId, find, put } from "../lib/dom.js";

const form = byId("enter");
const go = find("button", HTMLButtonElement, form);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const key = location.hash.slice(1);
  const asAdmin = "admin" in form.dataset;
  go.disabled = true;
  try {
    await requireCookie();
    if (asAdmin) await fetchText("/admin/enter", { key });
    else await call("members", { key, name: find("input", HTMLInputElement, form).value });
    location.replace(asAdmin ? "/admin" : "/");
  } catch (error) {
    put(byId("fault"), refusal(error).message);
    go.disabled = false;
  }
});
