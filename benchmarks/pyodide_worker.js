/** Pyodide with the engines, as the app has it. It runs each pickled call that it is sent. */

import { hasSimd, loadEngines } from "./load.js";
import { loadPyodide } from "./pyodide.mjs";

const fetchBytes = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());

async function start() {
  if (!hasSimd) throw new Error("there is no SIMD");
  // As in Safari, which has SIMD and not its relaxed instructions.
  if (new URL(location.href).searchParams.get("relaxed") === "False") {
    WebAssembly.validate = () => false;
  }
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await fetchBytes("source.zip"), "zip");
  await loadEngines(pyodide, fetchBytes);
  return pyodide.runPython(
    "import pickle; lambda call: pickle.dumps(pickle.loads(bytes.fromhex(call))()).hex()",
  );
}

const started = start();
self.onmessage = async ({ data }) => {
  try {
    postMessage({ result: (await started)(data) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
