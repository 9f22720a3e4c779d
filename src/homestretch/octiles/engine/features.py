"""What the network is told about a position: a list of the features that hold.

Sides are counted from the one in turn, and each side's features are read with the board turned to
put that side in the west. The features, in the order of their numbers:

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
    REACH    side, whether its next tile is known, runner, free spot further on to which that tile,
             or else any tile, could take it

All paths are followed together, a step at a time from one queue. A loop for each would end when the
processor least expects it, which costs more than the steps do.
"""

from itertools import accumulate
from typing import Annotated

import numpy as np

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import lowest_bit
from homestretch.octiles.board import grid
from homestretch.octiles.engine.position import SEATINGS, Position
from homestretch.octiles.engine.records import Cells, Struct, table
from homestretch.octiles.engine.rules import still_out, taken
from homestretch.octiles.engine.tables import (
    CIRCLES_A_SIDE,
    DIRECTION_BITS,
    DIRECTION_MASK,
    DIRECTIONS,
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
    SPOT_NAMES,
    SPOT_SEEN,
    SPOTS,
    STOPS,
    TILES,
)
from homestretch.octiles.rules import STANDSTILL

_TILES_SEEN = 4
_IDLE_STEP = 10
_MEETINGS = SPACES + SPOTS + 1
_THREAT_KINDS = 3
_MOST_EXITS = 4
_STOP_COUNT = STOPS.bit_count()
_OWN_SPOTS = _STOP_COUNT + CIRCLES_A_SIDE

_MET = table(
    [
        [SPACE_SEEN[side, edge >> DIRECTION_BITS] for edge in range(EDGES)]
        + [SPACES + SPOT_SEEN[side, end] for end in range(SPOTS + 1)]
        for side in range(SIDES)
    ],
    np.uint8,
)
"""By side and link: which of the `_MEETINGS` it is."""

_SEEN = np.asarray(SPOT_SEEN)[:, :SPOTS]
_OWN = table(np.minimum(_SEEN, _STOP_COUNT + (_SEEN - _STOP_COUNT) % CIRCLES_A_SIDE), np.uint8)
"""By side and spot: its number among the stops and one side's circles."""

_COLUMNS = np.array([grid(name)[0] for name in SPOT_NAMES])[_SEEN]
_FURTHER_ON = table((_COLUMNS[:, None] > _COLUMNS[..., None]) @ (np.int64(1) << np.arange(SPOTS)))
"""By side and spot: the set of spots that lie nearer to the finish."""

SEATING, PASSES, IDLE, COMING, HOLE, RUNNER, PATH, THREAT, REACH, FEATURES = accumulate(
    (
        len(SEATINGS),
        SIDES + 1,
        STANDSTILL // _IDLE_STEP + 1,
        _TILES_SEEN * (TILES + 1),
        SPACES,
        SIDES * SPOTS,
        SIDES * SPOTS * _MEETINGS,
        SIDES * CIRCLES_A_SIDE * _THREAT_KINDS,
        SIDES * 2 * _OWN_SPOTS * _OWN_SPOTS,
    ),
    initial=0,
)

# A path is followed at most twice from each end, and gives a feature for each edge it goes in at.
_MOST_FEATURES = 4 + _TILES_SEEN + SPACES + SIDES * CIRCLES_A_SIDE * (2 + _OWN_SPOTS) + 2 * EDGES

# A step is the edge at which a path goes in, under the spot and side that it comes from, under the
# first of that path's features, which is 0 if it has none.
_SPOT_SHIFT, _SIDE_SHIFT, _FIRST_SHIFT = 8, 14, 16
_EDGE_MASK, _SPOT_MASK = (1 << _SPOT_SHIFT) - 1, (1 << _SIDE_SHIFT - _SPOT_SHIFT) - 1


class Features(Struct):
    count: int
    numbers: Annotated[Cells[int], np.uint16, _MOST_FEATURES]

    steps: Annotated[Cells[int], np.int64, EDGES + _MOST_EXITS]
    tiles: Annotated[Cells[int], np.int64, SIDES]
    """By side, the tile that it will lay next, or 0 if that is not known."""
    beyond: Annotated[Cells[int], np.int64, EDGES]
    """By edge, as a set: the free stop or finish circle to which the path out of it leads."""
    around: Annotated[Cells[int], np.int64, SPACES]
    """By space, the same for all its edges."""
    reach: Annotated[Cells[int], np.int64, SPOTS, 2]
    """By a runner's spot: where it could go with any tile, and with its side's next."""


@lean_inlined
def _set_out(features: Features, queued: int, spot: int, side: int, first: int) -> int:
    path = first << _FIRST_SHIFT | side << _SIDE_SHIFT | spot << _SPOT_SHIFT
    for index in range(_MOST_EXITS):
        features.steps[queued + index] = path | EXITS[spot, index]
    return queued + EXIT_COUNTS[spot]


