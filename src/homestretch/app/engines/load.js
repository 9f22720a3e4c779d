/** Gives a worker's Pyodide the games' engines. `build`, in __init__.py, says what it expects. */

/**
 * Whether this browser knows an instruction that takes vectors and gives one.
 * @param {number} vectors
 * @param {number[]} instruction
 */
function knows(vectors, instruction) {
  const zeros = [0x41, 0, 0xfd, 0x0f];
  const body = [0, ...Array(vectors).fill(zeros).flat(), ...instruction, 0x0b];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const oneFunction = [1, 5, 1, 0x60, 0, 1, 0x7b, 3, 2, 1, 0];
  const code = [10, body.length + 2, 1, body.length, ...body];
  return WebAssembly.validate(new Uint8Array([...header, ...oneFunction, ...code]));
}

const ADD = [0xfd, 0xe4, 0x01];
const RELAXED_MULTIPLY_ADD = [0xfd, 0x85, 0x02];

export const hasSimd = typeof WebAssembly === "object" && knows(2, ADD);

/**
 * @param {any} pyodide
 * @param {(name: string) => Promise<Uint8Array>} fetchBytes
 */
export async function loadEngines(pyodide, fetchBytes) {
  const archive = await fetchBytes("engines.zip");
  const extractDir = pyodide.runPython(
    "import homestretch, os.path; os.path.dirname(homestretch.__path__[0])",
  );
  pyodide.unpackArchive(archive, "zip", { extractDir });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  const variant = knows(3, RELAXED_MULTIPLY_ADD) ? "relaxed" : "simd";
  pyodide.pyimport("homestretch_engines").install(variant);
}
