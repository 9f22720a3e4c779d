"""Faults of layout on a Playwright page. Each function gives a list of them, in words."""

from pathlib import Path

SMALL_PHONE = (360, 640)
SIZES = ((1366, 768), (390, 844), (320, 568), SMALL_PHONE)

TURN = ("#board", ".seat", "#prompt", "#controls", "#table button:is(#controls *, .seat *)")
"""What a player needs to see to take a turn."""

_MEASURE = Path(__file__).with_suffix(".js").read_text("utf-8").rstrip(";\n")
# Once the page has had a few frames to answer a new size, and what slides into place is there.
_SETTLE = """for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    for (const each of document.getAnimations()) {
        const { endTime } = each.effect.getComputedTiming();
        if (endTime < 1000) each.finish();
    }"""


def _measure(page, part, argument=None):
    script = f"async (given) => {{ {_SETTLE} return ({_MEASURE})().{part}(given); }}"
    return page.evaluate(script, argument)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def faults(page):
    """Sideways scrolling, clipped or broken words, and controls that overlap.

    With a modal dialog open, only that is looked at.
    """
    return _measure(page, "faults")


def at_each_size(page, look=faults, sizes=SIZES):
    """What `look` gives at each size. The page is left at the size that it had."""
    before, found = page.viewport_size, {}
    for size in sizes:
        resize(page, size)
        found[size] = look(page)
    if page.viewport_size != before:
        page.set_viewport_size(before)
    return found


def out_of_sight(page, needed=TURN):
    """Whether the page scrolls, and which of the `needed` are missing or not wholly on screen."""
    return _measure(page, "outOfSight", list(needed))


def places(page):
    """Where each control, each seat and the board are, for `moved`."""
    return _measure(page, "places", "#board, .seat")


def moved(before, after):
    """Those that were there both times, but not in the same place or at the same size."""
    return [
        f"moved: {key} from {place} to {after[key]}"
        for key, place in before.items()
        if key in after and any(abs(a - b) > 1 for a, b in zip(place, after[key], strict=True))
    ]
