"""Rolls a second in four-player random games: Homestretch beside OpenSpiel and LUDOpy.

    pip install -r benchmarks/requirements.txt
    python benchmarks/peers.py

Each simulator plays its own rules until the first player is home, and every roll of the die
counts once, whether or not it allows a move. They take turns on one core, so that a change in the
machine's pace touches all three, and each ratio is taken within a round.
"""

import argparse
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from itertools import count
from random import Random
from statistics import median
from time import process_time

from homestretch.ludo.engine.packed import pack, pack_rules
from homestretch.ludo.engine.simulate import random_games
from homestretch.ludo.game import LUDO

Simulator = Callable[[], tuple[int, float]]
"""Plays a few games, and gives their rolls and the processor's seconds."""


def homestretch() -> Simulator:
    state = LUDO.new({"preset": "modern", "order": "seated"})
    rules, first, seeds = pack_rules(state.options), pack(state), count()

    def play() -> tuple[int, float]:
        began = process_time()
        return random_games(rules, first, 2000, next(seeds)), process_time() - began

    return play


def open_spiel() -> Simulator:
    pyspiel = import_module("pyspiel")
    game, seeds = pyspiel.load_game("maedn", {"players": 4}), count()
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]

    def play() -> tuple[int, float]:
        # Only the C++ loop is timed: not making the states, nor counting their rolls.
        states = [game.new_initial_state() for _ in range(50)]
        began = process_time()
        for state in states:
            pyspiel.evaluate_bots(state, bots, next(seeds))
        seconds = process_time() - began
        steps = (step for state in states for step in state.full_history())
        return sum(step.player == pyspiel.PlayerId.CHANCE for step in steps), seconds

    return play


def ludopy() -> Simulator:
    new_game, random = import_module("ludopy").Game, Random(0)

    def play() -> tuple[int, float]:
        game, rolls, won = new_game(), 0, False
        began = process_time()
        while not won:
            (_, movable, *_), _ = game.get_observation()
            *_, won = game.answer_observation(random.choice(movable) if len(movable) else -1)
            rolls += 1
        return rolls, process_time() - began

    return play


def pace(simulator: Simulator, seconds: float) -> float:
    rolls, taken = 0, 0.0
    while taken < seconds:
        more, longer = simulator()
        rolls, taken = rolls + more, taken + longer
    return rolls / taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each, in each round")
    given = parser.parse_args()
    if not (given.rounds > 0 and given.seconds > 0):
        parser.error("give more than 0 rounds and seconds")
    try:
        simulators = {"homestretch": homestretch(), "open-spiel": open_spiel(), "ludopy": ludopy()}
    except ImportError as error:
        parser.exit(1, f"{error}: pip install -r benchmarks/requirements.txt\n")
    for simulator in simulators.values():
        simulator()
    rounds = [
        {name: pace(simulator, given.seconds) for name, simulator in simulators.items()}
        for _ in range(given.rounds)
    ]
    print(f"{'':20}{'rolls/s':>12}   ours is so many times as fast: median (least to most)")
    for name in simulators:
        line = f"{name + ' ' + version(name):20}{median(each[name] for each in rounds):12,.0f}"
        ratios = [each["homestretch"] / each[name] for each in rounds]
        if name != "homestretch":
            line += f"   {median(ratios):,.1f} ({min(ratios):,.1f} to {max(ratios):,.1f})"
        print(line)


if __name__ == "__main__":
    main()
