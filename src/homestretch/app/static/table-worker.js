// The worker that stands in for a server: Python, with the device's storage.

/** @import { Build } from "./kept.js" */
import { connect, Failure } from "./calls.js";
import { keep } from "./kept.js";
import { startPython } from "./python.js";

/** @type {Build} */
let build;
/** `App` of runtime/worker.py. @type {any} */
let app;
let isVisible = false;

const otherTabs = new BroadcastChannel("homestretch");
otherTabs.onmessage = () => app?.look_again(isVisible);

/** What runtime/device.py calls. @type {Record<string, (...given: any[]) => unknown>} */
const device = {
  // The first try after a sleep may only find that the connection has gone.
  read: (ranges) => page("read", ranges).catch(() => page("read", ranges)),
  write: (...given) =>
    page("write", ...given).catch(async (error) => {
      // A game matters more than a quick start.
      if (error.code === "storage-full") await keep(build, "python");
      return page("write", ...given);
    }),
  think: (job) => page("think", job),
  news: (news) => void page("news", news),
  async announce(isListedAnew) {
    otherTabs.postMessage(null);
    if (isListedAnew) await answer("GET", "/");
  },
};

/** @type {(name: string, given: string) => Promise<string>} */
async function callDevice(name, given) {
  try {
    return JSON.stringify({ value: await device[name](...JSON.parse(given)) });
  } catch (error) {
    if (error instanceof Failure) return JSON.stringify({ failure: error.code });
    throw error;
  }
}

/** @type {(method: string, path: string, body?: Uint8Array) => Promise<object>} */
async function answer(method, path, body = new Uint8Array()) {
  const answered = JSON.parse(await app.answer(method, path, body));
  if (path === "/" && answered.status === 200) await keep(build, "home", answered.body);
  return answered;
}

const page = connect(/** @type {any} */ (self), {
  async start(given) {
    build = given;
    const { worker } = await startPython(build, (share) => page("progress", share));
    app = worker.App(callDevice, build.language, build.app, build.hasSimd);
  },
  answer,
  watch: (table, since) => app.watch(table, since ?? undefined),
  show(visible) {
    isVisible = visible;
    app.look_again(visible);
  },
});
