// Keeping the screen on, where the browser allows it.

/** A game in which nothing has happened for this long is no longer being played. */
const LONGEST_LULL = 10 * 60_000;

/** @typedef {{release: () => Promise<void>}} Lock */
/** @type {{request: (type: "screen") => Promise<Lock>} | undefined} */
const wakeLock = Reflect.get(navigator, "wakeLock");

/** @type {Promise<Lock | null> | undefined} */
let held;
let isWanted = false;
let lull = 0;

function update() {
  if (isWanted && !document.hidden) {
    // A refusal, as when the battery is low, is tried again at the next call.
    held ??= wakeLock?.request("screen").catch(() => {
      held = undefined;
      return null;
    });
  } else {
    held?.then((lock) => lock?.release());
    held = undefined;
  }
}

/** @param {boolean} wanted to be said again at each sign of life */
export function keepAwake(wanted) {
  isWanted = wanted;
  clearTimeout(lull);
  if (wanted) lull = setTimeout(keepAwake, LONGEST_LULL, false);
  update();
}

// The browser drops the lock when the tab is hidden.
document.addEventListener("visibilitychange", update);
