// The device's store of text under ordered keys. runtime/tables.py says what is in it.
// It runs in the page: in Safari, a worker that ends in a transaction blocks every later write.

import { Failure } from "./calls.js";

/** @typedef {[first: string, last: string]} Keys */

const [DATABASE, STORE] = ["homestretch", "entries"];

/** @type {Promise<IDBDatabase> | undefined} */
let opening;
/** @type {Set<IDBTransaction>} */
const running = new Set();

// A page that is kept for Back would keep the store locked. Nothing unstored has been shown.
addEventListener("pagehide", () => {
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is on its way to the disk already.
    }
  }
});

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        opening = undefined;
      };
      resolve(database);
    };
  });
}

/**
 * Settles once the transaction is on disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => () => T} begin gives a function that reads the result
 */
async function transact(mode, begin) {
  try {
    opening ??= open();
    const strictly = /** @type {any} */ (await opening);
    const transaction = strictly.transaction(STORE, mode, { durability: "strict" });
    const result = begin(transaction.objectStore(STORE));
    running.add(transaction);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => running.delete(transaction));
    return result();
  } catch (error) {
    // Safari drops the connection of a page that has slept.
    opening = undefined;
    const isFull = Object(error).name === "QuotaExceededError";
    throw new Failure(isFull ? "storage-full" : "storage-refused", error);
  }
}

/** @param {Keys[]} ranges */
export function read(ranges) {
  return transact("readonly", (store) => {
    const bounds = ranges.map((keys) => IDBKeyRange.bound(...keys));
    const asked = bounds.map((range) => [store.getAllKeys(range), store.getAll(range)]);
    return () =>
      asked.flatMap(([keys, values]) => keys.result.map((key, at) => [key, values.result[at]]));
  });
}

/**
 * All of it, or nothing and false if some key does not hold what is expected.
 * @param {Record<string, string>} values
 * @param {Record<string, string | null>} expected
 * @param {Keys[]} unwanted
 */
export function write(values, expected, unwanted) {
  return transact("readwrite", (store) => {
    const found = Object.keys(expected).map((key) => store.get(key));
    const holds = () =>
      Object.values(expected).every((it, at) => it === (found[at].result ?? null));
    // Requests are answered in order, so this one comes after those.
    store.count("").onsuccess = () => {
      if (!holds()) return;
      for (const keys of unwanted) store.delete(IDBKeyRange.bound(...keys));
      for (const [key, value] of Object.entries(values)) store.put(value, key);
    };
    return holds;
  });
}
