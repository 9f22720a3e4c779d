// A player's preferences. lib/following.js keeps them the same on all their devices.

import { refusal } from "./api.js";
import { readCookie, renewCookies, writeCookie } from "./cookies.js";
import { recall, remember } from "./storage.js";

/** Only these are stored, so that everything else follows the defaults of the day. */
const chosen = { ...(recall("settings") ?? readCookie("settings")) };

const DEFAULTS = {
  speed: "normal",
  sound: true,
  vibration: true,
  autoRoll: false,
  autoMove: true,
  muted: false,
  flat: true,
};

/** @type {typeof DEFAULTS} */
export const settings = { ...DEFAULTS, ...chosen };

/** In a cookie too, which outlasts Safari's clearing of storage. */
function save() {
  remember("settings", chosen);
  writeCookie("settings", JSON.stringify(chosen));
  renewCookies().catch(refusal);
}

if (JSON.stringify(recall("settings")) !== JSON.stringify(readCookie("settings"))) save();

/** Desktop browsers have the function too, with nothing to shake. */
const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

/**
 * Tie each input marked `data-setting` to the setting of its name.
 * @param {() => void} onChange
 */
export function bindSettings(onChange) {
  for (const input of document.querySelectorAll("input[data-setting]")) {
    if (!(input instanceof HTMLInputElement)) continue;
    const isRadio = input.type === "radio";
    const current = Reflect.get(settings, input.name);
    input.checked = isRadio ? current === input.value : current;
    if (input.name === "vibration") input.closest("label")?.toggleAttribute("hidden", !canVibrate);
    input.addEventListener("change", () => {
      chosen[input.name] = isRadio ? input.value : input.checked;
      Object.assign(settings, chosen);
      save();
      onChange();
    });
  }
}
