// Whether anyone is looking at this page. The server sends no notice to a player who is.

/** A page that nobody has touched for this long was left on a desk. */
const LONGEST_STILLNESS = 10 * 60_000;

let touchedAt = Date.now();

export const isLookedAt = () => !document.hidden && Date.now() - touchedAt < LONGEST_STILLNESS;

/** @param {() => void} onChange */
export function watchAttention(onChange) {
  let was = isLookedAt();
  const check = () => {
    if (was === isLookedAt()) return;
    was = !was;
    onChange();
  };
  const touch = () => {
    touchedAt = Date.now();
    check();
  };
  for (const kind of ["pointerdown", "pointermove", "keydown", "visibilitychange"]) {
    document.addEventListener(kind, touch, { capture: true, passive: true });
  }
  setInterval(check, LONGEST_STILLNESS / 20);
}
