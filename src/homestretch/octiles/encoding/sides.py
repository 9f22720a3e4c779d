"""The board as each side sees it: turned so that the side sits in the west and runs east."""

from collections.abc import Sequence
from itertools import combinations

from homestretch.octiles.board import CIRCLES, EXITS, SPACES, SPOTS, STOPS, Edge, Spot, grid
from homestretch.octiles.tiles import Laid, laid

SIDES = len(CIRCLES)
PATHS = tuple(combinations(range(8), 2))
"""The pairs of directions that a tile can join."""


def _seen(names: Sequence[str], last_column: int) -> list[dict[str, int]]:
    numbers = {grid(name): number for number, name in enumerate(names)}
    places = {name: grid(name) for name in names}
    views = []
    for _ in range(SIDES):
        views.append({name: numbers[place] for name, place in places.items()})
        places = {name: (last_column - row, column) for name, (column, row) in places.items()}
    return views


# By side and name: the number of the space or spot that it is turned on to.
SPACE_SEEN = _seen(SPACES, 4)
SPOT_SEEN = _seen(SPOTS, 5)


def tile_seen(side: int, tile: Laid) -> Laid:
    return laid(tile.tile, tile.rotation - 2 * side)


def paths_seen(side: int, tile: Laid) -> list[int]:
    pattern = tile_seen(side, tile).pattern
    return [number for number, (one, other) in enumerate(PATHS) if pattern[one] == other]


def exits_seen(side: int, spot: Spot) -> dict[int, Edge]:
    """In order: a stop's exits to the NE, SE, SW and NW are 0 to 3, and a circle's one is 0."""
    if spot not in STOPS:
        return {0: EXITS[spot][0]}
    return dict(sorted(((edge.direction // 2 + 2 - side) % 4, edge) for edge in EXITS[spot]))
