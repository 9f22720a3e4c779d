"""The value network: from a position to each arm's chance of each place.

Every arm is judged with the same weights, in three layers of `WIDTH` units:

    stack   the rows for one stack, and for its pair with every other, added up
    arm     from the sum of the arm's stacks
    field   from the arm, the sum of all arms, and its partner

Heads on the last two give each arm a score for each place that is still open.

A position picks one of several sets of weights, as it does in networks for backgammon and chess.
Where there is only one set, it serves for all.
"""

import math
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from homestretch.core import native
from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import (
    Floats,
    Integers,
    Vector,
    add_product,
    aligned,
    bit_count,
    lowest_bit,
    where_positive,
)
from homestretch.ludo.board import HOME, YARD
from homestretch.ludo.engine import features
from homestretch.ludo.engine.packed import ARMS, TOKENS, Position, Rules
from homestretch.ludo.engine.rules import (
    AT_HOME,
    best_place_left,
    count_at,
    nibble,
    occupied,
    tokens_of,
)

WIDTH = 32
load, store, spread = native.of_width(WIDTH)

STACK_LAYER, ARM_LAYER, FIELD_LAYER = range(features.LAYERS)
HEADS = 4
TEAM_HEAD = 3
"""The other heads are for the next three places to be settled."""

# The first row of each block of the weights that follows the features' own.
STACKS_TO_ARM, ARM_TO_FIELD, ALL_TO_FIELD, PARTNER_TO_FIELD, ARM_HEADS, FIELD_HEADS, ROWS = (
    accumulate((WIDTH, WIDTH, WIDTH, WIDTH, HEADS, HEADS), initial=features.FEATURES)
)

SETS = 5
"""Of `ROWS` rows each: a general one, then for two arms racing and for four, by the gate."""

MOST_STACKS = ARMS * TOKENS

# The rows of `Network.units`: one for each stack, then one for each arm in each block.
STACK_UNITS = 0
POOLED_UNITS = STACK_UNITS + MOST_STACKS
ARM_UNITS = POOLED_UNITS + ARMS
FIELD_UNITS = ARM_UNITS + ARMS
ALL_UNITS = FIELD_UNITS + ARMS

# The rows of `Network.notes`. Those up to `BLOCK` have an entry a stack, the others one an arm.
ARM, PROGRESS, HEIGHT, SPOT, BLOCK, WAIT, FIRST_STACK = range(7)

_SCORE_LIMIT = 30.0
_EVEN_UNITS = sum(1 << unit for unit in range(0, WIDTH, 2))


class Network(NamedTuple):
    """Weights, and room for working through one position. Each thread needs its own."""

    weights: Floats
    pair_kinds: NDArray[np.int16]
    units: Floats
    notes: Integers
    odds: NDArray[np.float64]
    """By head and arm."""


def new_network(weights: Floats) -> Network:
    return Network(
        weights,
        features.PAIR_KINDS,
        aligned(np.zeros((ALL_UNITS + 1, WIDTH), np.float32)),
        np.zeros((FIRST_STACK + 1, MOST_STACKS), np.int64),
        np.zeros((HEADS, ARMS)),
    )


@lean
def evaluate(network: Network, rules: Rules, position: Position, chances: Floats) -> None:
    """Fill in `chances`, by place (from 0) and arm."""
    for place in range(ARMS):
        for arm in range(ARMS):
            chances[place, arm] = nibble(position.places, arm) == place + 1
    if not position.racing:
        return
    weights, pair_kinds, units, notes, odds = network
    first = set_for(rules, position) * ROWS if len(weights) > ROWS else 0
    network = Network(weights[first : first + ROWS], pair_kinds, units, notes, odds)
    _list_stacks(network.notes, rules, position)
    _stack_layer(network, rules, position)
    _upper_layers(network, rules, position)
    if rules.partners:
        _team_chances(network, chances)
    else:
        _place_chances(network, position.racing, best_place_left(rules, position), chances)


@lean_inlined
def set_for(rules: Rules, position: Position) -> int:
    """Which set of weights judges a position."""
    racing = bit_count(position.racing)
    return 0 if rules.partners or racing == 3 else racing - 1 + rules.exact_gate


@lean_inlined
def dot(left: Vector, right: Vector) -> float:
    return native.total(left * right)


