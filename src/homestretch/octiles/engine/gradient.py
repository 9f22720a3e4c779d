"""Learning from lessons, one at a time, by gradient descent."""

from typing import Annotated

import numpy as np

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import (
    Floats,
    Vector,
    add_product,
    lowest_bit,
    nonzero_lanes,
    where_positive,
)
from homestretch.octiles.engine.network import (
    BLOCKS,
    DRAW,
    NOBODY,
    OUTCOMES,
    UNIT,
    Layers,
    hidden_layer,
    move_rows,
    promise,
    read_chances,
    strength_row,
    to_odds,
)
from homestretch.octiles.engine.position import MOST_MOVES
from homestretch.octiles.engine.records import WIDTH, Cells, Struct, load, spread, store, total
from homestretch.octiles.engine.rules import list_moves
from homestretch.octiles.engine.selfplay import MOVES_KEPT, Lesson

# The rates of the other rows, where that of the features' rows is 1.
_UNIT_RATE = 0.3
_CHANCE_RATE = 0.3
_MOVE_RATE = 0.5

_MOVE_SHARE = 0.2
"""How much the moves count in shaping the hidden layers, where the chances count 1."""


class Desk(Struct):
    """Room to work in, and the running sum of the squared errors in the mover's chance."""

    layers: Layers
    wishes: Annotated[Floats, np.float32, BLOCKS, WIDTH]
    chance_error: float
    chances: Annotated[Cells[float], np.float64, OUTCOMES]
    moves: Annotated[Cells[int], np.int64, MOST_MOVES]
    odds: Annotated[Cells[float], np.float64, MOST_MOVES]


@lean_inlined
def _nudge(weights: Floats, index: int, hidden: Vector, error: float, rate: float) -> Vector:
    """Move an output's row against its error, and return what it asks of the hidden layer."""
    before = load(weights, index)
    store(weights, index, add_product(before, hidden, spread(rate * error)))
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
    for index in range(count):
        desk.odds[index] = promise(weights, hidden, lesson.position, desk.moves[index])
    whole, merits = to_odds(desk.odds, count), 1e-9
    for kept in range(MOVES_KEPT):
        merits += lesson.merits[kept]
    wish = spread(0.0)
    for index in range(count):
        merit = 0.0
        for kept in range(MOVES_KEPT):
            merit += lesson.merits[kept] * (lesson.moves[kept] == desk.moves[index])
        error = merit / merits - desk.odds[index] / whole
        for output in move_rows(lesson.position, desk.moves[index]):
            wish = wish + _nudge(weights, output, hidden, error, rate)
    return wish


@lean_inlined
def _learn_layers(desk: Desk, weights: Floats, wish: Vector, rate: float) -> None:
    layers, features = desk.layers, desk.layers.features
    for block in range(BLOCKS):
        store(desk.wishes, block, spread(0.0))
        active = nonzero_lanes(load(layers.first, block))
        while active:
            lane = lowest_bit(active)
            active &= active - 1
            step = rate * _UNIT_RATE * float(layers.first[block, lane])
            row = _nudge(weights, UNIT + block * WIDTH + lane, wish, 1.0, step)
            desk.wishes[block, lane] = total(row * wish)
    for block in range(BLOCKS):
        change = load(desk.wishes, block) * spread(rate)
        for at in range(features.count):
            index = BLOCKS * features.numbers[at] + block
            store(weights, index, load(weights, index) + change)


@lean
def learn(
    desk: Desk, weights: Floats, lessons: Cells[Lesson], order: Cells[int], rate: float
) -> None:
    """For each lesson in `order`, a step down the cross-entropy of its chances and its moves."""
    for step in range(len(order)):
        lesson = lessons[order[step]]
        hidden = hidden_layer(weights, lesson.position, desk.layers)
        wish = _learn_chances(desk, weights, hidden, lesson, rate * _CHANCE_RATE)
        wish_for_move = _learn_move(desk, weights, hidden, lesson, rate * _MOVE_RATE)
        wish = add_product(wish, wish_for_move, spread(_MOVE_SHARE))
        _learn_layers(desk, weights, where_positive(hidden, wish), rate)
