// Requests to the server.

import { toast } from "./dom.js";
import { site } from "./site.js";
import { _ } from "./words.js";

const TIMEOUT = 8000;
const RETRY_PAUSES = [300, 1000, 2000, 4000];

export class Refused extends Error {
  /** @param {{code: string, reason: string}} body */
  constructor({ code, reason }) {
    super(reason);
    this.code = code;
  }
}

/**
 * Over plain HTTP this is all that there is of the browser's cryptography.
 * @param {number} count of bytes
 */
export const randomHex = (count) => hex(crypto.getRandomValues(new Uint8Array(count)));

/** @param {Uint8Array} bytes */
export const hex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * @param {string} method
 * @param {object} [body]
 * @returns {RequestInit}
 */
export const asJson = (method, body) => ({
  method,
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

/**
 * A GET, or with a body a POST.
 * @param {string} path
 * @param {object} [body]
 */
export const fetchText = (path, body) => send(path, body ? asJson("POST", body) : {});

/** @param {string} path */
export const fetchPage = async (path) =>
  new DOMParser().parseFromString(await fetchText(path), "text/html");

/**
 * Throws only `Refused`.
 * @param {string} path
 * @param {RequestInit} request
 */
export async function send(path, request, timeout = TIMEOUT) {
  let refusal;
  const patience = new AbortController();
  setTimeout(() => patience.abort(), timeout);
  request.signal?.addEventListener("abort", () => patience.abort());
  try {
    const response = await site.fetch(path, { ...request, signal: patience.signal });
    if (response.ok) return await response.text();
    refusal = await response.json();
  } catch {
    refusal = { code: "unreachable", reason: _("The server cannot be reached. Try again.") };
  }
  throw new Refused(refusal);
}

/**
 * @param {string} path within the API
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(path, body) {
  return JSON.parse((await fetchText(`/api/v1/${path}`, body)) || "null");
}

/**
 * Send something with an id, by which the server knows a retry from a second request.
 * @template T
 * @param {object} body
 * @param {(identified: object) => Promise<T>} post
 */
export async function deliver(body, post) {
  const identified = { id: randomHex(16), ...body };
  for (const pause of RETRY_PAUSES) {
    try {
      return await post(identified);
    } catch (error) {
      if (!["unreachable", "unavailable"].includes(refusal(error).code)) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return post(identified);
}

/**
 * What was caught, if it is a refusal. Anything else is a bug, and is thrown on.
 * @param {unknown} error
 */
export function refusal(error) {
  if (error instanceof Refused) return error;
  throw error;
}

/**
 * Tell the player if it is refused.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    toast(refusal(error).message);
  }
}
