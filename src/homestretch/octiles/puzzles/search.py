"""Proving wins between two, and looking for them in self-play. This module is a `Prover`.

Every legal move of both sides counts, passes too, and a draw is no win. Nothing is estimated. A
line is left early only when it is settled: a side has found the move that it needs, or the solver
has more runners out than turns to finish them in.
"""

from functools import lru_cache
from random import Random
from typing import Annotated, cast

import numpy as np

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import bit_count
from homestretch.core.puzzle import MOST_TURNS, Find
from homestretch.core.state import Move
from homestretch.octiles.engine import weights
from homestretch.octiles.engine.position import (
    MOST_MOVES,
    PASS,
    PATTERN_SHIFT,
    Position,
    move_list,
    pack,
    unpack_move,
)
from homestretch.octiles.engine.records import Cells, Struct, blanks, copy
from homestretch.octiles.engine.rules import list_moves, play, still_out, winning_move
from homestretch.octiles.engine.selfplay import LONGEST_GAME, Lesson, new_search, play_game
from homestretch.octiles.engine.tables import SIDES
from homestretch.octiles.options import Options
from homestretch.octiles.rules import STANDSTILL, OctilesState
from homestretch.octiles.tiles import TILES

_OPTIONS = Options(2, "none", 5)
_PLAYERS_WORK = 24

NEVER = -1
_OPEN, _WON, _NOT_WON = range(3)

# Without these, a proof spends longer converting positions and moves than searching.
_packed = lru_cache(4)(pack)
_unpacked = lru_cache(1 << 16)(unpack_move)


def forcing(state: OctilesState, seat: int, turns: int) -> dict[Move, int]:
    lengths = _forcing(_packed(state), state.options.sides[seat], turns)
    return {_unpacked(move): length for move, length in lengths.items()}


def finds(seed: int) -> list[Find]:
    rng = Random(seed)
    stack = sorted(TILES, key=lambda _: rng.random())
    game = _self_play(OctilesState.start(_OPTIONS, tuple(stack)), rng.getrandbits(62))
    found = []
    for at, lesson in enumerate(game):
        position = lesson.position
        if still_out(position, position.turn).bit_count() > MOST_TURNS:
            continue
        # A solver sees the board and the stack, so nothing else may bear on the solution.
        if position.passes or position.idle_turns >= STANDSTILL - 2 * MOST_TURNS:
            continue
        lengths = _forcing(position, position.turn, MOST_TURNS - 1)
        soonest = min(lengths.values(), default=NEVER)
        solutions = [move for move, length in lengths.items() if length == soonest]
        if len(solutions) == 1:
            moves = tuple(str(unpack_move(int(each.best_move))) for each in game[:at])
            but_for_the_tile = solutions[0] & (1 << PATTERN_SHIFT) - 1
            found.append(Find({"stack": stack}, moves, soonest + 1, but_for_the_tile))
    return found


def _forcing(position: Position, side: int, turns: int) -> dict[int, int]:
    moves, lengths = move_list(), move_list()
    count = time_moves(blanks(Ply, 2 * turns + 1), position, side, turns, moves, lengths)
    timed = zip(*(np.asarray(each)[:count].tolist() for each in (moves, lengths)), strict=True)
    return {move: length for move, length in timed if length != NEVER}


def _self_play(start: OctilesState, seed: int) -> list[Lesson]:
    """With no random moves, so that each turn's best move is the one that was played."""
    tree, nodes = new_search(_PLAYERS_WORK)
    lessons, straying = blanks(Lesson, LONGEST_GAME), cast(Cells[float], np.zeros(SIDES))
    network = weights.load().duel
    turns = play_game(tree, nodes, network, pack(start), _PLAYERS_WORK, straying, seed, lessons)
    return [lessons[turn] for turn in range(turns)]


class Ply(Struct):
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
