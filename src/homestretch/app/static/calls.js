// Calls between the page and a worker, in either direction.

/** Why something could not be done. Its code names a sentence in the page or in Python. */
export class Failure extends Error {
  /**
   * @param {string} code
   * @param {unknown} [cause]
   */
  constructor(code, cause) {
    super(code, { cause });
    this.code = code;
  }
}

/**
 * @param {Pick<Worker, "postMessage" | "addEventListener">} port
 * @param {Record<string, (...given: any[]) => unknown>} functions for the other side to call
 * @param {AbortSignal} [ended] that the other side has been ended
 * @returns {(name: string, ...given: unknown[]) => Promise<any>} calls one of the other side's
 */
export function connect(port, functions, ended) {
  /** @type {Map<number, {resolve: (value: unknown) => void, reject: (error: Error) => void}>} */
  const unanswered = new Map();
  /** @type {Failure | undefined} */
  let lost;
  let calls = 0;

  port.addEventListener("message", async ({ data: { id, name, given, value, failure } }) => {
    if (!name) {
      if (failure) unanswered.get(id)?.reject(new Failure(failure));
      else unanswered.get(id)?.resolve(value);
      return unanswered.delete(id);
    }
    try {
      port.postMessage({ id, value: await functions[name](...given) });
    } catch (error) {
      if (!(error instanceof Failure)) console.error(error);
      port.postMessage({ id, failure: error instanceof Failure ? error.code : "crashed" });
    }
  });

  /** @param {string} code */
  function lose(code) {
    lost = new Failure(code);
    for (const { reject } of unanswered.values()) reject(lost);
  }

  // A script that could not be fetched gives no message, and one that could not be read does.
  port.addEventListener("error", ({ message }) =>
    lose(!message ? "download" : /Syntax/.test(message) ? "too-old" : "crashed"),
  );
  ended?.addEventListener("abort", () => lose("crashed"));

  return (name, ...given) =>
    new Promise((resolve, reject) => {
      if (lost) return reject(lost);
      unanswered.set(++calls, { resolve, reject });
      port.postMessage({ id: calls, name, given });
    });
}
