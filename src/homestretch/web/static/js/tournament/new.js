// The form for a new tournament.

import { call, refusal } from "../lib/api.js";
import { requireCookie } from "../lib/cookies.js";
import { bindDialogs } from "../lib/dialogs.js";
import { byId, find, toast } from "../lib/dom.js";
import { keepDraft, picked } from "../pages/making.js";
import { applyPreset, chosenRules, showRules } from "../pages/rules.js";

const DAY = 86400;

const page = byId("set-up");
const form = find("#new", HTMLFormElement);
const submit = find("button.primary", HTMLButtonElement, form);
const [clock, wait, teams] = form.querySelectorAll("select");

const seats = () => Number(picked(form, "seats")?.value);

function show() {
  for (const option of teams?.options ?? []) {
    option.disabled = Number(option.dataset.players || seats()) !== seats();
    if (option.disabled && option.selected) teams.selectedIndex = 0;
  }
  if (teams) teams.disabled = [...teams.options].filter(({ disabled }) => !disabled).length < 2;
  showRules();
}

page.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "preset") applyPreset();
  // Those who play over days come over days.
  if (target === clock && Number(clock.value) >= DAY) wait.value = clock.value;
  else if (target === clock && Number(wait.value) >= DAY) wait.value = wait.dataset.usual ?? "";
  show();
});

// The back button can bring the page back as it was left.
addEventListener("pageshow", () => submit.removeAttribute("disabled"));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  submit.disabled = true;
  const fields = new FormData(form);
  try {
    await requireCookie();
    const { id } = await call("tournaments", {
      game: form.dataset.game,
      name: fields.get("title"),
      system: fields.get("system"),
      seats: seats(),
      rounds: Number(fields.get("rounds")) || null,
      options: { ...chosenRules(), teams: teams?.value },
      clock: Number(clock.value) || null,
      wait: Number(wait.value),
      ...Object.fromEntries(["automatic", "approval", "rated"].map((n) => [n, fields.has(n)])),
    });
    location.assign(`/tournaments/${id}`);
  } catch (error) {
    submit.disabled = false;
    toast(refusal(error).message);
  }
});

bindDialogs();
keepDraft(page);
show();
