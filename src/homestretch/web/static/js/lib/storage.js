// What this browser remembers. Where storage is full or barred, it lasts as long as the page.

const fallback = new Map();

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
}

export function forgetAll() {
  fallback.clear();
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith("homestretch."));
    for (const key of ours) localStorage.removeItem(key);
  } catch {
    // Where storage is barred, nothing was kept.
  }
}
