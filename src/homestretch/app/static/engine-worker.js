// The worker that has the engines. It may think for seconds, so nothing else runs in it.

/** @import { Build } from "./kept.js" */
import { loadEngines } from "../engines/load.js";
import { connect } from "./calls.js";
import { downloader, startPython } from "./python.js";

/** runtime/worker.py. @type {any} */
let worker;

const page = connect(/** @type {any} */ (self), {
  /** @param {Build} build */
  async start(build) {
    const path = `${build.engines}engines.zip`;
    const download = downloader(build, [path], (share) => page("progress", share));
    const [python, archive] = await Promise.all([startPython(build, () => {}), download(path)]);
    await loadEngines(python.pyodide, async () => archive);
    worker = python.worker;
  },
  think: (job) => worker.think(job),
});
