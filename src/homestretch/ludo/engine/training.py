"""Learning the weights, in rounds: play some games, then study them in a random order.

A round draws all that is random from the seed and its own number. A checkpoint therefore needs
only the weights and the optimiser's averages for a resumed run to end exactly as a whole one does.
"""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from homestretch.core.engine import Progress, Spread, Training
from homestretch.core.errors import OptionError, quoted
from homestretch.core.native import Floats, aligned
from homestretch.ludo.engine.courses import COURSES, GENERAL, Course
from homestretch.ludo.engine.network import ROWS, SETS, WIDTH, new_network, set_for
from homestretch.ludo.engine.packed import pack, pack_rules
from homestretch.ludo.engine.self_play import GamePlan, Lessons, play, study
from homestretch.ludo.engine.weight_files import FORMAT, ONE_SET_FORMAT, untrained

GAMES = sum(course.games for course in COURSES)
"""Behind the shipped weights."""

_GAMES_A_ROUND = 64
_ROUNDS_A_CHECKPOINT = 100
_READINGS = 2
"""How often each position is studied. Playing costs more than studying."""
_BATCH = 256
_MOST_WHIMS = 0.06
_WARM_UP = 0.01
"""The share of a course in which the rate climbs to its peak. It then falls evenly to nothing."""


def train(training: Training, progress: Progress) -> Path:
    """Learn weights by self-play, and return their file."""
    if not 0 < training.scale < 1e6:
        raise OptionError(f"scale cannot be {quoted(training.scale)}: give a number more than 0")
    rounds, run = _rounds(training.scale, GAMES), _run(training, GAMES)
    checkpoint = training.folder / "ludo-checkpoint.npz"
    done, weights, averages = (
        _resume(checkpoint, training) if checkpoint.exists() else _begin(training.seed)
    )
    timetable = islice(_timetable(training.scale), done, None)
    note = "resuming" if done else "starting"
    while True:
        if done % _ROUNDS_A_CHECKPOINT == 0 or done == rounds:
            FORMAT.write(checkpoint, weights=weights, run=run, rounds=done, averages=averages)
        progress(done * _GAMES_A_ROUND, rounds * _GAMES_A_ROUND, note)
        if done == rounds:
            break
        course, rate = next(timetable)
        random = _random(training.seed, done)
        error = _round(course, weights, averages, rate, random, training.spread)
        done, note = done + 1, f"error {100 * error:.2f} points"
    result = training.folder / "ludo-weights.npz"
    FORMAT.write(result, weights=weights, run=run)
    return result


def _rounds(scale: float, games: int) -> int:
    return math.ceil(scale * games / _GAMES_A_ROUND)


def _run(training: Training, games: int) -> str:
    return f"seed {training.seed} and {_rounds(training.scale, games) * _GAMES_A_ROUND} games"


def _timetable(scale: float) -> Iterator[tuple[Course, float]]:
    """Each round's course and rate of learning."""
    games = 0
    for course in COURSES:
        rounds = _rounds(scale, games + course.games) - _rounds(scale, games)
        games += course.games
        for done in range(rounds):
            share = (done + 0.5) / rounds
            yield course, course.peak_rate * min(share / _WARM_UP, 1 - share)


def _random(seed: int, stage: int | str) -> Random:
    return Random(f"ludo training {seed} {stage}")


def _for_numpy(random: Random) -> np.random.RandomState:
    # Unlike NumPy's newer generators, this one is the same in every release.
    return np.random.RandomState(random.getrandbits(32))


def _begin(seed: int) -> tuple[int, Floats, Floats]:
    weights = untrained(_for_numpy(_random(seed, "weights")))
    return 0, *_all_sets(weights, np.zeros((2, ROWS, WIDTH), np.float32))


def _resume(checkpoint: Path, training: Training) -> tuple[int, Floats, Floats]:
    try:
        ONE_SET_FORMAT.read(checkpoint)
    except OptionError:
        saved = FORMAT.resume(checkpoint, _run(training, GAMES), "averages")
        return int(saved["rounds"]), saved["weights"], saved["averages"]
    # A run of the first release was the general course alone.
    saved = ONE_SET_FORMAT.resume(checkpoint, _run(training, GENERAL.games), "averages")
    return int(saved["rounds"]), *_all_sets(saved["weights"], saved["averages"])


def _all_sets(weights: Floats, averages: Floats) -> tuple[Floats, Floats]:
    """From the general set's weights and Adam's averages for them."""
    every = np.zeros((SETS, *averages.shape), np.float32)
    every[0] = averages
    return aligned(np.tile(weights, (SETS, 1))), every


def _round(
    course: Course, weights: Floats, averages: Floats, rate: float, random: Random, spread: Spread
) -> float:
    """Play and study, and return the typical error about first place."""
    plans = [_plan(course, random) for _ in range(_GAMES_A_ROUND)]
    sets = weights.reshape(SETS, ROWS, WIDTH)
    taught = 0 if course is GENERAL else set_for(plans[0].rules, plans[0].position)
    playing = sets[taught] if course is GENERAL else weights
    games = [game for piece in spread(partial(_play, playing), plans) for game in piece]
    lessons = Lessons(*map(np.concatenate, zip(*games, strict=True)))
    rules, lengths = [plan.rules for plan in plans], [len(game.positions) for game in games]
    filled = sum(lengths)
    shuffler = _for_numpy(random)
    rows = np.concatenate([shuffler.permutation(filled) for _ in range(_READINGS)])
    batches = rows[len(rows) % _BATCH :].astype(np.int64).reshape(-1, _BATCH)
    rules_by_row = np.repeat(np.array(rules, np.int64), lengths, axis=0)
    squares = study(
        new_network(sets[taught]), rules_by_row, lessons, batches, averages[taught], rate
    )
    if course is GENERAL:
        sets[1:] = sets[0]
    return math.sqrt(squares)


def _plan(course: Course, random: Random) -> GamePlan:
    state = course.first_position(random)
    generator, whims = random.getrandbits(63), _MOST_WHIMS * random.random()
    return GamePlan(pack_rules(state.options), pack(state), generator, whims, course is GENERAL)


def _play(weights: Floats, plans: Sequence[GamePlan]) -> list[Lessons]:
    network = new_network(aligned(weights))
    return [play(network, plan)[0] for plan in plans]
