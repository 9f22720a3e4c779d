// The home page's field for a room code.

import { call, refusal } from "../lib/api.js";
import { byId, find, put } from "../lib/dom.js";

const form = find("#join", HTMLFormElement);
const field = find("input", HTMLInputElement, form);
const fault = byId("join-fault");
let isAsking = false;

field.addEventListener("input", () => put(fault));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // A double tap must not cost two guesses.
  if (isAsking) return;
  isAsking = true;
  put(fault);
  try {
    const { table } = await call("room-codes", { code: field.value });
    location.assign(`/tables/${table}`);
  } catch (error) {
    put(fault, refusal(error).message);
    field.focus();
    form.scrollIntoView({ block: "nearest" });
  } finally {
    isAsking = false;
  }
});
