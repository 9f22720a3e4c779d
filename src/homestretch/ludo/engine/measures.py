"""How fast the engine is, and whether its chances come true."""

import time
from collections.abc import Callable
from itertools import count
from random import Random

import numpy as np

from homestretch.core.engine import Figure
from homestretch.ludo.engine import weight_files
from homestretch.ludo.engine.courses import any_game
from homestretch.ludo.engine.network import new_network
from homestretch.ludo.engine.packed import ARMS, Position, pack, pack_rules
from homestretch.ludo.engine.rules import nibble
from homestretch.ludo.engine.search import look_ahead, new_lines, new_replies
from homestretch.ludo.engine.self_play import GamePlan, play
from homestretch.ludo.engine.simulate import random_games
from homestretch.ludo.options import settled
from homestretch.ludo.rules import LudoState

_SAMPLE_EVERY = 10
"""Positions only a few rolls apart say much the same."""


def bench(seconds: float) -> list[Figure]:
    """Speed on one core in four-player `modern` games, giving each figure about this long."""
    state = LudoState.start(settled(preset="modern", order="seated"))
    rules, first = pack_rules(state.options), pack(state)
    network, replies, lines = new_network(weight_files.load()), new_replies(), new_lines()
    chances = np.zeros((ARMS, ARMS), np.float32)
    lessons, _ = play(network, GamePlan(rules, first, 0))
    met = [Position(*row) for row in lessons.positions.tolist()]
    Random(0).shuffle(met)

    def simulate(step: int) -> int:
        return random_games(rules, first, 1000, step)

    def search(step: int) -> int:
        work = 10**6
        return work - look_ahead(
            network, rules, met[step % len(met)], 4, work, replies, lines, chances
        )

    return [
        Figure("random play", _pace(simulate, seconds), "rolls/s"),
        Figure("search", _pace(search, seconds), "positions/s"),
    ]


def calibration(games: int, seed: int) -> list[tuple[float, bool]]:
    """From fresh self-play under all kinds of options: a chance of winning, and whether it did."""
    random = Random(f"ludo calibration {seed}")
    network = new_network(weight_files.load())
    samples: list[tuple[float, bool]] = []
    for _ in range(games):
        state = any_game(random)
        plan = GamePlan(pack_rules(state.options), pack(state), random.getrandbits(63))
        lessons, last = play(network, plan)
        judged = lessons.judged[random.randrange(_SAMPLE_EVERY) :: _SAMPLE_EVERY, 0]
        # Once first place is taken there is nothing left to judge.
        judged = judged[judged.max(axis=1) < 1]
        if not last.racing:
            for arm in state.options.arms:
                won = nibble(last.places, arm) == 1
                samples += ((chance, won) for chance in judged[:, arm].tolist())
    return samples


def _pace(step: Callable[[int], int], seconds: float) -> float:
    """What `step` counts, for each second. A first call compiles, and is not timed."""
    step(0)
    began, done = time.perf_counter(), 0
    for number in count(1):
        done += step(number)
        if (taken := time.perf_counter() - began) >= seconds:
            break
    return done / taken
