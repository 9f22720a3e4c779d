// The line under a board that says what to do next, or why a move was refused.

import { byId, put } from "./dom.js";
import { fit } from "./fit.js";

/**
 * @param {string} text
 * @param {boolean} isRefusal
 */
export function tell(text, isRefusal = false) {
  put(byId("hint"), text);
  byId("hint").classList.toggle("refusal", isRefusal);
  fit(byId("said"));
}
