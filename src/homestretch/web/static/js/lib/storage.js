// What this browser remembers. Where storage is full or barred, it lasts as long as the page.

const fallback = new Map();
/** @type {((key: string) => unknown)[]} */
const listeners = [];

/** @param {(key: string) => unknown} listener */
export const onRemember = (listener) => listeners.push(listener);

/**
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return fallback.get(key) ?? JSON.parse(localStorage.getItem(`homestretch.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`homestretch.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, value);
  }
  for (const listener of listeners) listener(key);
}

/** @returns {string[]} */
export function rememberedKeys() {
  try {
    const ours = Object.keys(localStorage).flatMap(
      (key) => key.match(/^homestretch\.(.*)/)?.[1] ?? [],
    );
    return [...fallback.keys(), ...ours];
  } catch {
    return [...fallback.keys()];
  }
}

export function forgetAll() {
  fallback.clear();
  try {
    for (const key of rememberedKeys()) localStorage.removeItem(`homestretch.${key}`);
  } catch {
    // Where storage is barred, nothing was kept.
  }
}
