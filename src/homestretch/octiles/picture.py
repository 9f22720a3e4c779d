"""The Octiles board as SVG, for the page and for notebooks alike."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from homestretch.core.artwork import PAINTS, Point, canvas, piece_artwork, points, tag, use
from homestretch.octiles import layout
from homestretch.octiles.board import CIRCLES, DETOURS, EXITS, SPACES, STOPS, Spot
from homestretch.octiles.layout import APOTHEM, CIRCLE_RADIUS, HALF_BOARD
from homestretch.octiles.tiles import PATTERNS, TILES

if TYPE_CHECKING:
    from homestretch.octiles.rules import OctilesState

RUNNER_SCALE = 1.15

_FRAME = "#4a2e1b"
_WOOD = "#7b5033"
_HOLLOW = "#5d3b24"
_MAPLE = "#f3dfb6"
_MAPLE_EDGE = "#c9a873"
_GROOVE = "#6b4326"
_FELT = "#2b4a45"


def draw(state: "OctilesState", colours: Sequence[str]) -> str:
    finishes = {
        circle: colours[seat]
        for seat, circles in enumerate(state.options.finish_circles)
        for circle in circles
    }
    tiles = (
        use(f"tile-{laid.tile}", layout.space_centre(space), degrees=45 * laid.rotation)
        for space, laid in zip(SPACES, state.board, strict=True)
        if laid
    )
    runners = (
        use(f"piece-{colours[seat]}", layout.spot_centre(spot), scale=RUNNER_SCALE)
        for spot, seat in state.holders.items()
    )
    return canvas(
        (-HALF_BOARD, -HALF_BOARD, 2 * HALF_BOARD, 2 * HALF_BOARD),
        "Octiles board",
        tag("defs", piece_artwork(), map(_tile, TILES)),
        _slab(HALF_BOARD, 30, _FRAME),
        _slab(HALF_BOARD - 8, 23, _WOOD),
        _spaces(),
        (_groove(layout.detour_path(*detour)) for detour in DETOURS),
        (_circle(circle, finishes.get(circle)) for side in CIRCLES for circle in side),
        map(_stop, STOPS),
        tag("g", tiles, data_layer="tiles"),
        tag("g", runners, data_layer="pieces"),
    )


def _slab(half: float, corner: float, fill: str) -> str:
    return tag("rect", x=-half, y=-half, width=2 * half, height=2 * half, rx=corner, fill=fill)


def _octagon(centre: Point, apothem: float, **attributes: str | float) -> str:
    radius = apothem / math.cos(math.pi / 8)
    corners = (layout.towards(centre, corner + 0.5, radius) for corner in range(8))
    return tag("polygon", points=points(*corners), **attributes)


def _label(name: str, at: Point, fill: str, size: int) -> str:
    where = f"translate({points(at)})"
    return tag(
        "text", name, transform=where, y=size * 0.36, fill=fill, font_size=size, data_upright=""
    )


def _spaces() -> Iterator[str]:
    for space in SPACES:
        centre = layout.space_centre(space)
        yield _octagon(centre, APOTHEM - 1.5, fill=_HOLLOW, stroke=_FRAME, stroke_width=2)
        yield _label(space, centre, "#b08d6c", 22)


def _groove(path: str) -> str:
    """A path with a margin of bare wood, which makes a bridge of it over any drawn before."""
    return "".join(
        tag("path", d=path, fill="none", stroke=stroke, stroke_width=width)
        for stroke, width in ((_MAPLE, 17), (_GROOVE, 8))
    )


def _tile(tile: int) -> str:
    joined = enumerate(PATTERNS[tile][0])
    return tag(
        "g",
        _octagon((0, 0), APOTHEM - 1, fill=_MAPLE, stroke=_MAPLE_EDGE, stroke_width=2),
        (_groove(layout.tile_path(one, other)) for one, other in joined if one < other),
        id=f"tile-{tile}",
    )


def _stop(stop: Spot) -> str:
    centre = layout.spot_centre(stop)
    corners = (layout.towards(centre, direction, 37) for direction in (0, 2, 4, 6))
    felt = tag("polygon", points=points(*corners), fill=_FELT, stroke="#1b302d", stroke_width=2)
    return felt + _label(stop, centre, "#a9c7bf", 18)


def _circle(circle: Spot, finisher: str | None) -> str:
    """A circle that is someone's finish has a chequered ring in their colour."""
    x, y = centre = layout.spot_centre(circle)

    def ring(stroke: str, **more: str | float) -> str:
        return tag("circle", cx=x, cy=y, r=CIRCLE_RADIUS + 1, stroke=stroke, stroke_width=7, **more)

    if finisher is None:
        drawn = ring(_FRAME, fill=_MAPLE_EDGE)
    else:
        paint = PAINTS[finisher]
        chequers = ring(paint.tint, fill="none", pathLength=8, stroke_dasharray=".3 .7")
        drawn = ring(paint.main, fill=paint.tint) + chequers
    lead = _groove(layout.exit_path(EXITS[circle][0], circle))
    return lead + drawn + _label(circle, centre, _FRAME, 18)
