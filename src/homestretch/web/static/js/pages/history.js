// The history page, whose filters are a plain form.

import { refusal, send } from "../lib/api.js";
import { toast } from "../lib/dom.js";
import "../lib/guard.js";
import { spellTimes } from "../lib/words.js";
import "./invitations.js";

spellTimes();

const box = document.getElementById("blocked");
if (box instanceof HTMLInputElement) {
  box.addEventListener("change", async () => {
    const isBlocked = box.checked;
    try {
      await send(`/api/v1/blocks/${box.value}`, { method: isBlocked ? "PUT" : "DELETE" });
    } catch (error) {
      box.checked = !isBlocked;
      toast(refusal(error).message);
    }
  });
}
