// The page's side of its two workers.

/** @import { Build } from "./kept.js" */
import { connect, Failure } from "./calls.js";
import { setFailure, setLoading, waitFor } from "./status.js";
import { read, write } from "./storage.js";

/** After the engines could not be had, bots are not kept waiting for another try so soon. */
const ENGINE_PAUSE = 5000;

/** @type {ReturnType<typeof start> | undefined} */
let engine;
let engineLife = new AbortController();

// A page that Back brings out again has no workers, and may show games or a build that have gone.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/**
 * @param {Build} build
 * @param {string} name
 * @param {Parameters<typeof connect>[1]} functions
 * @param {AbortSignal} [ended]
 */
async function start(build, name, functions, ended) {
  /** @param {number} share */
  const progress = (share) =>
    setLoading(share < 1 ? { code: `${name}-download`, share } : { code: `${name}-start` });
  progress(0);
  const worker = new Worker(new URL(`${name}-worker.js`, import.meta.url), { type: "module" });
  // A browser keeps several pages for Back, and a phone has no room for a Python in each.
  addEventListener("pagehide", ({ persisted }) => persisted && worker.terminate());
  ended?.addEventListener("abort", () => worker.terminate());
  const call = connect(worker, { ...functions, progress }, ended);
  try {
    await call("start", build);
    return call;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    setLoading(null);
  }
}

/** A worker hears nothing while it searches, so it is ended, and the next question starts another. */
export function stopEngine() {
  engineLife.abort();
  [engine, engineLife] = [undefined, new AbortController()];
}

/**
 * @param {Build} build
 * @param {(news: any) => void} news
 */
export function startWorkers(build, news) {
  /** @param {string} job */
  async function think(job) {
    if (!build.hasSimd) throw new Failure("no-simd");
    engine ??= waitFor(start(build, "engine", {}, engineLife.signal)).catch((error) => {
      setTimeout(() => {
        engine = undefined;
      }, ENGINE_PAUSE);
      throw error;
    });
    try {
      return await (await engine)("think", job);
    } catch (error) {
      throw new Failure("no-engine", error);
    }
  }

  const table = start(build, "table", { think, news, read, write });
  table.catch((error) => setFailure(error.code ?? "too-old"));
  return table;
}
