// Starting Python in a worker. The first start takes seconds, and keeps a snapshot for the next.

/** @import { Build } from "./kept.js" */
import { Failure } from "./calls.js";
import { keep, recall } from "./kept.js";

const FOLDER = "/code";

/**
 * @param {Build} build
 * @param {string[]} paths all that will be fetched, so that the share has its whole from the start
 * @param {(share: number) => void} onProgress
 * @returns {(path: string) => Promise<Uint8Array<ArrayBuffer>>}
 */
export function downloader({ base, sizes }, paths, onProgress) {
  const total = paths.reduce((sum, path) => sum + sizes[path], 0);
  let done = 0;
  return async (path) => {
    const bytes = new Uint8Array(sizes[path]);
    let filled = 0;
    try {
      const response = await browserFetch(base + path);
      const reader = response.ok && response.body?.getReader();
      while (reader) {
        const { value: part } = await reader.read();
        if (!part) break;
        bytes.set(part, filled);
        filled += part.length;
        done += part.length;
        onProgress(done / total);
      }
    } catch (error) {
      throw new Failure("download", error);
    }
    if (filled < bytes.length) throw new Failure("download");
    return bytes;
  };
}

const browserFetch = fetch.bind(self);

/**
 * @param {string} address
 * @returns {Promise<any>}
 */
const load = (address) =>
  import(address).catch((error) => {
    throw new Failure(error instanceof SyntaxError ? "too-old" : "download", error);
  });

/**
 * A message that nobody reads is freed at once, where an idle worker may never collect garbage.
 * @param {ArrayBuffer[]} buffers
 */
function release(buffers) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null, buffers);
  port2.close();
}

/**
 * @param {Uint8Array<ArrayBuffer>} packed as app/export.py writes it
 * @param {any} files Pyodide's file system
 */
async function unpack(packed, files) {
  // @ts-expect-error The app needs newer browsers than the pages' types describe.
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${FOLDER}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(at, at + size));
    at += size;
  }
}

/**
 * @param {Build} build
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{pyodide: any, worker: any}>} the second is runtime/worker.py
 */
export async function startPython(build, onProgress) {
  const folder = build.base + build.python;
  const paths = [`${build.python}pyodide.asm.wasm`, `${build.python}python_stdlib.zip`];
  paths.push(`${build.app}code.data`);
  const [{ loadPyodide }, { default: create }, { default: lock }, snapshot, wasm, library, code] =
    await Promise.all([
      ...["pyodide", "pyodide.asm", "lock"].map((name) => load(`${folder}${name}.js`)),
      recall(build, "python").then((kept) => kept?.arrayBuffer().catch(() => {})),
      ...paths.map(downloader(build, paths, onProgress)),
    ]);
  // Pyodide would hang on what it cannot compile.
  if (!snapshot && !self.WebAssembly?.validate(wasm)) throw new Failure("too-old");
  // It fetches its two large files itself, with no progress and no check, so it is handed ours.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? wasm : library, { headers });

  /** @param {ArrayBuffer} [memory] */
  async function start(memory) {
    const pyodide = await loadPyodide({
      indexURL: folder,
      lockFileContents: lock,
      _makeSnapshot: !memory,
      _loadSnapshot: memory,
      /** @param {object} settings */
      async createPyodideModule(settings) {
        const module = await create(settings);
        // It does not make room for a snapshot by itself.
        if (memory) module.growMemory(memory.byteLength);
        return module;
      },
    });
    await unpack(code, pyodide.FS);
    if (!memory) {
      pyodide.runPython(`import sys; sys.path.insert(0, "${FOLDER}")
from homestretch.app.runtime import worker; worker.prepare("${build.language}")`);
      await keep(build, "python", pyodide.makeMemorySnapshot());
    }
    return { pyodide, worker: pyodide.globals.get("worker") };
  }

  try {
    return await start(snapshot).catch((error) => {
      if (!snapshot) throw error;
      return start();
    });
  } finally {
    self.fetch = browserFetch;
    // Pyodide has copied these, but would hold on to their 50 MB for good.
    release([snapshot, wasm.buffer, library.buffer, code.buffer].filter(Boolean));
  }
}
