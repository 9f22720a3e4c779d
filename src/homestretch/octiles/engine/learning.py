"""Stochastic gradient descent on the cross-entropy of the chances and of the best move."""

import math
from typing import Annotated

import numpy as np

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Floats, Vector, where_positive
from homestretch.octiles.engine.features import Features
from homestretch.octiles.engine.machine import load, spread, store
from homestretch.octiles.engine.network import (
    DRAW,
    NOBODY,
    OUTCOMES,
    hidden_layer,
    move_rows,
    promise,
    read_chances,
    strength_row,
)
from homestretch.octiles.engine.position import MOST_MOVES
from homestretch.octiles.engine.records import Cells, Record
from homestretch.octiles.engine.rules import list_moves
from homestretch.octiles.engine.selfplay import Lesson

# The rates of the output rows, where that of the features' rows is 1.
_CHANCE_RATE = 0.3
_MOVE_RATE = 0.5

_MOVE_SHARE = 0.04
"""How much the moves count in shaping the hidden layer, where the chances count 1."""


class Desk(Record):
    """Room to work in, and the running sum of the squared errors in the mover's chance."""

    chance_error: float
    features: Features
    chances: Annotated[Cells[float], np.float64, OUTCOMES]
    moves: Annotated[Cells[int], np.int64, MOST_MOVES]
    odds: Annotated[Cells[float], np.float64, MOST_MOVES]


@lean_inlined
def _nudge(weights: Floats, index: int, hidden: Vector, error: float, rate: float) -> Vector:
    """Move an output's row against its error, and return what it asks of the hidden layer."""
    before = load(weights, index)
    store(weights, index, before + hidden * spread(rate * error))
    return before * spread(error)


@lean_inlined
def _learn_chances(
    desk: Desk, weights: Floats, hidden: Vector, lesson: Lesson, rate: float
) -> Vector:
    position = lesson.position
    read_chances(weights, hidden, position, desk.chances)
    wish = spread(0.0)
    for outcome in range(OUTCOMES):
        error = lesson.chances[outcome] - desk.chances[outcome]
        index = DRAW + position.seating if outcome == NOBODY else strength_row(position, outcome)
        wish = wish + _nudge(weights, index, hidden, error, rate)
    desk.chance_error += (lesson.chances[position.turn] - desk.chances[position.turn]) ** 2
    return wish


@lean_inlined
def _learn_move(desk: Desk, weights: Floats, hidden: Vector, lesson: Lesson, rate: float) -> Vector:
    count = list_moves(lesson.position, desk.moves)
    highest, whole = -math.inf, 0.0
    for index in range(count):
        desk.odds[index] = promise(weights, hidden, lesson.position, desk.moves[index])
        highest = max(highest, desk.odds[index])
    for index in range(count):
        desk.odds[index] = math.exp(desk.odds[index] - highest)
        whole += desk.odds[index]
    wish = spread(0.0)
    for index in range(count):
        error = (desk.moves[index] == lesson.best_move) - desk.odds[index] / whole
        for output in move_rows(lesson.position, desk.moves[index]):
            wish = wish + _nudge(weights, output, hidden, error, rate)
    return wish


@lean
def learn(
    desk: Desk, weights: Floats, lessons: Cells[Lesson], order: Cells[int], rate: float
) -> None:
    """Take one step for each of the lessons that `order` lists."""
    for step in range(len(order)):
        lesson = lessons[order[step]]
        hidden = hidden_layer(weights, lesson.position, desk.features)
        wish = _learn_chances(desk, weights, hidden, lesson, rate * _CHANCE_RATE)
        wish_for_move = _learn_move(desk, weights, hidden, lesson, rate * _MOVE_RATE)
        change = where_positive(hidden, wish + wish_for_move * spread(_MOVE_SHARE)) * spread(rate)
        for index in range(desk.features.count):
            feature = desk.features.rows[index]
            store(weights, feature, load(weights, feature) + change)
