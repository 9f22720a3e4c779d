// Keeping the page's address up to date with what it shows, without adding stops for Back.

/** Safari refuses a page that changes its address too often. */
const PAUSE = 350;
let timer = 0;

/** @param {string} address */
export function showAddress(address) {
  clearTimeout(timer);
  try {
    history.replaceState(null, "", address);
  } catch {
    timer = setTimeout(showAddress, 10 * PAUSE, address);
  }
}

/** @param {() => string} address asked for once the page has been still for a moment */
export function showAddressSoon(address) {
  clearTimeout(timer);
  timer = setTimeout(() => showAddress(address()), PAUSE);
}