@lean_inlined
def judged_arms(rules: Rules, position: Position) -> int:
    """An arm that has finished still counts while its partner races."""
    return (1 << ARMS) - 1 if rules.partners else position.racing


@lean_inlined
def arm_rows(notes: Integers, position: Position, arm: int) -> tuple[int, ...]:
    tokens = tokens_of(position, arm)
    wait = notes[WAIT, arm]
    return features.arm_rows(position, wait, count_at(tokens, HOME), count_at(tokens, YARD))


@lean_inlined
def note_blocks(notes: Integers, rules: Rules, arm: int) -> None:
    """Note where each stack's pairs with this arm's stacks are to be looked up."""
    for stack in range(notes[FIRST_STACK, ARMS]):
        other = notes[ARM, stack]
        block = features.pair_block(rules, arm, other, notes[WAIT, other] < notes[WAIT, arm])
        notes[BLOCK, stack] = block + notes[SPOT, stack]


@lean_inlined
def pair_row(network: Network, spot: int, other_stack: int) -> int:
    # An unsigned index spares the check for a negative one.
    at = np.uint64(network.notes[BLOCK, other_stack] + spot * features.SPOTS)
    return int(network.pair_kinds[at])


@lean_inlined
def _list_stacks(notes: Integers, rules: Rules, position: Position) -> None:
    stack = 0
    for arm in range(ARMS):
        notes[FIRST_STACK, arm], notes[WAIT, arm] = stack, ARMS
        tokens = tokens_of(position, arm)
        progresses = occupied(tokens) & ~AT_HOME
        while progresses:
            progress = lowest_bit(progresses)
            progresses &= progresses - 1
            height = count_at(tokens, progress)
            notes[ARM, stack], notes[PROGRESS, stack], notes[HEIGHT, stack] = arm, progress, height
            notes[SPOT, stack] = features.spot(rules, progress, height)
            stack += 1
    notes[FIRST_STACK, ARMS] = stack
    arm = position.turn
    for wait in range(bit_count(position.racing)):
        notes[WAIT, arm] = wait
        arm = nibble(position.order, arm)


@lean_inlined
def _stack_layer(network: Network, rules: Rules, position: Position) -> None:
    weights, units, notes = network.weights, network.units, network.notes
    shared = _sum_rows(weights, features.rule_rows(rules, position), STACK_LAYER)
    for arm in range(ARMS):
        note_blocks(notes, rules, arm)
        bias = shared + _sum_rows(weights, arm_rows(notes, position, arm), STACK_LAYER)
        pooled = spread(0.0)
        for stack in range(notes[FIRST_STACK, arm], notes[FIRST_STACK, arm + 1]):
            progress, height, spot = (
                notes[PROGRESS, stack],
                notes[HEIGHT, stack],
                notes[SPOT, stack],
            )
            total = bias + load(weights, features.progress_row(rules, progress))
            total = total + load(weights, features.height_row(rules, progress, height))
            for other in range(notes[FIRST_STACK, ARMS]):
                total = total + load(weights, pair_row(network, spot, other))
            total = where_positive(total, total)
            store(units, STACK_UNITS + stack, total)
            gain = load(weights, features.gain_row(rules, progress)) * spread(height)
            pooled = add_product(pooled, total, gain)
        store(units, POOLED_UNITS + arm, pooled)


@lean_inlined
def _upper_layers(network: Network, rules: Rules, position: Position) -> None:
    weights, units, notes = network.weights, network.units, network.notes
    arms, shared_rows = judged_arms(rules, position), features.rule_rows(rules, position)
    shared = _sum_rows(weights, shared_rows, ARM_LAYER)
    everyone = spread(0.0)
    for arm in range(ARMS):
        if arms >> arm & 1:
            total = shared + _sum_rows(weights, arm_rows(notes, position, arm), ARM_LAYER)
            total = total + _through(network, STACKS_TO_ARM, POOLED_UNITS + arm)
            total = where_positive(total, total)
            store(units, ARM_UNITS + arm, total)
            everyone = everyone + total
    store(units, ALL_UNITS, everyone)
    shared = _sum_rows(weights, shared_rows, FIELD_LAYER)
    shared = shared + _through(network, ALL_TO_FIELD, ALL_UNITS)
    for arm in range(ARMS):
        if arms >> arm & 1:
            total = shared + _sum_rows(weights, arm_rows(notes, position, arm), FIELD_LAYER)
            total = total + _through(network, ARM_TO_FIELD, ARM_UNITS + arm)
            if rules.partners:
                total = total + _through(network, PARTNER_TO_FIELD, ARM_UNITS + (arm ^ 2))
            store(units, FIELD_UNITS + arm, where_positive(total, total))


