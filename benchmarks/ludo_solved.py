"""What a bot gives away in two-player `quick` Ludo, which is small enough to solve.

    python -m benchmarks.ludo_solved [--bot expert] [--work 2000] [--weights FILE]

The bot plays a perfect opponent, and starts every other game. Each of its choices is charged the
chance of winning that it loses against the best move. The mean charge for a game is how far the
bot's chance lies below 50 %, with almost none of the dice's noise.
"""

import argparse
from collections.abc import Iterator
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random
from statistics import NormalDist, fmean, stdev

import numpy as np
from numba import njit
from numpy.typing import NDArray

import homestretch as hs
from homestretch.core.bot import Bot
from homestretch.core.native import Integers, lowest_bit
from homestretch.ludo.board import HOME
from homestretch.ludo.engine.packed import (
    ARM_BITS,
    TOKEN_BITS,
    TOKEN_MASK,
    Position,
    Rules,
    pack,
    pack_rules,
)
from homestretch.ludo.engine.rules import after_move, after_pass, movable, nibble, tokens_of
from homestretch.ludo.options import settled
from homestretch.ludo.rules import LudoState

Solution = NDArray[np.float64]
"""The chance of the player to roll: by their pair of tokens, the other's, and the sixes so far."""

START = LudoState.start(settled(preset="quick", players=2, order="seated"))
_SETTLED = 1e-7
"""Sweeps end once none changes a chance by more."""

_PAIRS = np.array(
    [
        int.from_bytes((low, high, HOME, HOME), "little")
        for high, low in combinations_with_replacement(range(HOME, -1, -1), 2)
    ]
)
"""An arm's tokens, packed, from both home to both in the yard."""
_NUMBERS = np.zeros((TOKEN_MASK + 1, TOKEN_MASK + 1), np.int64)
for _number, _tokens in enumerate(_PAIRS):
    _low, _high = _tokens & TOKEN_MASK, _tokens >> TOKEN_BITS & TOKEN_MASK
    _NUMBERS[_low, _high] = _NUMBERS[_high, _low] = _number


def solve() -> Solution:
    """By value iteration."""
    solution = np.full((len(_PAIRS), len(_PAIRS), 3), 0.5)
    while _sweep(solution, pack_rules(START.options), pack(START), _PAIRS) > _SETTLED:
        pass
    return solution


@njit(forceinline=True, _nrt=False)  # type: ignore[untyped-decorator]
def chance(solution: Solution, position: Position, arm: int) -> float:
    """An arm's chance of winning, if both play perfectly."""
    if not position.racing:
        return 1.0 if nibble(position.places, arm) == 1 else 0.0
    ours, theirs = tokens_of(position, position.turn), tokens_of(position, position.turn ^ 2)
    movers = solution[
        _NUMBERS[ours & TOKEN_MASK, ours >> TOKEN_BITS & TOKEN_MASK],
        _NUMBERS[theirs & TOKEN_MASK, theirs >> TOKEN_BITS & TOKEN_MASK],
        position.sixes,
    ]
    return float(movers if position.turn == arm else 1 - movers)


@njit(_nrt=False)  # type: ignore[untyped-decorator]
def _sweep(solution: Solution, rules: Rules, first: Position, pairs: Integers) -> float:
    """Update every position, those nearest the end first, and return the largest change."""
    change = 0.0
    for one in range(1, len(pairs)):
        for other in range(1, one + 1):
            for ours, theirs in ((one, other), (other, one)):
                even = pairs[ours] | pairs[theirs] << ARM_BITS
                position = Position(even, first.odd, 0, 0, 0, first.racing, first.order, 0)
                # Only a six depends on the sixes before it.
                others = 0.0
                for pips in range(1, 6):
                    others += _after_roll(solution, rules, position, pips)
                for sixes in range(2, -1, -1):
                    position = Position(even, first.odd, 0, sixes, 0, first.racing, first.order, 0)
                    mean = (others + _after_roll(solution, rules, position, 6)) / 6
                    change = max(change, abs(mean - solution[ours, theirs, sixes]))
                    solution[ours, theirs, sixes] = mean
    return change


@njit(forceinline=True, _nrt=False)  # type: ignore[untyped-decorator]
def _after_roll(solution: Solution, rules: Rules, position: Position, pips: int) -> float:
    starts = movable(rules, position, pips)
    best = 0.0 if starts else chance(solution, after_pass(rules, position, pips), 0)
    while starts:
        after = after_move(rules, position, pips, lowest_bit(starts))
        best = max(best, chance(solution, after, 0))
        starts &= starts - 1
    return best


def charges(solution: Solution, bot: Bot, seat: int, dice: Random) -> Iterator[float]:
    """For each of the bot's choices in one game, the chance of winning that it gave away."""
    state = START
    while moves := state.legal_moves():
        move: hs.Move
        if state.is_chance:
            move = dice.choice(moves)
        else:
            arm = state.options.arms[state.turn]
            worths: dict[hs.Move, float] = {
                each: chance(solution, pack(state.play(each)), arm) for each in moves
            }
            move = best = max(worths, key=worths.__getitem__)
            if state.turn == seat and len(moves) > 1:
                move = bot.choose(state)
                yield worths[best] - worths[move]
        state = state.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--work", type=int, default=2000)
    parser.add_argument("--weights", type=Path)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    bot = hs.bot(given.bot, seed=given.seed, work=given.work, weights=given.weights)
    solution = solve()
    print(f"With perfect play, whoever starts wins {chance(solution, pack(START), 0):.3%}.")
    games = [
        list(charges(solution, bot, game % 2, Random(f"ludo solved {given.seed} {game}")))
        for game in range(given.games)
    ]
    points = [100 * sum(game) for game in games]
    mean, error = fmean(points), NormalDist().inv_cdf(0.975) * stdev(points) / len(points) ** 0.5
    perfect = fmean(charge < _SETTLED for game in games for charge in game)
    print(
        f"{given.bot} gives away {mean:.3f} points a game ({mean - error:.3f} to"
        f" {mean + error:.3f}), and makes {perfect:.1%} of its choices perfectly."
    )


if __name__ == "__main__":
    main()
