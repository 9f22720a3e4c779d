"""Choosing a move with too little work to see every line round the table.

The next roll is seen in full, and the three after it along sample lines. At each step of a line,
the mean over all six faces less the network's view before the roll is what the network missed, and
a move's worth is corrected by the mean of those. All moves meet the same dice, arm by arm, so a
few lines are enough to tell them apart.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Integers, bit_count
from homestretch.ludo.engine.network import Network, evaluate
from homestretch.ludo.engine.packed import (
    ARMS,
    NIBBLE_BITS,
    POSITION_FIELDS,
    TOKENS,
    Rules,
    position_at,
    put_position,
)
from homestretch.ludo.engine.rules import nibble
from homestretch.ludo.engine.search import CLEARLY_WORSE, FACES, Replies, find_replies
from homestretch.ludo.engine.simulate import below, draw

_SAMPLED_ROLLS = 3
_MOST_LINES = FACES**_SAMPLED_ROLLS
_LEAST_LINES = 3
"""Fewer lines than this are trusted only in part."""
_MARGIN = 0.015
"""A move so far behind after one roll is dropped. The margin narrows as lines come in."""

# The rows of `Samples.worths`. The first six are the worths after each face of the next roll.
_NEXT_ROLL, _MISSED, _ESTIMATE = range(FACES, FACES + 3)


class Samples(NamedTuple):
    """Room for one choice."""

    positions: Integers
    """By move and face, where the next roll leads."""
    worths: NDArray[np.float64]
    """With a column for each move."""


def new_samples() -> Samples:
    positions = np.zeros((TOKENS, FACES, POSITION_FIELDS), np.int64)
    return Samples(positions, np.zeros((_ESTIMATE + 1, TOKENS)))


@lean
def best_by_samples(
    network: Network,
    rules: Rules,
    moves: Integers,
    goal: tuple[int, int],
    work: int,
    replies: Replies,
    samples: Samples,
) -> int:
    """Which row of `moves`, the positions that they lead to, is best for a place and an arm."""
    worths, count = samples.worths, len(moves)
    for move in range(count):
        evaluate(network, rules, position_at(moves, move), replies.chances[FACES])
        worths[_ESTIMATE, move] = replies.chances[FACES][goal]
    work -= count
    best, left = _leaders(worths[_ESTIMATE], (1 << count) - 1, CLEARLY_WORSE)
    # Line -1 is the next roll. Any line counts only once all the moves left have been through it.
    for line in range(-1, _MOST_LINES):
        if bit_count(left) == 1:
            break
        for move in range(count):
            if not left >> move & 1:
                continue
            if line < 0:
                work -= _next_roll(network, rules, moves, move, goal, replies, samples)
            else:
                work -= _follow(network, rules, moves, move, line, goal, replies, samples)
            if work < 0:
                return best
            missed = worths[_MISSED, move] / max(line + 1, _LEAST_LINES)
            worths[_ESTIMATE, move] = worths[_NEXT_ROLL, move] + missed
        best, left = _leaders(worths[_ESTIMATE], left, _MARGIN * math.sqrt(FACES / (line + 7)))
    return best


@lean_inlined
def _leaders(worths: NDArray[np.float64], among: int, margin: float) -> tuple[int, int]:
    """The best of a set of moves, and those of them within the margin of it."""
    best, near = -1, 0
    for move in range(TOKENS):
        if among >> move & 1 and (best < 0 or worths[move] > worths[best]):
            best = move
    for move in range(TOKENS):
        near |= (worths[move] >= worths[best] - margin) << move
    return best, near & among


@lean_inlined
def _next_roll(
    network: Network,
    rules: Rules,
    moves: Integers,
    move: int,
    goal: tuple[int, int],
    replies: Replies,
    samples: Samples,
) -> int:
    """Note where each face leads and what the move is then worth. Returns the work done."""
    position, worths = position_at(moves, move), samples.worths
    worths[_NEXT_ROLL, move], worths[_MISSED, move] = worths[_ESTIMATE, move], 0.0
    if not position.racing:
        return 0
    work = find_replies(network, rules, position, replies)
    for face in range(FACES):
        put_position(samples.positions[move], face, position_at(replies.positions, face))
        worths[face, move] = replies.chances[face][goal]
    worths[_NEXT_ROLL, move] = _mean(replies, goal)
    return work


@lean_inlined
def _follow(
    network: Network,
    rules: Rules,
    moves: Integers,
    move: int,
    line: int,
    goal: tuple[int, int],
    replies: Replies,
    samples: Samples,
) -> int:
    """Add up what the network misses along one line. Returns the work done."""
    position, work = position_at(moves, move), 0
    if not position.racing:
        return work
    # Any number would do that all moves share, and that differs from one choice to the next.
    seed = moves[0, 0] + moves[0, 1]
    face, rolled = _face(seed, line, position.turn, 0), 1 << NIBBLE_BITS * position.turn
    position, worth = position_at(samples.positions[move], face), samples.worths[face, move]
    for _ in range(_SAMPLED_ROLLS):
        if not position.racing:
            break
        work += find_replies(network, rules, position, replies)
        samples.worths[_MISSED, move] += _mean(replies, goal) - worth
        face = _face(seed, line, position.turn, nibble(rolled, position.turn))
        rolled += 1 << NIBBLE_BITS * position.turn
        position, worth = position_at(replies.positions, face), replies.chances[face][goal]
    return work


@lean_inlined
def _face(seed: int, line: int, arm: int, earlier: int) -> int:
    """An arm's roll after so many earlier ones. Each six lines have every face once."""
    _, drawn, _ = draw(seed + (line // FACES * ARMS + arm << NIBBLE_BITS) + earlier)
    return (below(drawn, FACES) + line) % FACES


@lean_inlined
def _mean(replies: Replies, goal: tuple[int, int]) -> float:
    total = 0.0
    for face in range(FACES):
        total += replies.chances[face][goal]
    return total / FACES
