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
from homestretch.core.native import aligned
from homestretch.octiles.engine.features import PATH
from homestretch.octiles.engine.gradient import Desk, learn
from homestretch.octiles.engine.network import BLOCKS, DRAW, ROWS, UNIT
from homestretch.octiles.engine.position import DUEL, FOUR, PARTNERS, TEAMS, THREE
from homestretch.octiles.engine.records import WIDTH, blank, table
from homestretch.octiles.engine.selfplay import BY_DISTANCE, self_play
from homestretch.octiles.engine.weights import FORMAT, Networks, rounded


class Stage(NamedTuple):
    network: str
    games: int
    games_a_round: int
    work: int
    """The positions that self-play looks at for a move."""
    first_rate: float
    last_rate: float
    """The learning rate falls in a straight line from the first to the last."""


STAGES = (
    Stage("duel", 4_000, 1_000, BY_DISTANCE, 0.015, 0.015),
    Stage("duel", 40_000, 1_000, 24, 0.015, 0.01),
    Stage("duel", 200_000, 5_000, 48, 0.01, 0.003),
    Stage("duel", 80_000, 10_000, 96, 0.003, 0.0),
    Stage("crowd", 4_000, 1_000, BY_DISTANCE, 0.015, 0.015),
    Stage("crowd", 30_000, 1_000, 20, 0.015, 0.008),
    Stage("crowd", 90_000, 5_000, 32, 0.008, 0.0),
)

_SEATINGS = {"duel": (DUEL,), "crowd": (THREE, FOUR, FOUR, PARTNERS, TEAMS)}
_READINGS = 3
"""Of each lesson, which costs far less to study again than it did to make."""
_CHECKPOINT_SECONDS = 20
_STREAM = 0x7EAC4
"""Part of every seed here, which keeps training's games apart from those that measure it."""


class _Round(NamedTuple):
    stream: tuple[int, int]
    """The network's number, and the round's among that network's."""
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
        note = _play_and_learn(networks, each, _rng(training.seed, each.stream), training.spread)
        ends_stage = number == len(rounds) or rounds[number].stage is not each.stage
        if ends_stage or time.monotonic() > saved + _CHECKPOINT_SECONDS:
            FORMAT.write(checkpoint, **networks._asdict(), run=run, rounds=number)
            saved = time.monotonic()
        played += each.games
        progress(played, games, note)

    file = training.folder / "octiles-weights.npz"
    FORMAT.write(file, **rounded(networks)._asdict())
    return file


def _rounds(scale: float) -> Iterator[_Round]:
    counts = dict.fromkeys(Networks._fields, 0)
    for stage in STAGES:
        games = max(1, round(stage.games * scale))
        for played in range(0, games, stage.games_a_round):
            rate = stage.first_rate + (stage.last_rate - stage.first_rate) * played / games
            counts[stage.network] += 1
            stream = Networks._fields.index(stage.network), counts[stage.network]
            yield _Round(stream, stage, min(stage.games_a_round, games - played), rate)


def _rng(seed: int, stream: tuple[int, int]) -> np.random.Generator:
    return np.random.default_rng([_STREAM, *stream, seed < 0, abs(seed)])


def _resume(checkpoint: Path, run: str) -> tuple[Networks, int]:
    saved = FORMAT.resume(checkpoint, run)
    return Networks(saved["duel"], saved["crowd"]), int(saved["rounds"])


def _new(seed: int) -> Networks:
    """Small random weights. Most paths cannot occur: at 0, they take no room in the file."""
    size = np.zeros((ROWS, 1))
    size[: BLOCKS * PATH] = 0.05
    size[UNIT:DRAW] = 0.1
    rng = _rng(seed, (0, 0))
    return Networks(*(aligned(size * rng.normal(size=(ROWS, WIDTH))) for _ in range(2)))


def _play_and_learn(
    networks: Networks, round_: _Round, rng: np.random.Generator, spread: Spread
) -> str:
    stage = round_.stage
    rows = getattr(networks, stage.network)
    lessons = self_play(rows, round_.games, _SEATINGS[stage.network], stage.work, rng, spread)
    desk = blank(Desk)
    learn(desk, rows, lessons, table(rng.permutation(len(lessons))), round_.rate)
    error = (desk.chance_error / len(lessons)) ** 0.5
    for _ in range(_READINGS - 1):
        learn(desk, rows, lessons, table(rng.permutation(len(lessons))), round_.rate)
    return f"{stage.network}: {len(lessons) / round_.games:.0f} turns a game, error {error:.3f}"