@lean_inlined
def _sum_rows(weights: Floats, rows: tuple[int, ...], layer: int) -> Vector:
    total = spread(0.0)
    for row in rows:
        total = total + load(weights, row + layer)
    return total


@lean_inlined
def _through(network: Network, matrix: int, source: int) -> Vector:
    """A row of units times a matrix."""
    weights, units = network.weights, network.units
    if native.FOR_WEBASSEMBLY:
        # The same sums, less the units that are 0. Skipping them pays only with narrow vectors.
        active = native.nonzero_lanes(load(units, source))
        evens = _through_some(network, matrix, source, active & _EVEN_UNITS)
        return evens + _through_some(network, matrix, source, active & ~_EVEN_UNITS)
    # Two sums, so that each multiplication need not wait for the last.
    evens = odds = spread(0.0)
    for unit in range(0, WIDTH, 2):
        evens = add_product(evens, spread(units[source, unit]), load(weights, matrix + unit))
        odds = add_product(odds, spread(units[source, unit + 1]), load(weights, matrix + unit + 1))
    return evens + odds


@lean_inlined
def _through_some(network: Network, matrix: int, source: int, chosen: int) -> Vector:
    weights, units = network.weights, network.units
    total = spread(0.0)
    while chosen:
        unit = lowest_bit(chosen)
        chosen &= chosen - 1
        total = add_product(total, spread(units[source, unit]), load(weights, matrix + unit))
    return total


@lean_inlined
def _score(network: Network, head: int, arm: int) -> float:
    weights, units = network.weights, network.units
    from_arm = dot(load(weights, ARM_HEADS + head), load(units, ARM_UNITS + arm))
    return from_arm + dot(load(weights, FIELD_HEADS + head), load(units, FIELD_UNITS + arm))


@lean_inlined
def _team_chances(network: Network, chances: Floats) -> None:
    lead = 0.0
    for arm in range(ARMS):
        lead += _score(network, TEAM_HEAD, arm) * (1 - 2 * (arm & 1))
    even_wins = 1 / (1 + math.exp(-lead))
    for arm in range(ARMS):
        chances[arm & 1, arm] = even_wins
        chances[1 - (arm & 1), arm] = 1 - even_wins


@lean_inlined
def _place_chances(network: Network, racing: int, best: int, chances: Floats) -> None:
    """Give each open place in turn to one of the arms left, in proportion to their odds for it.

    The chances then add up to 1 for every place, and for every arm.
    """
    odds, left = network.odds, bit_count(racing)
    for head in range(HEADS - 1):
        for arm in range(ARMS):
            odds[head, arm] = 0.0
            if head < left and racing >> arm & 1:
                score = _score(network, head, arm) if head < left - 1 else 0.0
                odds[head, arm] = math.exp(min(max(score, -_SCORE_LIMIT), _SCORE_LIMIT))
    for first in range(ARMS):
        if not racing >> first & 1:
            continue
        one = odds[0, first] / (odds[0, 0] + odds[0, 1] + odds[0, 2] + odds[0, 3])
        chances[best, first] = one
        # An arm's number XOR 1, 2 and 3 are the numbers of the other arms.
        rivals = odds[1, first ^ 1] + odds[1, first ^ 2] + odds[1, first ^ 3]
        for flip in range(1, ARMS):
            second = first ^ flip
            two = one * odds[1, second] / rivals
            chances[best + 1, second] += two
            if left > 2 and racing >> second & 1:
                # The two arms that are neither first nor second.
                third = first ^ (flip % 3 + 1)
                fourth = third ^ flip
                share = odds[2, third] / (odds[2, third] + odds[2, fourth])
                chances[best + 2, third] += two * share
                chances[best + 2, fourth] += two * (1 - share)
                if left > 3:
                    chances[best + 3, third] += two * (1 - share)
                    chances[best + 3, fourth] += two * share
