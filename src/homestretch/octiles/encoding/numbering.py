"""Action numbers and observations again, for packed positions. Tests hold them to the plain."""

import numpy as np
from numpy.typing import NDArray

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import bit_count, lowest_bit
from homestretch.octiles import board, encoding
from homestretch.octiles.encoding import EXITS, FIELDS, ROTATIONS, RUNNERS, sides
from homestretch.octiles.engine.position import (
    PASS,
    PATTERN_SHIFT,
    SPACE_SHIFT,
    START_SHIFT,
    TEAM_OF,
    Position,
    end_of,
    space_of,
    start_of,
)
from homestretch.octiles.engine.records import Cells, table
from homestretch.octiles.engine.rules import still_out
from homestretch.octiles.engine.tables import (
    DIRECTION_BITS,
    DIRECTIONS,
    EDGES,
    EMPTY,
    FIRST_PATTERN,
    GAP,
    LAID,
    ONWARD,
    SIDES,
    SPACES,
    SPOT_NAMES,
    SPOTS,
    TILES,
)

_PASS_ACTION = encoding.PASS
_PATHS = len(sides.PATHS)
_PATHS_AT, _RUNNERS_AT, _OWN_AT, _STACK_AT, _TEAM_AT, _TURN_AT, _PASSES_AT, _IDLE_AT = (
    field.start for field in FIELDS.values()
)


def _link(edge: board.Edge | None) -> int:
    return DIRECTIONS * board.SPACE_INDEX[edge.space] + edge.direction if edge else EDGES + GAP


# By side, and the engine's number for a space, spot or pattern: how the side sees it. And back.
_SPACE_SEEN = table([[view[name] for name in board.SPACES] for view in sides.SPACE_SEEN], np.uint8)
_SPOT_SEEN = table([[view[name] for name in SPOT_NAMES] for view in sides.SPOT_SEEN], np.uint8)
_SPACE_MEANT = table(np.argsort(np.asarray(_SPACE_SEEN)), np.uint8)
_SPOT_MEANT = table(np.argsort(np.asarray(_SPOT_SEEN)), np.uint8)
_ROTATION_SEEN = table(
    [[sides.tile_seen(side, t).rotation if t else 0 for t in LAID] for side in range(SIDES)],
    np.uint8,
)
_PATHS_SEEN = table(
    [[sides.paths_seen(side, t) if t else [0] * 4 for t in LAID] for side in range(SIDES)], np.uint8
)
_WAY_IN = table(
    [
        [[_link(sides.exits_seen(side, spot).get(n)) for n in range(EXITS)] for spot in SPOT_NAMES]
        for side in range(SIDES)
    ],
    np.uint8,
)
"""By side, spot and exit: the link from leaving that way."""


@lean_inlined
def _spots_seen(side: int, spots: int) -> int:
    seen = 0
    while spots:
        seen |= 1 << _SPOT_SEEN[side, lowest_bit(spots)]
        spots &= spots - 1
    return seen


@lean_inlined
def _end(position: Position, space: int, pattern: int, link: int) -> int:
    """The spot at which a path ends, once a pattern is laid on a space."""
    while link < EDGES:
        at = link >> DIRECTION_BITS
        link = ONWARD[pattern if at == space else position.board[at], link]
    return link - EDGES


@lean
def number_moves(
    position: Position, moves: Cells[int], count: int, ways: Cells[int], legal: NDArray[np.int16]
) -> None:
    """Write the action of each move. `ways` is room for a set of exits, by spot and space."""
    side = position.turn
    own, starts = _spots_seen(side, position.runners[side]), still_out(position, side)
    while starts:
        start = lowest_bit(starts)
        starts &= starts - 1
        for space in range(SPACES):
            ways[start, space] = 0
        for way in range(EXITS):
            link = _WAY_IN[side, start, way]
            while link < EDGES:
                ways[start, link >> DIRECTION_BITS] |= 1 << way
                link = ONWARD[position.board[link >> DIRECTION_BITS], link]
    for index in range(count):
        move = moves[index]
        if move == PASS:
            legal[index] = _PASS_ACTION
            continue
        start, space, pattern = start_of(move), space_of(move), move >> PATTERN_SHIFT
        # Mostly one exit leads to the space, and then there is no path to follow.
        exits = int(np.int64(ways[start, space]))
        while exits & exits - 1:
            link = _WAY_IN[side, start, lowest_bit(exits)]
            if _end(position, space, pattern, link) == end_of(move):
                break
            exits &= exits - 1
        runner = bit_count(own & (1 << _SPOT_SEEN[side, start]) - 1)
        placing = _SPACE_SEEN[side, space] * ROTATIONS + _ROTATION_SEEN[side, pattern]
        legal[index] = (placing * RUNNERS + runner) * EXITS + lowest_bit(exits)


@lean
def move_of(position: Position, action: int) -> int:
    """The move of a legal action."""
    if action == _PASS_ACTION:
        return PASS
    side, tile = position.turn, position.stack[0]
    placing, runner = divmod(action // EXITS, RUNNERS)
    space = _SPACE_MEANT[side, placing // ROTATIONS]
    patterns = FIRST_PATTERN[tile + 1] - FIRST_PATTERN[tile]
    pattern = FIRST_PATTERN[tile] + (placing % ROTATIONS + 2 * side) % patterns
    own = _spots_seen(side, position.runners[side])
    for _ in range(runner):
        own &= own - 1
    start = _SPOT_MEANT[side, lowest_bit(own)]
    end = _end(position, space, pattern, _WAY_IN[side, start, action % EXITS])
    return pattern << PATTERN_SHIFT | space << SPACE_SHIFT | start << START_SHIFT | end


@lean
def observe(position: Position, side: int, seen: NDArray[np.int8]) -> None:
    """Write into a row of zeros."""
    for space in range(SPACES):
        pattern = position.board[space]
        if pattern != EMPTY:
            at = _PATHS_AT + _SPACE_SEEN[side, space] * _PATHS
            for path in range(DIRECTIONS // 2):
                seen[at + _PATHS_SEEN[side, pattern, path]] = 1
    for ahead in range(SIDES):
        other = (side + ahead) % SIDES
        seen[_TEAM_AT + ahead] = TEAM_OF[position.seating, side] >> other & 1
        spots = _spots_seen(side, position.runners[other])
        for runner in range(bit_count(spots)):
            seen[_RUNNERS_AT + ahead * SPOTS + lowest_bit(spots)] = 1
            if not ahead:
                seen[_OWN_AT + runner * SPOTS + lowest_bit(spots)] = 1
            spots &= spots - 1
    for depth in range(position.height):
        seen[_STACK_AT + depth * TILES + position.stack[depth] - 1] = 1
    seen[_TURN_AT + (position.turn - side) % SIDES] = 1
    seen[_PASSES_AT + position.passes] = seen[_IDLE_AT + position.idle_turns] = 1
