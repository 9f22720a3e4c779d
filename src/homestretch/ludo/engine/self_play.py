"""The network's games against itself, and the lessons that it draws from them.

The targets are those of TD(λ) with the luck taken out. Each position's surprise is the mean over
all six rolls of the chances after the best move, less its own chances: what the die then shows
decides where the game goes, and adds no noise to the lesson.
"""

from typing import NamedTuple

import numpy as np

from homestretch.core.kernels import kernel, lean_inlined
from homestretch.core.native import Floats, Integers
from homestretch.ludo.engine.gradient import add_gradient, descend
from homestretch.ludo.engine.network import Network, evaluate
from homestretch.ludo.engine.packed import (
    ARMS,
    POSITION_FIELDS,
    Position,
    Rules,
    position_at,
    put_position,
    rules_at,
)
from homestretch.ludo.engine.rules import after_move, movable
from homestretch.ludo.engine.search import (
    FACES,
    Replies,
    add_chances,
    copy_chances,
    find_replies,
    new_replies,
)
from homestretch.ludo.engine.simulate import DRAW_BITS, any_start, below, draw

_DECAY = 0.7
"""λ."""
_MOST_ROLLS = 4000
"""Room enough for one game. A longer one is cut short, and what it has taught still holds."""


class Lessons(NamedTuple):
    """A row for each position met."""

    positions: Integers
    judged: Floats
    """The network's chances at the time."""
    targets: Floats


class GamePlan(NamedTuple):
    """All that decides a game, but for the weights."""

    rules: Rules
    position: Position
    generator: int
    whims: float = 0.0
    """The share of moves made at random, so that the network knows what weaker players reach."""
    whole: bool = True
    """If not, the game stops once an arm has finished."""


def play(network: Network, plan: GamePlan) -> tuple[Lessons, Position]:
    """A game's lessons, and its last position."""
    judged, targets = np.empty((2, _MOST_ROLLS, ARMS, ARMS), np.float32)
    room = Lessons(np.empty((_MOST_ROLLS, POSITION_FIELDS), np.int64), judged, targets)
    rolls, last = _play_game(network, *plan, new_replies(), room)
    return Lessons._make(rows[:rolls].copy() for rows in room), last


@kernel
def _play_game(
    network: Network,
    rules: Rules,
    position: Position,
    generator: int,
    whims: float,
    whole: bool,
    replies: Replies,
    lessons: Lessons,
) -> tuple[int, Position]:
    """Play until the game ends or `lessons` is full. Returns the rolls and the last position."""
    rolls, room, starters = 0, len(lessons.positions), position.racing
    carried = np.zeros(room)
    chances = np.zeros((ARMS, ARMS), np.float32)
    evaluate(network, rules, position, chances)
    while position.racing and rolls < room and (whole or position.racing == starters):
        find_replies(network, rules, position, replies)
        _note(lessons, rolls, position, chances, replies)
        generator, for_die, for_whim = draw(generator)
        face = below(for_die, FACES)
        after = position_at(replies.positions, face)
        copy_chances(replies.chances[face], chances)
        carried[rolls] = _DECAY
        starts = movable(rules, position, face + 1)
        if starts and for_whim < whims * (1 << DRAW_BITS):
            generator, for_move, _ = draw(generator)
            whim = after_move(rules, position, face + 1, any_start(starts, for_move))
            if whim != after:
                # What follows a whim says nothing of best play before it.
                after, carried[rolls] = whim, 0.0
                evaluate(network, rules, after, chances)
        position = after
        rolls += 1
    for roll in range(rolls - 2, -1, -1):
        add_chances(lessons.targets[roll + 1], carried[roll], lessons.targets[roll])
        add_chances(lessons.judged[roll + 1], -carried[roll], lessons.targets[roll])
    return rolls, position


@kernel
def study(
    network: Network,
    rules: Integers,
    lessons: Lessons,
    batches: Integers,
    averages: Floats,
    rate: float,
) -> float:
    """Take a step for each batch of rows, and return the mean squared error on first place.

    `rules` has a row for each lesson, and `averages` holds Adam's two.
    """
    slope, blame = np.zeros_like(network.weights), np.zeros_like(network.units)
    errors = np.zeros((ARMS, ARMS), np.float32)
    squares = 0.0
    for batch in batches:
        for row in batch:
            these, position = rules_at(rules, row), position_at(lessons.positions, row)
            evaluate(network, these, position, errors)
            add_chances(lessons.targets[row], -1.0, errors)
            add_gradient(network, these, position, errors, blame, slope)
            squares += errors[0, position.turn] ** 2
        descend(network.weights, slope, averages[0], averages[1], rate)
    return squares / batches.size


@lean_inlined
def _note(
    lessons: Lessons, row: int, position: Position, chances: Floats, replies: Replies
) -> None:
    put_position(lessons.positions, row, position)
    copy_chances(chances, lessons.judged[row])
    for place in range(ARMS):
        for arm in range(ARMS):
            total = 0.0
            for face in range(FACES):
                total += replies.chances[face, place, arm]
            lessons.targets[row, place, arm] = total / FACES
