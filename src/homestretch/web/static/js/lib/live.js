// Bringing the parts of a page that are marked `data-live` up to date, from a fresh copy of it.

/** @param {ParentNode} within */
const partsOf = (within) => [...within.querySelectorAll("[data-live]")];
/** @param {Element} part */
const controlsOf = (part) => [...part.querySelectorAll("a"), ...part.querySelectorAll("button")];

/** As the server wrote each, so that one which has not changed keeps what is typed in it. */
const written = new Map(partsOf(document).map((part) => [part.id, part.innerHTML]));

/** @param {Document} fresh */
export function showLiveParts(fresh) {
  for (const part of partsOf(fresh)) {
    const old = document.getElementById(part.id);
    if (!old || part.innerHTML === written.get(part.id)) continue;
    written.set(part.id, part.innerHTML);
    const focused = controlsOf(old).findIndex((each) => each.matches(":focus"));
    old.replaceChildren(...part.childNodes);
    controlsOf(old)[focused]?.focus({ preventScroll: true });
  }
}
