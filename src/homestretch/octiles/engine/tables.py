"""The board and the tiles as numbers, worked out from the plain rules' own tables.

side     0 to 3: west, north, east, south. The engine counts by sides, never by seats.
spot     0 to 35: the 16 stops, then each side's circles. A set of spots has a bit for each.
edge     0 to 135: 8 × space + direction.
link     where a path goes next: an edge to go in at, or EDGES + the spot at which it ends.
pattern  1 to 105: a tile at one rotation, each tile's in a row. 0 is an empty space.
"""

from itertools import accumulate

import numpy as np

from homestretch.octiles import board, tiles
from homestretch.octiles.engine.records import table

SPOT_NAMES = board.STOPS + sum(board.CIRCLES, ())
SPOT_NUMBERS = {name: spot for spot, name in enumerate(SPOT_NAMES)}

SIDES = len(board.CIRCLES)
CIRCLES_A_SIDE = len(board.CIRCLES[0])
SPOTS = len(SPOT_NAMES)
SPACES = len(board.SPACES)
TILES = len(tiles.TILES)
DIRECTIONS = len(board.DIRECTIONS)
EDGES = SPACES * DIRECTIONS
DIRECTION_BITS = 3
DIRECTION_MASK = DIRECTIONS - 1

GAP = SPOTS
"""In place of a spot, the end of a path that meets an empty space."""
EMPTY = 0


def spot_set(names: tuple[board.Spot, ...]) -> int:
    return sum(1 << SPOT_NUMBERS[name] for name in names)


STOPS = spot_set(board.STOPS)
STARTING_CIRCLES = table([spot_set(circles) for circles in board.CIRCLES])
FINISH_CIRCLES = table([STARTING_CIRCLES[(side + 2) % SIDES] for side in range(SIDES)])


def link_to(to: board.Edge | board.Spot | None) -> int:
    """None is nowhere: a gap."""
    if isinstance(to, board.Edge):
        return DIRECTIONS * board.SPACE_INDEX[to.space] + to.direction
    return EDGES + (SPOT_NUMBERS[to] if to else GAP)


_EDGES = [board.Edge(space, direction) for space in board.SPACES for direction in range(DIRECTIONS)]
LINKS = table([link_to(board.LINKS[edge]) for edge in _EDGES], np.uint8)
"""By edge: the link from going out at it."""

EXIT_COUNTS = table([len(board.EXITS[name]) for name in SPOT_NAMES])
EXITS = table([np.resize([*map(link_to, board.EXITS[name])], 4) for name in SPOT_NAMES], np.uint8)
"""By spot: the edges at which its paths go in, as many as `EXIT_COUNTS` says."""

LAID = (None, *(tiles.Laid(t, r) for t in tiles.TILES for r in range(len(tiles.PATTERNS[t]))))
"""By pattern: the tile and its rotation."""
PATTERN_NUMBERS = {laid: pattern for pattern, laid in enumerate(LAID)}
TILE_OF = table([laid.tile if laid else 0 for laid in LAID], np.uint8)
FIRST_PATTERN = table([1, *accumulate(map(len, tiles.PATTERNS.values()), initial=1)])
"""By tile. Its last pattern is the one before the next tile's first."""
WAY_OUT = table([laid.pattern if laid else [0] * DIRECTIONS for laid in LAID], np.uint8)
"""By pattern and the direction of the way in."""

ONWARD = table(
    [
        [
            link_to(board.LINKS[edge._replace(direction=laid.pattern[edge.direction])])
            if laid
            else EDGES + GAP
            for edge in _EDGES
        ]
        for laid in LAID
    ],
    np.uint8,
)
"""By the pattern on a space and an edge of it: the link from going in there and crossing."""

JOINS = table(
    [
        [
            sum({1 << pattern[way_in] for pattern in tiles.PATTERNS.get(tile, ())})
            for way_in in range(DIRECTIONS)
        ]
        for tile in range(TILES + 1)
    ]
)
"""By tile and direction: the set of directions that some rotation joins it to."""

# By side: the number that each has once the board is turned to put that side in the west.
SPACE_SEEN = table([[view[name] for name in board.SPACES] for view in board.SPACE_SEEN], np.uint8)
SPOT_SEEN = table(
    [
        [SPOT_NUMBERS[board.SPOTS[view[name]]] for name in SPOT_NAMES] + [GAP]
        for view in board.SPOT_SEEN
    ],
    np.uint8,
)
