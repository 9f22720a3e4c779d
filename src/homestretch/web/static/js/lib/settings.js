// A player's preferences on this device.

import { refusal } from "./api.js";
import { readCookie, renewCookies, writeCookie } from "./cookies.js";
import { recall, remember } from "./storage.js";

/** @type {{speed: string, sound: boolean, autoRoll: boolean, autoMove: boolean, muted: boolean}} */
export const settings = {
  speed: "normal",
  sound: true,
  autoRoll: false,
  autoMove: false,
  muted: false,
  ...(recall("settings") ?? readCookie("settings")),
};

/** In a cookie too, which outlasts Safari's clearing of storage. */
function save() {
  remember("settings", settings);
  writeCookie("settings", JSON.stringify(settings));
  renewCookies().catch(refusal);
}

if (JSON.stringify(recall("settings")) !== JSON.stringify(readCookie("settings"))) save();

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
    input.addEventListener("change", () => {
      Reflect.set(settings, input.name, isRadio ? input.value : input.checked);
      save();
      onChange();
    });
  }
}