@lean_inlined
def _follow(position: Position, features: Features, queued: int, count: int, runners: bool) -> int:
    """Add what the queued paths meet. Those from the runners come second, to meet the others."""
    done = 0
    while done < queued:
        step = features.steps[done]
        done += 1
        edge, spot = step & _EDGE_MASK, step >> _SPOT_SHIFT & _SPOT_MASK
        side, first = step >> _SIDE_SHIFT & SIDES - 1, step >> _FIRST_SHIFT
        space = edge >> DIRECTION_BITS
        if runners:
            joins, ends = JOINS[features.tiles[side], edge & DIRECTION_MASK], 0
            for way in range(DIRECTIONS):
                ends |= features.beyond[space * DIRECTIONS + way] & -(joins >> way & 1)
            features.reach[spot, 0] |= features.around[space]
            features.reach[spot, 1] |= ends
        else:
            features.beyond[edge] = 1 << spot
            features.around[space] |= 1 << spot
        link = ONWARD[position.board[space], edge]
        features.numbers[count] = first + _MET[side, link]
        count += first != 0
        features.steps[queued] = step - edge + link
        queued += link < EDGES
    return count


@lean_inlined
def _order(position: Position, side: int) -> int:
    return side - position.turn & SIDES - 1


@lean_inlined
def _add_targets(position: Position, features: Features, count: int) -> int:
    for edge in range(EDGES):
        features.beyond[edge] = 0
    for space in range(SPACES):
        features.around[space] = 0
    queued, stops = 0, STOPS & ~taken(position)
    while stops:
        queued = _set_out(features, queued, lowest_bit(stops), 0, 0)
        stops &= stops - 1
    for side in range(SIDES):
        circles = FINISH_CIRCLES[side] & ~position.runners[side] & -(position.racing >> side & 1)
        while circles:
            circle = lowest_bit(circles)
            circles &= circles - 1
            seen = _order(position, side) * SPOTS + SPOT_SEEN[side, circle]
            queued = _set_out(features, queued, circle, side, PATH + seen * _MEETINGS)
    return _follow(position, features, queued, count, False)


@lean_inlined
def _add_runners(position: Position, features: Features, count: int) -> int:
    queued = 0
    for side in range(SIDES):
        runners = position.runners[side]
        while runners:
            spot = lowest_bit(runners)
            runners &= runners - 1
            seen = _order(position, side) * SPOTS + SPOT_SEEN[side, spot]
            features.numbers[count] = RUNNER + seen
            count += 1
            features.reach[spot, 0] = features.reach[spot, 1] = 0
            more = _set_out(features, queued, spot, side, PATH + seen * _MEETINGS)
            queued = more if still_out(position, side) >> spot & 1 else queued
    return _follow(position, features, queued, count, True)


@lean_inlined
def _add_reach(position: Position, side: int, features: Features, count: int) -> int:
    order, known = _order(position, side), int(features.tiles[side] != 0)
    free = (STOPS | FINISH_CIRCLES[side]) & ~taken(position)
    runners, shared, joined = still_out(position, side), 0, 0
    while runners:
        spot = lowest_bit(runners)
        runners &= runners - 1
        shared |= features.reach[spot, 0]
        joined |= features.reach[spot, 1]
        first = REACH + ((2 * order + known) * _OWN_SPOTS + _OWN[side, spot]) * _OWN_SPOTS
        ends = features.reach[spot, known] & free & _FURTHER_ON[side, spot]
        while ends:
            features.numbers[count] = first + _OWN[side, lowest_bit(ends)]
            count += 1
            ends &= ends - 1
    for index in range(CIRCLES_A_SIDE):
        circle = lowest_bit(FINISH_CIRCLES[side]) + index
        kind = known + (joined >> circle & 1)
        features.numbers[count] = THREAT + (order * CIRCLES_A_SIDE + index) * _THREAT_KINDS + kind
        count += shared >> circle & 1
    return count


@lean
def describe(position: Position, features: Features) -> None:
    features.numbers[0] = SEATING + position.seating
    features.numbers[1] = PASSES + position.passes
    features.numbers[2] = IDLE + position.idle_turns // _IDLE_STEP
    count = 3
    for place in range(_TILES_SEEN):
        features.numbers[count] = COMING + place * (TILES + 1) + position.stack[place]
        count += 1
    for space in range(SPACES):
        features.numbers[count] = HOLE + SPACE_SEEN[position.turn, space]
        count += position.board[space] == EMPTY
    ahead = 0
    for order in range(SIDES):
        side = position.turn + order & SIDES - 1
        features.tiles[side] = position.stack[ahead]
        ahead += position.racing >> side & 1
    count = _add_runners(position, features, _add_targets(position, features, count))
    for side in range(SIDES):
        if position.racing >> side & 1:
            count = _add_reach(position, side, features, count)
    features.count = count
