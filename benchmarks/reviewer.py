"""Is the reviewer right? python benchmarks/reviewer.py [PART...] [--scale S]"""

import argparse
import math
import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, stdev, variance
from typing import Any

import homestretch as hs
from homestretch import games
from homestretch.analysis.review.judge import Question, judge
from homestretch.analysis.review.reviewer import review
from homestretch.core.state import Move
from homestretch.ludo import movement
from homestretch.octiles.notation import Run
from homestretch.octiles.rules import rows_to_go
from homestretch.records.record import Record, compose, steps

Plant = Callable[[Any], Move | None]

_WORK = {"ludo": 500, "octiles": 30_000}
_LEVELS = ("expert", "medium", "random")


def play(
    name: str, level: str, players: int, seed: int, plant: Plant | None = None
) -> tuple[Record, int | None]:
    """A game of one level against itself, and the number of the move planted in it, if any."""
    game, bot = games.find(name), hs.bot(level, seed=seed, work=_WORK[name])
    options = {"players": players, **game.deal(Random(seed).random)}
    state, planted = game.new(options), None
    moves: list[Move] = []
    while state.places is None and len(moves) < game.turn_limit:
        is_due = plant and not planted and len(moves) >= seed % 12 and not state.is_chance
        blunder = plant(state) if plant and is_due else None
        moves.append(blunder or bot.choose(state))
        planted = len(moves) if blunder else planted
        state = state.play(moves[-1])
    return compose(game, options, moves, None, {}), planted


def spare_a_runaway(state: Any) -> Move | None:
    """Ludo: decline to capture a token that is over half way round."""
    prey = {
        move: max((progress for _, progress in victims), default=0)
        for move in state.legal_moves()
        for victims in [movement.victims(state.options, state.tokens, state.turn, move.end)]
    }
    harmless: list[Move] = [move for move, progress in prey.items() if not progress]
    return harmless[0] if harmless and max(prey.values()) > 26 else None


def run_backwards(state: Any) -> Move | None:
    """Octiles: give up two rows or more."""
    runs = [move for move in state.legal_moves() if isinstance(move, Run)]
    lost = {run: rows_to_go(state, run.end) - rows_to_go(state, run.start) for run in runs}
    return next((run for run in runs if lost[run] >= 2), None)


def spread(values: Sequence[float], digits: int = 2) -> str:
    return (
        f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / math.sqrt(len(values)):.{digits}f}"
    )


def luck(scale: float) -> None:
    for players in (2, 4):
        results, adjusted = [], []
        for seed in range(count := int(150 * scale)):
            record, _ = play("ludo", "medium", players, seed)
            rolls = [Question(state, move, 1) for state, move in steps(record) if state.is_chance]
            results.append(float((record.final.places or (0,))[0] == 1))
            adjusted.append(results[-1] - sum(each.luck[0] for each in judge(rolls) if each.luck))
        before, after = variance(results), variance(adjusted)
        print(
            f"ludo, {players} players, {count} games: seat 0 wins {spread(results, 3)}, or without"
            f" luck {spread(adjusted, 3)}; variance {before:.4f} to {after:.4f},"
            f" {before / after:.0f} times less"
        )


def losses_on(record: Record, seed: int) -> dict[str, float]:
    """What each level would give away a choice, in points, in this game's very positions."""
    game = games.find(record.start.game)
    states = [state for state, _ in steps(record) if not state.is_chance]
    choices = [state for state in states if len(state.legal_moves()) > 1][seed % 3 :: 3]
    losses = {}
    for level in _LEVELS:
        bot = hs.bot(level, seed=seed, work=_WORK[game.name])
        asked = [Question(each, bot.choose(each), game.standards.work(each)) for each in choices]
        losses[level] = 100 * fmean(each.choice.loss for each in judge(asked) if each.choice)
    return losses


def levels(scale: float) -> None:
    for name, players, count in (("ludo", 4, 12), ("octiles", 2, 16), ("octiles", 4, 6)):
        records = [play(name, "medium", players, seed)[0] for seed in range(int(count * scale))]
        losses = [losses_on(record, seed) for seed, record in enumerate(records)]
        told = (f"{level} {spread([each[level] for each in losses], 3)}" for level in _LEVELS)
        print(f"{name}, {players} players, {len(records)} games: {', '.join(told)}")


def speed(scale: float) -> None:
    for name in games.GAMES:
        for players in (2, 4):
            seconds = []
            for seed in range(int(5 * scale)):
                record, _ = play(name, "medium", players, seed)
                began = time.perf_counter()
                review(record)
                seconds.append(time.perf_counter() - began)
            print(f"{name}, {players} players: {fmean(seconds):.1f} s, at most {max(seconds):.1f}")


def blunders(scale: float) -> None:
    for name, plant in (("ludo", spare_a_runaway), ("octiles", run_backwards)):
        ranks = []
        for seed in range(int(24 * scale)):
            record, planted = play(name, "expert", 2, seed, plant)
            if planted:
                points = review(record).turning_points()
                ranks.append(points.index(planted) if planted in points else None)
        found = len(ranks) - ranks.count(None)
        print(f"{name}: of {len(ranks)} planted, {found} found, {ranks.count(0)} as the worst move")


def main() -> None:
    parts = {part.__name__: part for part in (luck, levels, blunders, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; by default, all")
    parser.add_argument("--scale", type=float, default=1, help="times as many games")
    arguments = parser.parse_args()
    for game in games.GAMES.values():
        game.engine().warm_up()
    for name in arguments.parts or parts:
        parts[name](arguments.scale)


if __name__ == "__main__":
    main()
