"""What the network is told about a position: a list of the features that hold.

A feature is the number of a row of weights. Sides are counted from the one in turn, and each side's
features are read with the board turned to put that side in the west. The rows, in order:

    SEATING  seating
    PASSES   passes in a row
    IDLE     tens of turns towards the standstill
    COMING   place in the stack, tile
    HOLE     space that is still empty
    RUNNER   side, spot
    PATH     side, spot of a runner or of a finish circle yet to fill, what a path from it meets:
             each space after its first, and then its end
    THREAT   side, finish circle whose path shares a space with a runner's,
             whether the side's next tile joins the two: unknown, no or yes
"""

from itertools import accumulate
from typing import Annotated

import numpy as np

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import lowest_bit
from homestretch.octiles.engine.position import SEATINGS, Position
from homestretch.octiles.engine.records import Cells, Struct, table
from homestretch.octiles.engine.rules import still_out
from homestretch.octiles.engine.tables import (
    CIRCLES_A_SIDE,
    DIRECTION_BITS,
    DIRECTION_MASK,
    EDGES,
    EMPTY,
    EXIT_COUNTS,
    EXITS,
    FINISH_CIRCLES,
    JOINS,
    ONWARD,
    SIDES,
    SPACE_SEEN,
    SPACES,
    SPOT_SEEN,
    SPOTS,
    TILES,
)
from homestretch.octiles.rules import STANDSTILL

_TILES_SEEN = 4
_IDLE_STEP = 10
_MEETINGS = SPACES + SPOTS + 1
_THREAT_KINDS = 3

_MET = table(
    [
        [SPACE_SEEN[side, edge >> DIRECTION_BITS] for edge in range(EDGES)]
        + [SPACES + SPOT_SEEN[side, end] for end in range(SPOTS + 1)]
        for side in range(SIDES)
    ],
    np.uint8,
)
"""By side and link: which of the `_MEETINGS` it is."""

SEATING, PASSES, IDLE, COMING, HOLE, RUNNER, PATH, THREAT, FEATURES = accumulate(
    (
        len(SEATINGS),
        SIDES + 1,
        STANDSTILL // _IDLE_STEP + 1,
        _TILES_SEEN * (TILES + 1),
        SPACES,
        SIDES * SPOTS,
        SIDES * SPOTS * _MEETINGS,
        SIDES * CIRCLES_A_SIDE * _THREAT_KINDS,
    ),
    initial=0,
)

# A path is followed at most twice from each end, and gives a feature for each edge it goes in at.
_MOST_FEATURES = 3 + _TILES_SEEN + SPACES + 2 * SIDES * CIRCLES_A_SIDE + 2 * EDGES


class Features(Struct):
    count: int
    rows: Annotated[Cells[int], np.uint16, _MOST_FEATURES]
    ways_in: Annotated[Cells[int], np.uint8, SPACES]
    """By space, the set of directions at which the paths of one side's runners go in."""


@lean_inlined
def _add_path(
    position: Position, side: int, link: int, first: int, features: Features, count: int
) -> int:
    """Add what a runner's path meets, and note where it goes in."""
    while True:
        features.ways_in[link >> DIRECTION_BITS] |= 1 << (link & DIRECTION_MASK)
        link = ONWARD[position.board[link >> DIRECTION_BITS], link]
        features.rows[count] = first + _MET[side, link]
        count += 1
        if link >= EDGES:
            return count


@lean_inlined
def _add_runners(position: Position, side: int, order: int, features: Features, count: int) -> int:
    for space in range(SPACES):
        features.ways_in[space] = 0
    runners = position.runners[side]
    while runners:
        spot = lowest_bit(runners)
        runners &= runners - 1
        seen = order * SPOTS + SPOT_SEEN[side, spot]
        features.rows[count] = RUNNER + seen
        count += 1
        if still_out(position, side) >> spot & 1:
            first = PATH + seen * _MEETINGS
            for index in range(EXIT_COUNTS[spot]):
                count = _add_path(position, side, EXITS[spot, index], first, features, count)
    return count


@lean_inlined
def _add_circles(
    position: Position, side: int, order: int, tile: int, features: Features, count: int
) -> int:
    circles = FINISH_CIRCLES[side] & ~position.runners[side]
    while circles:
        circle = lowest_bit(circles)
        circles &= circles - 1
        first = PATH + (order * SPOTS + SPOT_SEEN[side, circle]) * _MEETINGS
        shared = joined = 0
        link = EXITS[circle, 0]
        while link < EDGES:
            ways_in = features.ways_in[link >> DIRECTION_BITS]
            shared |= ways_in
            joined |= ways_in & JOINS[tile, link & DIRECTION_MASK]
            link = ONWARD[position.board[link >> DIRECTION_BITS], link]
            features.rows[count] = first + _MET[side, link]
            count += 1
        which = order * CIRCLES_A_SIDE + circle - lowest_bit(FINISH_CIRCLES[side])
        features.rows[count] = THREAT + which * _THREAT_KINDS + (tile != 0) + (joined != 0)
        count += shared != 0
    return count


@lean
def describe(position: Position, features: Features) -> None:
    features.rows[0] = SEATING + position.seating
    features.rows[1] = PASSES + position.passes
    features.rows[2] = IDLE + position.idle_turns // _IDLE_STEP
    count = 3
    for place in range(_TILES_SEEN):
        features.rows[count] = COMING + place * (TILES + 1) + position.stack[place]
        count += 1
    for space in range(SPACES):
        features.rows[count] = HOLE + SPACE_SEEN[position.turn, space]
        count += position.board[space] == EMPTY
    ahead = 0
    for order in range(SIDES):
        side = (position.turn + order) % SIDES
        if position.runners[side]:
            count = _add_runners(position, side, order, features, count)
        if position.racing >> side & 1:
            count = _add_circles(position, side, order, position.stack[ahead], features, count)
            ahead += 1
    features.count = count
