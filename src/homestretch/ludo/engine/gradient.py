"""Teaching the network: the gradient of its error on one position, and a step down it."""

import math

import numpy as np

from homestretch.core.kernels import kernel, lean, lean_inlined
from homestretch.core.native import Floats, Vector, add_product, bit_count, where_positive
from homestretch.ludo.engine import features
from homestretch.ludo.engine.network import (
    ALL_TO_FIELD,
    ALL_UNITS,
    ARM_HEADS,
    ARM_LAYER,
    ARM_TO_FIELD,
    ARM_UNITS,
    FIELD_HEADS,
    FIELD_LAYER,
    FIELD_UNITS,
    FIRST_STACK,
    HEIGHT,
    PARTNER_TO_FIELD,
    POOLED_UNITS,
    PROGRESS,
    SPOT,
    STACK_LAYER,
    STACK_UNITS,
    STACKS_TO_ARM,
    TEAM_HEAD,
    WIDTH,
    Network,
    arm_rows,
    dot,
    judged_arms,
    load,
    note_blocks,
    pair_row,
    spread,
    store,
)
from homestretch.ludo.engine.packed import ARMS, Position, Rules
from homestretch.ludo.engine.rules import best_place_left

_LATER_PLACES = 0.25
"""The weight of an error about a place that nobody plays for yet."""

# Adam (Kingma and Ba).
_MEAN_DECAY = np.float32(0.9)
_SQUARE_DECAY = np.float32(0.998)
_FLOOR = np.float32(1e-4)
_TINY = np.float32(1e-12)


@lean
def add_gradient(
    network: Network, rules: Rules, position: Position, errors: Floats, blame: Floats, slope: Floats
) -> None:
    """Add to `slope` the gradient for the position just evaluated.

    `errors` is the chances less their targets, which for the best place left is the gradient of
    the cross-entropy by the scores. `blame` is room, of the shape of the network's units.
    """
    for row in range(len(blame)):
        store(blame, row, spread(0.0))
    arms = judged_arms(rules, position)
    for arm in range(ARMS):
        if arms >> arm & 1:
            _blame_heads(network, rules, position, arm, errors, blame, slope)
            _blame_field(network, rules, position, arm, blame, slope)
    everyone = spread(0.0)
    for arm in range(ARMS):
        everyone = everyone + load(blame, FIELD_UNITS + arm)
    _back_through(network, ALL_TO_FIELD, ALL_UNITS, everyone, blame, slope)
    for arm in range(ARMS):
        if arms >> arm & 1:
            fault = load(blame, ARM_UNITS + arm) + load(blame, ALL_UNITS)
            fault = where_positive(load(network.units, ARM_UNITS + arm), fault)
            _blame_facts(network, rules, position, arm, ARM_LAYER, fault, slope)
            _back_through(network, STACKS_TO_ARM, POOLED_UNITS + arm, fault, blame, slope)
            _blame_stacks(network, rules, position, arm, blame, slope)


@kernel
def descend(weights: Floats, slope: Floats, mean: Floats, square: Floats, rate: float) -> None:
    """One step of Adam, which uses up `slope`."""
    step = np.float32(rate)
    for row in range(len(weights)):
        for unit in range(WIDTH):
            # Without the tiny term, the averages of an unused weight decay to slow subnormals.
            now = slope[row, unit] + _TINY
            average = now + _MEAN_DECAY * (mean[row, unit] - now)
            size = now * now + _SQUARE_DECAY * (square[row, unit] - now * now)
            weights[row, unit] -= step * average / (math.sqrt(size) + _FLOOR)
            mean[row, unit], square[row, unit], slope[row, unit] = average, size, 0


@lean_inlined
def _blame_heads(
    network: Network,
    rules: Rules,
    position: Position,
    arm: int,
    errors: Floats,
    blame: Floats,
    slope: Floats,
) -> None:
    best = best_place_left(rules, position)
    for later in range(1 if rules.partners else bit_count(position.racing) - 1):
        head = TEAM_HEAD if rules.partners else later
        error = spread(errors[best + later, arm] * (_LATER_PLACES if later else 1.0))
        for heads, layer in ((ARM_HEADS, ARM_UNITS), (FIELD_HEADS, FIELD_UNITS)):
            _add_to(slope, heads + head, error * load(network.units, layer + arm))
            _add_to(blame, layer + arm, error * load(network.weights, heads + head))


@lean_inlined
def _blame_field(
    network: Network, rules: Rules, position: Position, arm: int, blame: Floats, slope: Floats
) -> None:
    fault = where_positive(load(network.units, FIELD_UNITS + arm), load(blame, FIELD_UNITS + arm))
    store(blame, FIELD_UNITS + arm, fault)
    _blame_facts(network, rules, position, arm, FIELD_LAYER, fault, slope)
    _back_through(network, ARM_TO_FIELD, ARM_UNITS + arm, fault, blame, slope)
    if rules.partners:
        _back_through(network, PARTNER_TO_FIELD, ARM_UNITS + (arm ^ 2), fault, blame, slope)


@lean_inlined
def _blame_stacks(
    network: Network, rules: Rules, position: Position, arm: int, blame: Floats, slope: Floats
) -> None:
    notes = network.notes
    note_blocks(notes, rules, arm)
    together = spread(0.0)
    for stack in range(notes[FIRST_STACK, arm], notes[FIRST_STACK, arm + 1]):
        progress, height, spot = notes[PROGRESS, stack], notes[HEIGHT, stack], notes[SPOT, stack]
        output, gain_row = (
            load(network.units, STACK_UNITS + stack),
            features.gain_row(rules, progress),
        )
        fault = load(blame, POOLED_UNITS + arm) * spread(height)
        _add_to(slope, gain_row, fault * output)
        fault = where_positive(output, fault * load(network.weights, gain_row))
        _add_to(slope, features.progress_row(rules, progress), fault)
        _add_to(slope, features.height_row(rules, progress, height), fault)
        for other in range(notes[FIRST_STACK, ARMS]):
            _add_to(slope, pair_row(network, spot, other), fault)
        together = together + fault
    _blame_facts(network, rules, position, arm, STACK_LAYER, together, slope)


@lean_inlined
def _blame_facts(
    network: Network,
    rules: Rules,
    position: Position,
    arm: int,
    layer: int,
    fault: Vector,
    slope: Floats,
) -> None:
    for row in features.rule_rows(rules, position) + arm_rows(network.notes, position, arm):
        _add_to(slope, row + layer, fault)


@lean_inlined
def _back_through(
    network: Network, matrix: int, source: int, fault: Vector, blame: Floats, slope: Floats
) -> None:
    """Share the fault of a layer between a matrix and the units that fed it."""
    for unit in range(WIDTH):
        row, fed = matrix + unit, spread(network.units[source, unit])
        store(slope, row, add_product(load(slope, row), fed, fault))
        blame[source, unit] += dot(load(network.weights, row), fault)


@lean_inlined
def _add_to(rows: Floats, row: int, vector: Vector) -> None:
    store(rows, row, load(rows, row) + vector)
