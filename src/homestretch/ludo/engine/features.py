"""What the network is told: each fact about a position picks a row of the weights.

The tokens of one arm at one progress are a *stack*. Most facts are about two stacks: how far one
is behind the other, whether it can get there before it turns off, whether a capture is possible
there, and which of them moves first. Pairs that are alike in these ways share a row.
"""

import numpy as np
from numpy.typing import NDArray

from homestretch.core.kernels import inlined
from homestretch.core.native import Integers, bit_count
from homestretch.ludo.board import ARM_LENGTH, ENTRY, GATE, HOME, LAST_SQUARE, SQUARES, YARD
from homestretch.ludo.engine.packed import ARMS, BLOCKADE, TOKENS, Position, Rules

# A stack's *spot* is its progress and its cover.
_OPEN, _STAR, _WALL = range(3)
SPOTS = 3 * HOME

# The *relation* of another stack is how many arms ahead it is, 0 for one's own, or this.
_PARTNER = ARMS
_RELATIONS = ARMS + 1

_NEAR = 12
"""Two rolls' reach. Beyond it, cover and the order of play are left out."""


def _pair_kinds() -> NDArray[np.int16]:
    """Number the kinds of pair, by relation, whether the other moves first, and the two spots."""
    relation, first, cover, ours, their_cover, theirs = np.ogrid[
        :_RELATIONS, :2, :3, :HOME, :3, :HOME
    ]
    behind = (ours - theirs - relation * ARM_LENGTH) % SQUARES
    ahead = SQUARES - behind
    can_reach = np.where(
        behind <= ahead, theirs + behind <= LAST_SQUARE, ours + ahead <= LAST_SQUARE
    )
    shield = np.where(behind <= ahead, cover, their_cover)
    near = np.minimum(behind, ahead) <= _NEAR
    lead = ours - theirs + HOME
    far_lead = np.where(abs(ours - theirs) <= _NEAR, lead, lead // 4 * 4)
    cases: list[tuple[Integers | NDArray[np.bool_] | bool, tuple[Integers | int, ...]]] = [
        ((relation == 0) & (ours == theirs), (ours, cover)),
        ((relation == 0) & (theirs == YARD), (ours // 4,)),
        ((relation == 0) & (theirs >= GATE), (theirs, ours >= GATE)),
        ((relation == 0) & (ours == YARD), (theirs // 4, theirs == ENTRY)),
        (relation == 0, (far_lead,)),
        ((relation == _PARTNER) | (ours >= GATE) | (theirs >= GATE), (relation == _PARTNER,)),
        (theirs == YARD, (ours, relation, cover > _OPEN)),
        (ours == YARD, (theirs, relation, their_cover > _OPEN)),
        (near & can_reach, (lead, relation, shield, first)),
        (True, (lead, relation, can_reach)),
    ]
    shape = (_RELATIONS, 2, 3, HOME, 3, HOME)
    keys = np.zeros(shape, np.int32)
    for case, (applies, facts) in reversed(list(enumerate(cases))):
        # A key has the case, then seven bits for the first fact, and three for each other one.
        key = case << 16 | facts[0] * 512 | sum(f * 8**at for at, f in enumerate(facts[1:]))
        np.copyto(keys, key, where=applies, casting="unsafe")
    kinds = np.cumsum(np.bincount(keys.ravel()) > 0) - 1
    return kinds[keys].astype(np.int16).ravel()


PAIR_KINDS = _pair_kinds()

# The network's three layers each have their own row for a fact about the rules or an arm.
LAYERS = 3
RULE_FACTS = 10
ARM_FACTS = 3
_FACT_VALUES = 16

# The first row of each block of the weights. The kinds of pair come first, from row 0.
PROGRESS_ROWS = int(PAIR_KINDS.max()) + 1
_HEIGHT_ROWS = PROGRESS_ROWS + 2 * HOME
_FACT_ROWS = _HEIGHT_ROWS + 4 * TOKENS
GAIN_ROWS = _FACT_ROWS + (RULE_FACTS + ARM_FACTS) * _FACT_VALUES * LAYERS
FEATURES = GAIN_ROWS + 2 * HOME


@inlined
def spot(rules: Rules, progress: int, height: int) -> int:
    wall = (rules.stacking == BLOCKADE) & (height > 1) & (progress >= ENTRY) & (progress < GATE)
    return progress + HOME * (_WALL if wall else _STAR * (rules.stars >> progress & 1))


@inlined
def pair_block(rules: Rules, arm: int, other: int, other_moves_first: bool) -> int:
    """Where `PAIR_KINDS` has the square table, by our spot and theirs, for these two arms."""
    ahead = (other - arm) % ARMS
    relation = _PARTNER if rules.partners and ahead == 2 else ahead
    return (2 * relation + other_moves_first) * SPOTS * SPOTS


@inlined
def progress_row(rules: Rules, progress: int) -> int:
    return PROGRESS_ROWS + HOME * rules.exact_gate + progress


@inlined
def gain_row(rules: Rules, progress: int) -> int:
    """The row that scales a stack's output: how much a danger costs depends on the progress."""
    return GAIN_ROWS + HOME * rules.exact_gate + progress


@inlined
def height_row(rules: Rules, progress: int, height: int) -> int:
    zone = (progress >= ENTRY) + (progress >= GATE) + 2 * (rules.stars >> progress & 1)
    return _HEIGHT_ROWS + TOKENS * zone + height - 1


@inlined
def rule_rows(rules: Rules, position: Position) -> tuple[int, ...]:
    """The first layer's row for each fact that all arms share. Other layers' rows follow it."""
    return (
        _fact_row(0, bit_count(position.racing)),
        _fact_row(1, rules.partners),
        _fact_row(2, rules.exact_gate),
        _fact_row(3, rules.stacking),
        _fact_row(4, bit_count(rules.stars)),
        _fact_row(5, rules.six_limit),
        _fact_row(6, rules.capture_bonus),
        _fact_row(7, rules.home_bonus),
        _fact_row(8, bit_count(rules.entering_rolls)),
        _fact_row(9, rules.tries),
    )


@inlined
def arm_rows(position: Position, wait: int, home: int, yard: int) -> tuple[int, ...]:
    """The same for an arm that moves after `wait` others, with so many tokens home and not out."""
    # The arm in turn has no wait to tell of, but its sixes and misses, each from 0 to 2.
    timing = wait - 1 if wait else ARMS + 3 * position.misses + position.sixes
    return (
        _fact_row(RULE_FACTS, timing),
        _fact_row(RULE_FACTS + 1, home),
        _fact_row(RULE_FACTS + 2, yard + (TOKENS + 1) * (home + yard == TOKENS)),
    )


@inlined
def _fact_row(fact: int, value: int) -> int:
    return _FACT_ROWS + (fact * _FACT_VALUES + value) * LAYERS
