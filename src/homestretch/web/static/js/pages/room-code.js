// The field for a room code or a tournament's, on the home page and the club's.

import { call, refusal } from "../lib/api.js";
import { byId, find, put } from "../lib/dom.js";

const TOURNAMENT_DIGITS = 9;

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
    const digits = field.value.match(/\p{Nd}/gu)?.length ?? 0;
    const isTournament = digits === TOURNAMENT_DIGITS || "tournament" in form.dataset;
    const codes = isTournament ? "tournament-codes" : "room-codes";
    const { table, tournament } = await call(codes, { code: field.value });
    location.assign(table ? `/tables/${table}` : `/tournaments/${tournament}`);
  } catch (error) {
    put(fault, refusal(error).message);
    field.focus();
    form.scrollIntoView({ block: "nearest" });
  } finally {
    isAsking = false;
  }
});
