"""The spaces, stops and circles, and what each edge of a space leads to."""

from collections.abc import Sequence
from sys import intern
from typing import NamedTuple

from homestretch.core.remarks import COLOURS

Space = str
"""Where a tile lies: `a2` to `e4`."""
Spot = str
"""Where a runner stands, a stop or a circle: `A1` to `F6`."""

DIRECTIONS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class Edge(NamedTuple):
    space: Space
    direction: int


_ROWS = {"a": "23", "b": "2345", "c": "12345", "d": "1234", "e": "34"}
SPACES = tuple(intern(column + row) for column, rows in _ROWS.items() for row in rows)
SPACE_INDEX = {space: index for index, space in enumerate(SPACES)}
STOPS = tuple(intern(column + row) for column in "BCDE" for row in "2345")

# West, north, east and south.
_CIRCLE_EDGES = (
    {"A1": "a2.S", "A2": "a2.SW", "A3": "a2.W", "A4": "a3.W", "A5": "a3.NW"},
    {"A6": "b5.W", "B6": "b5.NW", "C6": "b5.N", "D6": "c5.N", "E6": "c5.NE"},
    {"F6": "e4.N", "F5": "e4.NE", "F4": "e4.E", "F3": "e3.E", "F2": "e3.SE"},
    {"F1": "d1.E", "E1": "d1.SE", "D1": "d1.S", "C1": "c1.S", "B1": "c1.SW"},
)
CIRCLES = tuple(tuple(side) for side in _CIRCLE_EDGES)
"""Each side's circles, first to fifth."""
SPOTS = tuple(sorted(STOPS + sum(CIRCLES, ())))

SIDES = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
"""The side of each seat, by the number of players."""
SEAT_COLOURS = {players: tuple(COLOURS[side] for side in sides) for players, sides in SIDES.items()}


def grid(name: Space | Spot) -> tuple[int, int]:
    """A name as a column and a row from the south-west. Space c3 has spot C3 at its SW corner."""
    return ord(name[0].lower()) - ord("a"), int(name[1]) - 1


def _edge(name: str) -> Edge:
    space, direction = name.split(".")
    return Edge(space, DIRECTIONS.index(direction))


DETOURS = tuple(
    (_edge(one), _edge(other))
    for one, other in (
        ("a3.N", "b4.W"),
        ("c5.E", "d4.N"),
        ("e3.S", "d2.E"),
        ("c1.W", "b2.S"),
        ("a2.NW", "a3.SW"),
        ("b5.NE", "c5.NW"),
        ("e4.SE", "e3.NE"),
        ("d1.SW", "c1.SE"),
    )
)

# From a space's column and row: to the next space on a straight edge, to the spot on a slanted one.
_STEPS = ((0, 1), (1, 1), (1, 0), (1, 0), (0, -1), (0, 0), (-1, 0), (0, 1))


def _links() -> dict[Edge, Edge | Spot]:
    links: dict[Edge, Edge | Spot] = {}
    for space in SPACES:
        column, row = grid(space)
        for direction, (east, north) in enumerate(_STEPS):
            name = f"{chr(ord('a') + column + east)}{row + north + 1}"
            if direction % 2 == 0 and name in SPACES:
                links[Edge(space, direction)] = Edge(name, (direction + 4) % 8)
            elif direction % 2 == 1 and name.upper() in STOPS:
                links[Edge(space, direction)] = name.upper()
    for side in _CIRCLE_EDGES:
        links.update({_edge(edge): circle for circle, edge in side.items()})
    for one, other in DETOURS:
        links.update({one: other, other: one})
    return links


LINKS = _links()
"""Where a path goes on leaving a space by an edge: in at another edge, or to its end."""

EXITS = {spot: tuple(edge for edge, end in LINKS.items() if end == spot) for spot in SPOTS}
"""The edges by which a runner can leave each spot."""


def _seen(names: Sequence[str], last_column: int) -> list[dict[str, int]]:
    numbers = {grid(name): number for number, name in enumerate(names)}
    places = {name: grid(name) for name in names}
    views = []
    for _ in CIRCLES:
        views.append({name: numbers[place] for name, place in places.items()})
        places = {name: (last_column - row, column) for name, (column, row) in places.items()}
    return views


# By side and name: the index, in `SPACES` or `SPOTS`, of what it is turned on to when the board is
# turned to put that side in the west.
SPACE_SEEN = _seen(SPACES, 4)
SPOT_SEEN = _seen(SPOTS, 5)
