"""Exhaustive search for a forced win between two players.

Every legal move of both sides counts, passes too, and a draw is no win. Nothing is estimated. A
line is left early only when it is settled: a side has found the move that it needs, or the solver
has more runners out than turns to finish them in.
"""

from typing import Annotated

import numpy as np

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import bit_count
from homestretch.octiles.engine.machine import copy
from homestretch.octiles.engine.position import MOST_MOVES, PASS, Position
from homestretch.octiles.engine.records import Cells, Record
from homestretch.octiles.engine.rules import list_moves, play, still_out, winning_move

NEVER = -1
_OPEN, _WON, _NOT_WON = range(3)


class Ply(Record):
    position: Position
    turns: int
    """How many the solver has left."""
    moves: Annotated[Cells[int], np.int64, MOST_MOVES]
    untried: int


@lean_inlined
def _enter(ply: Ply, solver: int) -> int:
    """The verdict on a position, or `_OPEN` with its moves listed."""
    position = ply.position
    if position.over:
        return _WON if position.winners >> solver & 1 else _NOT_WON
    if bit_count(still_out(position, solver)) > ply.turns:
        return _NOT_WON
    ply.untried = list_moves(position, ply.moves)
    if position.turn == solver and ply.turns == 1:
        return _NOT_WON if winning_move(position, ply.moves, ply.untried) == PASS else _WON
    return _OPEN


@lean
def _is_forced(plies: Cells[Ply], solver: int) -> bool:
    """Whether the solver wins from the first ply. A loop, as a cached kernel cannot call itself."""
    depth, verdict = 0, _enter(plies[0], solver)
    while verdict == _OPEN or depth > 0:
        if verdict != _OPEN:
            depth -= 1
            suits_mover = (verdict == _WON) == (plies[depth].position.turn == solver)
            if suits_mover or plies[depth].untried == 0:
                continue
        ply, after = plies[depth], plies[depth + 1]
        ply.untried -= 1
        copy(after.position, ply.position)
        play(after.position, ply.moves[ply.untried], after.moves)
        after.turns = ply.turns - (ply.position.turn == solver)
        depth += 1
        verdict = _enter(after, solver)
    return verdict == _WON


@lean
def time_moves(
    plies: Cells[Ply],
    position: Position,
    solver: int,
    turns: int,
    moves: Cells[int],
    lengths: Cells[int],
) -> int:
    """Write the legal moves, and return how many. There must be `2 * turns + 1` plies.

    A move's length is the fewest further turns in which the solver forces a win, or else `NEVER`.
    """
    first, count = plies[0], list_moves(position, moves)
    for index in range(count):
        copy(first.position, position)
        play(first.position, moves[index], first.moves)
        lengths[index] = NEVER
        for length in range(turns + 1):
            first.turns = length
            if _is_forced(plies, solver):
                lengths[index] = length
                break
    return count
