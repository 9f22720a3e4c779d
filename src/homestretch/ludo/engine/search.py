"""Expectimax over the dice.

After each roll, the player in turn makes the move that the network likes best, and only that move
is followed further, as in GNU Backgammon. A position's value is thus a sum over the ends of the
lines, weighted by their likelihood, and one more roll costs at most six times the work.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Floats, Integers, lowest_bit
from homestretch.ludo.engine.network import Network, evaluate
from homestretch.ludo.engine.packed import (
    ARMS,
    POSITION_FIELDS,
    Position,
    Rules,
    position_at,
    put_position,
)
from homestretch.ludo.engine.rules import after_move, after_pass, best_place_left, movable

FACES = 6
MOST_DEPTH = 5
OUT_OF_WORK = -1
CLEARLY_WORSE = 0.02
"""So far behind the best, a move almost never catches up in a deeper search."""


class Replies(NamedTuple):
    """For each face of the die, from 0, where the best move leads and the chances there."""

    positions: Integers
    chances: Floats
    """With one entry more, as room for the move being tried."""


class Lines(NamedTuple):
    """A stack of the positions still to be rolled from."""

    positions: Integers
    likelihoods: NDArray[np.float64]
    depths: Integers


def new_replies() -> Replies:
    chances = np.zeros((FACES + 1, ARMS, ARMS), np.float32)
    return Replies(np.zeros((FACES, POSITION_FIELDS), np.int64), chances)


def new_lines() -> Lines:
    room = FACES * MOST_DEPTH
    positions = np.zeros((room, POSITION_FIELDS), np.int64)
    return Lines(positions, np.zeros(room), np.zeros(room, np.int64))


@lean
def find_replies(network: Network, rules: Rules, position: Position, replies: Replies) -> int:
    """Find the best move for each roll, and return the number of positions evaluated."""
    work, last_pass = 0, -1
    place, trial = best_place_left(rules, position), replies.chances[FACES]
    for face in range(FACES):
        starts = movable(rules, position, face + 1)
        if not starts:
            after = after_pass(rules, position, face + 1)
            put_position(replies.positions, face, after)
            if last_pass >= 0 and _same(replies.positions, face, last_pass):
                copy_chances(replies.chances[last_pass], replies.chances[face])
            else:
                evaluate(network, rules, after, replies.chances[face])
                work += 1
            last_pass = face
        best = -1.0
        while starts:
            after = after_move(rules, position, face + 1, lowest_bit(starts))
            starts &= starts - 1
            evaluate(network, rules, after, trial)
            work += 1
            if trial[place, position.turn] > best:
                best = trial[place, position.turn]
                put_position(replies.positions, face, after)
                copy_chances(trial, replies.chances[face])
    return work


@lean
def look_ahead(
    network: Network,
    rules: Rules,
    position: Position,
    depth: int,
    work: int,
    replies: Replies,
    lines: Lines,
    chances: Floats,
) -> int:
    """Fill in the chances as seen `depth` rolls on, at most `MOST_DEPTH`.

    Returns what is left of `work`, or `OUT_OF_WORK` if it ran out and the chances are of no use.
    """
    if depth == 0 or not position.racing:
        evaluate(network, rules, position, chances)
        return max(work - 1, OUT_OF_WORK)
    for place in range(ARMS):
        for arm in range(ARMS):
            chances[place, arm] = 0
    waiting = _push(lines, 0, position, 1.0, depth)
    while waiting:
        waiting -= 1
        likelihood, left = lines.likelihoods[waiting] / FACES, lines.depths[waiting] - 1
        work -= find_replies(network, rules, position_at(lines.positions, waiting), replies)
        if work < 0:
            return OUT_OF_WORK
        siblings = waiting
        for face in range(FACES):
            after = position_at(replies.positions, face)
            if left == 0 or not after.racing:
                add_chances(replies.chances[face], likelihood, chances)
            elif waiting > siblings and after == position_at(lines.positions, waiting - 1):
                lines.likelihoods[waiting - 1] += likelihood
            else:
                waiting = _push(lines, waiting, after, likelihood, left)
    return work


@lean_inlined
def copy_chances(source: Floats, target: Floats) -> None:
    for place in range(ARMS):
        for arm in range(ARMS):
            target[place, arm] = source[place, arm]


@lean_inlined
def add_chances(source: Floats, weight: float, target: Floats) -> None:
    for place in range(ARMS):
        for arm in range(ARMS):
            target[place, arm] += weight * source[place, arm]


@lean_inlined
def _same(positions: Integers, one: int, other: int) -> bool:
    return position_at(positions, one) == position_at(positions, other)


@lean_inlined
def _push(lines: Lines, waiting: int, position: Position, likelihood: float, depth: int) -> int:
    put_position(lines.positions, waiting, position)
    lines.likelihoods[waiting], lines.depths[waiting] = likelihood, depth
    return waiting + 1
