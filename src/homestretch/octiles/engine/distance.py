"""The baseline's score: finished runners, less the others' straight-line distance to a target."""

import math

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import bit_count, lowest_bit
from homestretch.octiles.board import grid
from homestretch.octiles.engine.position import PASS, Position, end_of, start_of
from homestretch.octiles.engine.records import Cells, stir, table
from homestretch.octiles.engine.rules import list_moves
from homestretch.octiles.engine.tables import FINISH_CIRCLES, SPOT_NAMES, STOPS

COLUMN = 1 << 20
"""A distance of 1, and the worth of a finished runner."""
REAL_GAIN = COLUMN // 2
"""A run that gains no more than this only goes sideways."""

_DISTANCES = table(
    [[round(COLUMN * math.dist(grid(a), grid(b))) for b in SPOT_NAMES] for a in SPOT_NAMES], "int32"
)


@lean_inlined
def side_score(side: int, runners: int) -> int:
    score = COLUMN * bit_count(runners & FINISH_CIRCLES[side])
    out = runners & ~FINISH_CIRCLES[side]
    while out:
        score -= _DISTANCES[lowest_bit(FINISH_CIRCLES[side] & ~runners), lowest_bit(out)]
        out &= out - 1
    return score


@lean_inlined
def lead(position: Position) -> int:
    """The mover's score less that of the side opposite."""
    side, other = position.turn, position.turn ^ 2
    return side_score(side, position.runners[side]) - side_score(other, position.runners[other])


@lean_inlined
def gain(position: Position, move: int) -> int:
    """What a move adds to the mover's score. A pass reads as a loop, and adds nothing."""
    side, start, end = position.turn, start_of(move), end_of(move)
    runners = position.runners[side]
    if STOPS >> end & 1:
        target = lowest_bit(FINISH_CIRCLES[side] & ~runners)
        return _DISTANCES[target, start] - _DISTANCES[target, end]
    return side_score(side, runners ^ 1 << start ^ 1 << end) - side_score(side, runners)


@lean
def greediest(position: Position, moves: Cells[int], salt: int) -> int:
    """The run that gains most, with ties broken by the salt. The pass if there is none."""
    best, best_rank = PASS, (0, 0)
    for index in range(list_moves(position, moves)):
        move = moves[index]
        rank = gain(position, move), stir(salt, move)
        if move != PASS and (best == PASS or rank > best_rank):
            best, best_rank = move, rank
    return best
