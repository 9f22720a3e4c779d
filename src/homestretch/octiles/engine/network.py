"""The evaluator: two hidden layers, under each side's chance of winning and each move's promise.

All the weights are rows of one matrix. A feature has `BLOCKS` rows, and the first layer is the sum
of the features'. The second is the sum of a `UNIT` row for each unit of the first, scaled by it. In
both, negative lanes are set to 0. An output is the second layer's dot product with a row:

    STRENGTH  seating, side counted from the one in turn, how many runners it has still out
    DRAW      seating
    RUN       start, end; a pass has the row after these
    PLACE     start, space

A team's logit is the sum of its sides' strengths. A move's is its RUN plus its PLACE.
"""

import math
from itertools import accumulate
from typing import Annotated

import numpy as np

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import (
    Floats,
    Vector,
    add_product,
    bit_count,
    lowest_bit,
    nonzero_lanes,
    where_positive,
)
from homestretch.octiles.engine.features import FEATURES, Features, describe
from homestretch.octiles.engine.position import (
    PASS,
    SEATINGS,
    TEAM_OF,
    Position,
    end_of,
    space_of,
    start_of,
)
from homestretch.octiles.engine.records import WIDTH, Cells, Struct, load, spread, store, total
from homestretch.octiles.engine.rules import still_out
from homestretch.octiles.engine.tables import (
    CIRCLES_A_SIDE,
    SIDES,
    SPACE_SEEN,
    SPACES,
    SPOT_SEEN,
    SPOTS,
)

BLOCKS = 2
_STAGES = CIRCLES_A_SIDE + 1

UNIT, STRENGTH, DRAW, RUN, PASSING, PLACE, ROWS = accumulate(
    (
        BLOCKS * WIDTH,
        len(SEATINGS) * SIDES * _STAGES,
        len(SEATINGS),
        SPOTS * SPOTS,
        2,
        SPOTS * SPACES,
    ),
    initial=BLOCKS * FEATURES,
)

NOBODY = SIDES
OUTCOMES = SIDES + 1
"""Chances are listed by side, team-mates alike, and then for `NOBODY`: a draw."""


class Layers(Struct):
    """What the network made of the last position that it was shown."""

    first: Annotated[Floats, np.float32, BLOCKS, WIDTH]
    second: Annotated[Floats, np.float32, 1, WIDTH]
    features: Features


@lean
def show(weights: Floats, position: Position, layers: Layers) -> None:
    features, second = layers.features, spread(0.0)
    describe(position, features)
    for block in range(BLOCKS):
        first = spread(0.0)
        for index in range(features.count):
            first = first + load(weights, BLOCKS * features.numbers[index] + block)
        store(layers.first, block, where_positive(first, first))
    for block in range(BLOCKS):
        active = nonzero_lanes(load(layers.first, block))
        while active:
            lane = lowest_bit(active)
            active &= active - 1
            row = load(weights, UNIT + block * WIDTH + lane)
            second = add_product(second, spread(layers.first[block, lane]), row)
    store(layers.second, 0, where_positive(second, second))


@lean_inlined
def hidden_layer(weights: Floats, position: Position, layers: Layers) -> Vector:
    show(weights, position, layers)
    return load(layers.second, 0)


@lean_inlined
def strength_row(position: Position, side: int) -> int:
    order = (side - position.turn) % SIDES
    stage = bit_count(still_out(position, side))
    return STRENGTH + (position.seating * SIDES + order) * _STAGES + stage


def seating_rows(seating: int) -> list[int]:
    """The rows that give the logits of a seating's outcomes."""
    first = STRENGTH + seating * SIDES * _STAGES
    return [*range(first, first + SIDES * _STAGES), DRAW + seating]


@lean_inlined
def move_rows(position: Position, move: int) -> tuple[int, int]:
    if move == PASS:
        return PASSING, PASSING + 1
    side = position.turn
    start = SPOT_SEEN[side, start_of(move)]
    return (
        RUN + start * SPOTS + SPOT_SEEN[side, end_of(move)],
        PLACE + start * SPACES + SPACE_SEEN[side, space_of(move)],
    )


@lean_inlined
def promise(weights: Floats, hidden: Vector, position: Position, move: int) -> float:
    """The logit of a move's being the best."""
    run, place = move_rows(position, move)
    return total(hidden * (load(weights, run) + load(weights, place)))


@lean_inlined
def to_odds(logits: Cells[float], count: int) -> float:
    """Turn the first logits into odds, of which the highest is 1, and return their sum."""
    highest, whole = -math.inf, 0.0
    for index in range(count):
        highest = max(highest, logits[index])
    for index in range(count):
        logits[index] = math.exp(np.float32(logits[index] - highest))
        whole += logits[index]
    return whole


@lean_inlined
def read_chances(
    weights: Floats, hidden: Vector, position: Position, chances: Cells[float]
) -> None:
    for side in range(SIDES):
        chances[side] = 0.0 if position.runners[side] else -math.inf
    for side in range(SIDES):
        strength = total(hidden * load(weights, strength_row(position, side)))
        for mate in range(SIDES):
            chances[mate] += strength * (TEAM_OF[position.seating, side] >> mate & 1)
    chances[NOBODY] = total(hidden * load(weights, DRAW + position.seating))
    highest = max(chances[0], chances[1], chances[2], chances[3], chances[NOBODY])
    team_size = bit_count(TEAM_OF[position.seating, 0])
    whole = 0.0
    for outcome in range(OUTCOMES):
        chances[outcome] = math.exp(chances[outcome] - highest)
        whole += chances[outcome] / (1 if outcome == NOBODY else team_size)
    for outcome in range(OUTCOMES):
        chances[outcome] /= whole


@lean
def judge(weights: Floats, position: Position, layers: Layers, chances: Cells[float]) -> None:
    """Write the chance of each outcome, for any position."""
    if position.over:
        for side in range(SIDES):
            chances[side] = position.winners >> side & 1
        chances[NOBODY] = position.winners == 0
    else:
        read_chances(weights, hidden_layer(weights, position, layers), position, chances)
