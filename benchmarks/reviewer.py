"""Is the reviewer right? python benchmarks/reviewer.py [PART...] [--scale S]"""

import argparse
import json
import math
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean, stdev, variance
from types import ModuleType
from typing import Any

import homestretch as hs
from homestretch import games
from homestretch.analysis.review.judge import Question, judge, open_place
from homestretch.analysis.review.reviewer import review
from homestretch.analysis.review.skill import GRADES
from homestretch.core.bot import Budget
from homestretch.core.state import Move
from homestretch.ludo import movement
from homestretch.octiles.notation import Run
from homestretch.octiles.rules import rows_to_go
from homestretch.records.record import Record, compose, steps

Plant = Callable[[Any], Move | None]

_WORK = {"ludo": 500, "octiles": 30_000}
_LEVELS = ("expert", "medium", "random")
_STRONG = {"ludo": 32_000, "octiles": 200_000}
_SCALES = (("ludo", 2, 18), ("ludo", 4, 9), ("octiles", 2, 16), ("octiles", 4, 8))
"""Each with a number of players and of games."""
_SOURCES = {"ludo": ("easy", "medium", "hard"), "octiles": ("medium", "hard")}
"""Whose games give the positions. Only careless Ludo has as many captures as people's has."""
_ONE_IN = 4


def play(
    name: str, level: str, players: int, seed: int, plant: Plant | None = None, work: int = 0
) -> tuple[Record, int | None]:
    """A game of one level against itself, and the number of the move planted in it, if any."""
    game, bot = games.find(name), hs.bot(level, seed=seed, work=work or _WORK[name])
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


def shares_at(name: str, players: int, games_played: int) -> dict[str, float]:
    """What each bot gives away, as a share of what is at stake, all in the same positions."""
    game, losses = games.find(name), dict.fromkeys(GRADES.values(), 0.0)
    analyst, asked = game.engine().analyst(), list(losses)[1:]
    for seed in range(games_played):
        record, _ = play(name, _SOURCES[name][seed % len(_SOURCES[name])], players, seed)
        states = [state for state, _ in steps(record) if not state.is_chance]
        states = [s for s in states if len(s.legal_moves()) > 1 and open_place(game, s) == 1]
        for at, state in enumerate(Random(seed).sample(states, len(states) // _ONE_IN)):
            # Between a review's first look and its second.
            work = 2 * game.standards.work(state)
            values = analyst.value_moves(state, Budget(work=work))
            lost = {value.move: values[0].worth - value.worth for value in values}
            losses["random"] += fmean(lost.values())
            for level in asked:
                most = 2 * work if level == "expert" else None
                losses[level] += lost[hs.bot(level, seed=1000 * seed + at, work=most).choose(state)]
    return {level: round(loss / losses["random"], 4) for level, loss in losses.items()}


def scale(scale: float) -> None:
    """Prints what belongs in analysis/review/scale.jsonl."""
    for name, players, count in _SCALES:
        shares = shares_at(name, players, max(2, int(count * scale)))
        print(json.dumps({"game": name, "players": players, **shares}), flush=True)
        if any(weaker <= stronger for weaker, stronger in pairwise(shares.values())):
            sys.exit("These bots are out of order, and make no scale. Try a larger --scale.")


def grades(scale: float) -> None:
    """How each bot is graded in games of its own, which the scale was not measured on."""
    for name, players in (("ludo", 4), ("octiles", 2)):
        for level in list(GRADES.values())[1:]:
            found: Counter[str] = Counter()
            for seed in range(100, 100 + max(1, int(8 * scale / players))):
                judged = review(play(name, level, players, seed, work=_STRONG[name])[0])
                skills = (judged.account(seat).skill for seat in range(players))
                found.update(each.grade if each else "none" for each in skills)
            print(f"{name}, {players} players, {level}: {dict(found)}", flush=True)


def cost(scale: float, earlier: str) -> None:
    """CPU time against that of another version's reviewer, given this version's engines."""
    older = {}
    for part in ("judge", "report", "reviewer"):
        path = f"{earlier}:src/homestretch/analysis/review/{part}.py"
        source = subprocess.check_output(["git", "show", path], text=True)
        older[part] = sys.modules[f"older_{part}"] = ModuleType(f"older_{part}")
        exec(source.replace("homestretch.analysis.review.", "older_"), vars(older[part]))
    for name, players, _ in _SCALES:
        seconds = {older["reviewer"].review: 0.0, review: 0.0}
        for seed in range(max(1, int(4 * scale))):
            record, _ = play(name, "medium", players, seed)
            for reviewing in seconds:
                began = time.process_time()
                reviewing(record)
                seconds[reviewing] += time.process_time() - began
        before, now = seconds.values()
        print(f"{name}, {players} players: {now:.1f} s against {before:.1f} s, {now / before:.2f}")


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
    parts = {part.__name__: part for part in (luck, levels, blunders, speed, scale, grades)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; by default, all")
    parser.add_argument("--scale", type=float, default=1, help="times as many games")
    parser.add_argument("--against", metavar="COMMIT", help="compare CPU time with its review")
    arguments = parser.parse_args()
    for game in games.GAMES.values():
        game.engine().warm_up()
    if arguments.against:
        cost(arguments.scale, arguments.against)
    for name in arguments.parts or ({} if arguments.against else parts):
        parts[name](arguments.scale)


if __name__ == "__main__":
    main()
