"""Games of the network against itself, kept as lessons to learn from."""

import math
from typing import Annotated

import numpy as np

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Floats
from homestretch.octiles.engine.alphabeta import advance, begin
from homestretch.octiles.engine.distance import COLUMN, gain, greediest, haste
from homestretch.octiles.engine.frames import NO_MOVE, Entry, Search
from homestretch.octiles.engine.machine import copy, stir
from homestretch.octiles.engine.network import NOBODY, OUTCOMES, judge
from homestretch.octiles.engine.position import Position
from homestretch.octiles.engine.records import Cells, Record
from homestretch.octiles.engine.rules import list_moves, play
from homestretch.octiles.engine.tables import SIDES

LONGEST_GAME = 200
"""A game still going after this many turns is learnt as a draw."""

BY_DISTANCE = 0
"""In place of a depth: play as `distance:1` does, which gives an untrained network its start."""

_ALL_THE_WORK = 1 << 60
_RANDOM_RANGE = 2.0**63
_TINY = 1e-12
_HINDSIGHT = 0.75


class Lesson(Record):
    position: Position
    best_move: int
    strayed: bool
    """Whether a random move was played instead."""
    chances: Annotated[Cells[float], np.float64, OUTCOMES]


@lean
def _judge_after(search: Search, weights: Floats, lesson: Lesson, move: int) -> None:
    after = search.frames[1]
    copy(after.position, lesson.position)
    play(after.position, move, after.moves)
    judge(weights, after.position, search.features, lesson.chances)


@lean_inlined
def _look_one_turn(search: Search, weights: Floats, lesson: Lesson) -> int:
    position, moves = lesson.position, search.frames[0].moves
    best, best_move = -math.inf, NO_MOVE
    for index in range(list_moves(position, moves)):
        _judge_after(search, weights, lesson, moves[index])
        chance = lesson.chances[position.turn]
        worth = math.log((chance + _TINY) / (1 - chance + _TINY))
        worth += haste(search.salt) * gain(position, moves[index]) / COLUMN
        if worth > best:
            best, best_move = worth, moves[index]
    return best_move


@lean_inlined
def _choose(
    search: Search, entries: Cells[Entry], weights: Floats, lesson: Lesson, depth: int
) -> int:
    if depth == BY_DISTANCE:
        return greediest(lesson.position, search.frames[0].moves, search.salt)
    if depth == 1:
        return _look_one_turn(search, weights, lesson)
    begin(search, lesson.position, depth, NO_MOVE)
    advance(search, entries, weights, _ALL_THE_WORK)
    return search.best_move


@lean_inlined
def _add_hindsight(lessons: Cells[Lesson], turns: int, winners: int) -> None:
    """Blend into each lesson of a game what came after it: TD(λ), cut at every random move."""
    last = lessons[turns - 1]
    if not last.strayed:
        for side in range(SIDES):
            last.chances[side] = winners >> side & 1
        last.chances[NOBODY] = winners == 0
    for turn in range(turns - 2, -1, -1):
        chances, later = lessons[turn].chances, lessons[turn + 1].chances
        if not lessons[turn].strayed:
            for outcome in range(OUTCOMES):
                chances[outcome] += _HINDSIGHT * (later[outcome] - chances[outcome])


@lean
def play_game(
    search: Search,
    entries: Cells[Entry],
    weights: Floats,
    position: Position,
    depth: int,
    straying: Cells[float],
    seed: int,
    lessons: Cells[Lesson],
) -> int:
    """Play on from a position, in place, with a lesson for each turn. Returns how many turns.

    A depth above 1 is for two players. `straying` is each side's rate of random moves.
    """
    spare = search.frames[0].moves
    turn = 0
    while turn < LONGEST_GAME and not position.over:
        lesson = lessons[turn]
        copy(lesson.position, position)
        search.salt = stir(seed, turn)
        lesson.best_move = _choose(search, entries, weights, lesson, depth)
        _judge_after(search, weights, lesson, lesson.best_move)
        luck, move = stir(search.salt, seed), lesson.best_move
        if luck / _RANDOM_RANGE < straying[position.turn]:
            move = spare[luck % list_moves(position, spare)]
        lesson.strayed = move != lesson.best_move
        play(position, move, spare)
        turn += 1
    _add_hindsight(lessons, turn, position.winners)
    return turn
