"""Learning both networks from nothing, in rounds of self-play.

A round's games and their order come from the seed and the round's number alone, and the weights
are all that it hands on. So a run that is resumed ends where an unbroken one does.
"""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from homestretch.core.engine import Progress, Spread, Training
from homestretch.core.errors import OptionError
from homestretch.core.native import aligned
from homestretch.octiles.engine import weights
from homestretch.octiles.engine.features import FEATURES, PATH, THREAT
from homestretch.octiles.engine.learning import Desk, learn
from homestretch.octiles.engine.machine import WIDTH
from homestretch.octiles.engine.network import DRAW, ROWS, STRENGTH
from homestretch.octiles.engine.position import DUEL, FOUR, PARTNERS, TEAMS, THREE
from homestretch.octiles.engine.records import blank, table
from homestretch.octiles.engine.rounds import self_play
from homestretch.octiles.engine.selfplay import BY_DISTANCE
from homestretch.octiles.engine.weights import Networks


class Stage(NamedTuple):
    network: str
    games: int
    depth: int
    """The turns that self-play looks ahead."""
    first_rate: float
    last_rate: float
    """The learning rate falls in a straight line from the first to the last."""


STAGES = (
    Stage("duel", 4_000, BY_DISTANCE, 0.03, 0.03),
    Stage("duel", 120_000, 2, 0.03, 0.005),
    Stage("duel", 25_000, 3, 0.005, 0.0),
    Stage("crowd", 4_000, BY_DISTANCE, 0.03, 0.03),
    Stage("crowd", 150_000, 1, 0.03, 0.0),
)

_SEATINGS = {"duel": (DUEL,), "crowd": (THREE, FOUR, FOUR, PARTNERS, TEAMS)}
_GAMES_A_ROUND = 1_000
_CHECKPOINT_SECONDS = 20
_STREAM = 0x7EAC4
"""Part of every seed here, which keeps training's games apart from those that measure it."""


class _Round(NamedTuple):
    stage: Stage
    games: int
    rate: float


def train(training: Training, progress: Progress) -> Path:
    rounds = list(_rounds(training.scale))
    training.folder.mkdir(parents=True, exist_ok=True)
    checkpoint = training.folder / "octiles-checkpoint.npz"
    run = f"seed {training.seed} at scale {training.scale:g}"
    networks, done = _resume(checkpoint, run) if checkpoint.exists() else (_new(training.seed), 0)

    games = sum(each.games for each in rounds)
    played = sum(each.games for each in rounds[:done])
    saved = time.monotonic()
    for number, each in enumerate(rounds[done:], done + 1):
        note = _play_and_learn(networks, each, _rng(training.seed, number), training.spread)
        ends_stage = number == len(rounds) or rounds[number].stage is not each.stage
        if ends_stage or time.monotonic() > saved + _CHECKPOINT_SECONDS:
            weights.write(checkpoint, networks, run=run, rounds=number)
            saved = time.monotonic()
        played += each.games
        progress(played, games, note)

    file = training.folder / "octiles-weights.npz"
    weights.write(file, weights.rounded(networks))
    return file


def _rounds(scale: float) -> Iterator[_Round]:
    for stage in STAGES:
        games = max(1, round(stage.games * scale))
        for played in range(0, games, _GAMES_A_ROUND):
            rate = stage.first_rate + (stage.last_rate - stage.first_rate) * played / games
            yield _Round(stage, min(_GAMES_A_ROUND, games - played), rate)


def _rng(seed: int, number: int) -> np.random.Generator:
    return np.random.default_rng([_STREAM, number, seed < 0, abs(seed)])


def _resume(checkpoint: Path, run: str) -> tuple[Networks, int]:
    networks, (theirs, done) = weights.read(checkpoint, "run", "rounds")
    if theirs != run:
        raise OptionError(f"{checkpoint.parent} holds a run with {theirs}: choose another folder")
    return networks, done


def _new(seed: int) -> Networks:
    """Small random weights. Most paths cannot occur: at 0, they take no room in the file."""
    size = np.zeros((ROWS, 1))
    size[:FEATURES] = 0.05
    size[PATH:THREAT] = 0
    size[STRENGTH:DRAW] = 0.05
    rng = _rng(seed, 0)
    return Networks(*(aligned(size * rng.normal(size=(ROWS, WIDTH))) for _ in range(2)))


def _play_and_learn(
    networks: Networks, round_: _Round, rng: np.random.Generator, spread: Spread
) -> str:
    stage = round_.stage
    rows = getattr(networks, stage.network)
    lessons = self_play(rows, round_.games, _SEATINGS[stage.network], stage.depth, rng, spread)
    desk = blank(Desk)
    learn(desk, rows, lessons, table(rng.permutation(len(lessons))), round_.rate)
    error = (desk.chance_error / len(lessons)) ** 0.5
    return f"{stage.network}: {len(lessons) / round_.games:.0f} turns a game, error {error:.3f}"
