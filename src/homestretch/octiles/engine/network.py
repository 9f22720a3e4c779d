"""The evaluator: one hidden layer, under each side's chance of winning and each move's promise.

All the weights are rows of one matrix. The hidden layer is the sum of the features' rows, with
negative lanes set to 0, and an output is its dot product with further rows:

    STRENGTH  seating, side counted from the one in turn, how many runners it has still out
    DRAW      seating
    RUN       start, end; a pass has the row after these
    PLACE     start, space

A team's logit is the sum of its sides' strengths. A move's is its RUN plus its PLACE.
"""

import math
from itertools import accumulate

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Floats, Vector, bit_count, where_positive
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
from homestretch.octiles.engine.records import Cells, load, spread, total
from homestretch.octiles.engine.rules import still_out
from homestretch.octiles.engine.tables import (
    CIRCLES_A_SIDE,
    SIDES,
    SPACE_SEEN,
    SPACES,
    SPOT_SEEN,
    SPOTS,
)

_STAGES = CIRCLES_A_SIDE + 1
_FAR_APART = 8
"""A logit this far below another adds too little to show in a score."""

STRENGTH, DRAW, RUN, PASSING, PLACE, ROWS = accumulate(
    (len(SEATINGS) * SIDES * _STAGES, len(SEATINGS), SPOTS * SPOTS, 2, SPOTS * SPACES),
    initial=FEATURES,
)

NOBODY = SIDES
OUTCOMES = SIDES + 1
"""Chances are listed by side, team-mates alike, and then for `NOBODY`: a draw."""


@lean_inlined
def hidden_layer(weights: Floats, position: Position, features: Features) -> Vector:
    describe(position, features)
    lanes = spread(0.0)
    for index in range(features.count):
        lanes = lanes + load(weights, features.rows[index])
    return where_positive(lanes, lanes)


@lean_inlined
def strength_row(position: Position, side: int) -> int:
    order = (side - position.turn) % SIDES
    stage = bit_count(still_out(position, side))
    return STRENGTH + (position.seating * SIDES + order) * _STAGES + stage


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
        logits[index] = math.exp(logits[index] - highest)
        whole += logits[index]
    return whole


@lean_inlined
def _log_of_sum(one: float, other: float) -> float:
    apart = abs(one - other)
    return max(one, other) + (math.log1p(math.exp(-apart)) if apart < _FAR_APART else 0.0)


@lean_inlined
def log_odds(weights: Floats, hidden: Vector, position: Position) -> float:
    """Of the mover's winning with two players, where a draw counts half."""
    own = total(hidden * load(weights, strength_row(position, position.turn)))
    other = total(hidden * load(weights, strength_row(position, position.turn ^ 2)))
    draw = total(hidden * load(weights, DRAW + position.seating)) - math.log(2)
    return _log_of_sum(own, draw) - _log_of_sum(other, draw)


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
def judge(weights: Floats, position: Position, features: Features, chances: Cells[float]) -> None:
    """Write the chance of each outcome, for any position."""
    if position.over:
        for side in range(SIDES):
            chances[side] = position.winners >> side & 1
        chances[NOBODY] = position.winners == 0
    else:
        read_chances(weights, hidden_layer(weights, position, features), position, chances)
