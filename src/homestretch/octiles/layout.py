"""Where things are in the picture of the board, and the curves that paths take.

Every curve meets an edge at a right angle, so that paths join without a kink.
"""

import math
from functools import cache

from homestretch.core.artwork import Point, points
from homestretch.octiles.board import EXITS, LINKS, STOPS, Edge, Space, Spot, grid
from homestretch.octiles.paths import Crossing, Crossings

APOTHEM = 65
"""From the middle of a tile to the middle of an edge."""
CIRCLE_RADIUS = 25
HALF_BOARD = 390

_ORIGIN = (0.0, 0.0)


def towards(start: Point, direction: float, distance: float) -> Point:
    angle = direction * math.pi / 4
    x, y = start[0] + distance * math.sin(angle), start[1] - distance * math.cos(angle)
    return round(x, 1), round(y, 1)


def space_centre(space: Space) -> Point:
    column, row = grid(space)
    return (column - 2) * 2 * APOTHEM, (2 - row) * 2 * APOTHEM


def spot_centre(spot: Spot) -> Point:
    if spot in STOPS:
        x, y = space_centre(spot)
        return x - APOTHEM, y + APOTHEM
    return _beyond(EXITS[spot][0], CIRCLE_RADIUS + 2)


def tile_path(way_in: int, way_out: int) -> str:
    """A path over a tile at the origin, as SVG path data."""
    return f"M{points(towards(_ORIGIN, way_in, APOTHEM))}{_arc(_ORIGIN, way_in, way_out)}"


def detour_path(one: Edge, other: Edge) -> str:
    return f"M{points(_beyond(one))}{_detour(one, other)}"


def exit_path(edge: Edge, spot: Spot) -> str:
    return f"M{points(_beyond(edge))}L{points(spot_centre(spot))}"


def whole_path(path: Crossings) -> str:
    """A path from end to end, as SVG path data."""
    return _lead_in(path[0]) + "".join(map(_leg, path))


@cache
def _lead_in(crossing: Crossing) -> str:
    first = Edge(crossing.space, crossing.way_in)
    start = LINKS[first]
    if isinstance(start, Edge):
        return detour_path(start, first)
    return f"M{points(spot_centre(start))}L{points(_beyond(first))}"


@cache
def _leg(crossing: Crossing) -> str:
    """Over one tile, and on to whatever comes next."""
    arc = _arc(space_centre(crossing.space), crossing.way_in, crossing.way_out)
    leaving = Edge(crossing.space, crossing.way_out)
    following = LINKS[leaving]
    if not isinstance(following, Edge):
        return f"{arc}L{points(spot_centre(following))}"
    return arc if _beyond(following) == _beyond(leaving) else arc + _detour(leaving, following)


def _beyond(edge: Edge, distance: float = 0) -> Point:
    return towards(space_centre(edge.space), edge.direction, APOTHEM + distance)


def _arc(centre: Point, way_in: int, way_out: int) -> str:
    apart = min((way_in - way_out) % 8, (way_out - way_in) % 8) * math.pi / 4
    # The handle that makes a cubic follow the circle through both edges; a third, if straight.
    handle = 4 / 3 * math.sin(apart / 2) / (1 + math.sin(apart / 2)) * APOTHEM
    controls = (towards(centre, way, APOTHEM - handle) for way in (way_in, way_out))
    return f"C{points(*controls, towards(centre, way_out, APOTHEM))}"


def _detour(one: Edge, other: Edge) -> str:
    # Every detour is a quarter of a circle.
    handle = 0.39 * math.dist(_beyond(one), _beyond(other))
    return f"C{points(_beyond(one, handle), _beyond(other, handle), _beyond(other))}"
