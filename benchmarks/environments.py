"""Decisions a second in the vector environment, beside LUDOpy and our plain Octiles rules.

    pip install ".[rl]" -r benchmarks/requirements.txt
    python benchmarks/environments.py

A decision is a choice among two or more moves, and everyone plays at random. We count only the
learner's, and our time includes the opponents' moves, the observations, the masks and picking the
actions. A peer is counted both ways: one seat's decisions, which is the same job, and all seats'.
They take turns on one core, and each ratio is taken within a round.
"""

import argparse
import tracemalloc
from collections.abc import Callable
from importlib import import_module
from random import Random
from statistics import median
from time import process_time
from typing import Any

import homestretch as hs
from homestretch.lab import vector_env

Job = Callable[[], int]
"""Plays a little, and gives the number of decisions."""

OPTIONS: dict[str, dict[str, Any]] = {
    "ludo": {"preset": "modern", "players": 4},
    "octiles": {"players": 2},
}
SETTLING_STEPS = {"ludo": 100, "octiles": 30}
"""Untimed, so that the boards have filled."""


def ours(game: str, games: int) -> Job:
    envs = vector_env(game, num_envs=games, **OPTIONS[game])
    envs.reset(seed=0)

    def step() -> int:
        _, _, terminated, truncated, _ = envs.step(envs.random_actions())
        return games - int((terminated | truncated).sum())

    for _ in range(SETTLING_STEPS[game]):
        step()
    return step


def ludopy() -> Job:
    new_game, random = import_module("ludopy").Game, Random(0)

    def play() -> int:
        game, decisions, won = new_game(), 0, False
        while not won:
            (_, movable, *_), _ = game.get_observation()
            *_, won = game.answer_observation(random.choice(movable) if len(movable) else -1)
            decisions += len(movable) > 1
        return decisions

    return play


def plain_octiles() -> Job:
    """The rules alone: no observation or mask is made."""
    random = Random(0)

    def play() -> int:
        state, decisions = hs.new("octiles", seed=random.getrandbits(32)), 0
        while (moves := state.legal_moves()) and decisions < 1000:
            state = state.play(random.choice(moves))
            decisions += len(moves) > 1
        return decisions

    return play


def pace(job: Job, seconds: float) -> float:
    decisions, began = 0, process_time()
    while (taken := process_time() - began) < seconds:
        decisions += job()
    return decisions / taken


def compare(game: str, name: str, peer: Job, given: argparse.Namespace) -> None:
    job, seats = ours(game, given.games), OPTIONS[game]["players"]
    rounds = [(pace(job, given.seconds), pace(peer, given.seconds)) for _ in range(given.rounds)]
    print(f"\n{game:32}{'decisions/s':>12}   ours is so many times as fast: median (least to most)")
    print(f"{f'vector_env of {given.games:,}':32}{median(own for own, _ in rounds):12,.0f}")
    for whose, share in (("one seat's", 1 / seats), ("all seats'", 1)):
        ratios = [own / (theirs * share) for own, theirs in rounds]
        print(
            f"{f'{name}, {whose}':32}{median(theirs * share for _, theirs in rounds):12,.0f}"
            f"   {median(ratios):,.0f} ({min(ratios):,.0f} to {max(ratios):,.0f})"
        )


def scale(game: str, given: argparse.Namespace) -> None:
    print(f"{'games':>8}{'ms a step':>12}{'ns a game':>12}{'peak MB':>12}{'bytes a game':>14}")
    for games in given.sizes:
        tracemalloc.start()
        job = ours(game, games)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        each = 1 / median(pace(job, given.seconds / 3) for _ in range(3))
        print(
            f"{games:8,}{each * games * 1e3:12.2f}{each * 1e9:12,.0f}"
            f"{peak / 1e6:12.1f}{peak / games:14,.0f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each, in each round")
    parser.add_argument("--games", type=int, default=4096, help="in the batch that is compared")
    parser.add_argument("--sizes", type=int, nargs="*", default=[256, 1024, 4096, 16384, 65536])
    given = parser.parse_args()
    if not min(given.rounds, given.seconds, given.games, *given.sizes) > 0:
        parser.error("give more than 0 rounds, seconds and games")
    try:
        peers = {"ludo": ("LUDOpy", ludopy()), "octiles": ("plain rules", plain_octiles())}
        for game, (name, peer) in peers.items():
            compare(game, name, peer, given)
            scale(game, given)
    except ImportError as error:
        parser.exit(1, f'{error}: pip install ".[rl]" -r benchmarks/requirements.txt\n')


if __name__ == "__main__":
    main()
