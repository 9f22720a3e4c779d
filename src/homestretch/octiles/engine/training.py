"""Learning both networks from nothing, in rounds of self-play.

A round's games and their order come from the seed and the round's number alone, and the weights
are all that it hands on. So a run that is resumed ends where an unbroken one does.
"""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np

from homestretch.core.engine import Progress, Spread, Training
from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Floats, Vector, aligned, where_positive
from homestretch.octiles.engine.features import FEATURES, PATH, THREAT, Features
from homestretch.octiles.engine.network import (
    DRAW,
    NOBODY,
    OUTCOMES,
    ROWS,
    STRENGTH,
    hidden_layer,
    move_rows,
    promise,
    read_chances,
    strength_row,
    to_odds,
)
from homestretch.octiles.engine.position import DUEL, FOUR, MOST_MOVES, PARTNERS, TEAMS, THREE
from homestretch.octiles.engine.records import (
    WIDTH,
    Cells,
    Struct,
    blank,
    load,
    spread,
    store,
    table,
)
from homestretch.octiles.engine.rules import list_moves
from homestretch.octiles.engine.selfplay import BY_DISTANCE, Lesson, self_play
from homestretch.octiles.engine.weights import FORMAT, Networks, rounded

# The rates of the output rows, where that of the features' rows is 1.
_CHANCE_RATE = 0.3
_MOVE_RATE = 0.5

_MOVE_SHARE = 0.04
"""How much the moves count in shaping the hidden layer, where the chances count 1."""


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
            FORMAT.write(checkpoint, **networks._asdict(), run=run, rounds=number)
            saved = time.monotonic()
        played += each.games
        progress(played, games, note)

    file = training.folder / "octiles-weights.npz"
    FORMAT.write(file, **rounded(networks)._asdict())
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
    saved = FORMAT.resume(checkpoint, run)
    return Networks(saved["duel"], saved["crowd"]), int(saved["rounds"])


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


class Desk(Struct):
    """Room to work in, and the running sum of the squared errors in the mover's chance."""

    chance_error: float
    features: Features
    chances: Annotated[Cells[float], np.float64, OUTCOMES]
    moves: Annotated[Cells[int], np.int64, MOST_MOVES]
    odds: Annotated[Cells[float], np.float64, MOST_MOVES]


@lean_inlined
def _nudge(weights: Floats, index: int, hidden: Vector, error: float, rate: float) -> Vector:
    """Move an output's row against its error, and return what it asks of the hidden layer."""
    before = load(weights, index)
    store(weights, index, before + hidden * spread(rate * error))
    return before * spread(error)


@lean_inlined
def _learn_chances(
    desk: Desk, weights: Floats, hidden: Vector, lesson: Lesson, rate: float
) -> Vector:
    position = lesson.position
    read_chances(weights, hidden, position, desk.chances)
    wish = spread(0.0)
    for outcome in range(OUTCOMES):
        error = lesson.chances[outcome] - desk.chances[outcome]
        index = DRAW + position.seating if outcome == NOBODY else strength_row(position, outcome)
        wish = wish + _nudge(weights, index, hidden, error, rate)
    desk.chance_error += (lesson.chances[position.turn] - desk.chances[position.turn]) ** 2
    return wish


@lean_inlined
def _learn_move(desk: Desk, weights: Floats, hidden: Vector, lesson: Lesson, rate: float) -> Vector:
    count = list_moves(lesson.position, desk.moves)
    for index in range(count):
        desk.odds[index] = promise(weights, hidden, lesson.position, desk.moves[index])
    whole = to_odds(desk.odds, count)
    wish = spread(0.0)
    for index in range(count):
        error = (desk.moves[index] == lesson.best_move) - desk.odds[index] / whole
        for output in move_rows(lesson.position, desk.moves[index]):
            wish = wish + _nudge(weights, output, hidden, error, rate)
    return wish


@lean
def learn(
    desk: Desk, weights: Floats, lessons: Cells[Lesson], order: Cells[int], rate: float
) -> None:
    """For each lesson in `order`, a step down the cross-entropy of its chances and best move."""
    for step in range(len(order)):
        lesson = lessons[order[step]]
        hidden = hidden_layer(weights, lesson.position, desk.features)
        wish = _learn_chances(desk, weights, hidden, lesson, rate * _CHANCE_RATE)
        wish_for_move = _learn_move(desk, weights, hidden, lesson, rate * _MOVE_RATE)
        change = where_positive(hidden, wish + wish_for_move * spread(_MOVE_SHARE)) * spread(rate)
        for index in range(desk.features.count):
            feature = desk.features.rows[index]
            store(weights, feature, load(weights, feature) + change)
