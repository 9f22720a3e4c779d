"""Proving wins, and looking for them in self-play. This module is a `Prover`."""

from random import Random
from typing import cast

import numpy as np

from homestretch.core.puzzle import MOST_TURNS, Find
from homestretch.core.state import Move
from homestretch.octiles.engine import weights
from homestretch.octiles.engine.position import (
    PATTERN_SHIFT,
    Position,
    move_list,
    pack,
    unpack_move,
)
from homestretch.octiles.engine.records import Cells, blanks
from homestretch.octiles.engine.rounds import new_search
from homestretch.octiles.engine.selfplay import LONGEST_GAME, Lesson, play_game
from homestretch.octiles.engine.tables import SIDES
from homestretch.octiles.options import Options
from homestretch.octiles.puzzles.proof import NEVER, Ply, time_moves
from homestretch.octiles.rules import STANDSTILL, OctilesState
from homestretch.octiles.tiles import TILES

_OPTIONS = Options(2, "none", 5)
_PLAYERS_DEPTH = 2


def forcing(state: OctilesState, seat: int, turns: int) -> dict[Move, int]:
    lengths = _forcing(pack(state), state.options.sides[seat], turns)
    return {unpack_move(move): length for move, length in lengths.items()}


def finds(seed: int) -> list[Find]:
    rng = Random(seed)
    stack = sorted(TILES, key=lambda _: rng.random())
    game = _self_play(OctilesState.start(_OPTIONS, tuple(stack)), rng.getrandbits(62))
    found = []
    for at, lesson in enumerate(game):
        position = lesson.position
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
    search, entries = new_search()
    lessons, straying = blanks(Lesson, LONGEST_GAME), cast(Cells[float], np.zeros(SIDES))
    network = weights.load(None).duel
    turns = play_game(
        search, entries, network, pack(start), _PLAYERS_DEPTH, straying, seed, lessons
    )
    return [lessons[turn] for turn in range(turns)]
