// Making a passkey and using one. The browser's own JSON for these came long after Safari 15.4.

import { fetchText, Refused } from "./api.js";
import { _ } from "./words.js";

export const hasPasskeys = "PublicKeyCredential" in window;

/** @param {string} text */
const toBytes = (text) =>
  Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (each) => each.charCodeAt(0));

/** @param {ArrayBuffer} bytes */
const toText = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/=/g, "");

/**
 * Throws `Refused`.
 * @param {"add" | "use"} purpose
 * @returns {Promise<string | null>} on using one, a sign-in code
 */
export async function passkey(purpose) {
  const publicKey = JSON.parse(await fetchText(`/passkeys/${purpose}/options`, {}));
  publicKey.challenge = toBytes(publicKey.challenge);
  for (const each of [publicKey.user ?? [], publicKey.excludeCredentials ?? []].flat()) {
    each.id = toBytes(each.id);
  }
  const ask = navigator.credentials[purpose === "add" ? "create" : "get"]({ publicKey });
  const credential = await ask.catch(({ name }) => {
    if (name !== "InvalidStateError") return null;
    throw new Refused({ code: "has-passkey", reason: _("This device has your passkey already.") });
  });
  if (!(credential instanceof PublicKeyCredential)) {
    throw new Refused({ code: "no-passkey", reason: _("No passkey was chosen.") });
  }
  const parts = ["clientDataJSON", "attestationObject", "authenticatorData", "signature"];
  const response = Object.fromEntries(
    parts.flatMap((part) => {
      const bytes = Reflect.get(credential.response, part);
      return bytes ? [[part, toText(bytes)]] : [];
    }),
  );
  const { id, type } = credential;
  return JSON.parse(await fetchText(`/passkeys/${purpose}`, { id, rawId: id, type, response }));
}
