"""Learning the weights, in rounds: play some games, then study them in a random order.

A round draws all that is random from the seed and its own number. A checkpoint therefore needs
only the weights and the optimiser's averages for a resumed run to end exactly as a whole one does.
"""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from homestretch.core.engine import Progress, Spread, Training
from homestretch.core.errors import OptionError, quoted
from homestretch.core.native import Floats, aligned
from homestretch.core.options import Value
from homestretch.ludo.engine.network import Network, new_network
from homestretch.ludo.engine.packed import pack, pack_rules
from homestretch.ludo.engine.self_play import GamePlan, Lessons, play, study
from homestretch.ludo.engine.weight_files import FORMAT, untrained
from homestretch.ludo.options import PRESETS, SWITCHES, settled
from homestretch.ludo.rules import LudoState

GAMES = 160_000
"""Behind the shipped weights."""

_GAMES_A_ROUND = 64
_ROUNDS_A_CHECKPOINT = 20
_READINGS = 2
"""How often each position is studied. Playing costs more than studying."""
_BATCH = 256
_MOST_WHIMS = 0.06
_PEAK_RATE = 2e-3
_WARM_UP = 0.01
"""The share of the run in which the rate climbs to its peak. It then falls evenly to nothing."""

# The shares of games with four players and a common preset, and with any preset and players.
_COMMON_GAMES = 0.4
_PRESET_GAMES = 0.25


def train(training: Training, progress: Progress) -> Path:
    """Learn weights by self-play, and return their file."""
    if not 0 < training.scale < 1e6:
        raise OptionError(f"scale cannot be {quoted(training.scale)}: give a number more than 0")
    rounds = math.ceil(training.scale * GAMES / _GAMES_A_ROUND)
    run = f"seed {training.seed} and {rounds * _GAMES_A_ROUND} games"
    checkpoint = training.folder / "ludo-checkpoint.npz"
    done, weights, averages = (
        _resume(checkpoint, run) if checkpoint.exists() else _begin(training.seed)
    )
    network = new_network(weights)
    note = "resuming" if done else "starting"
    while True:
        if done % _ROUNDS_A_CHECKPOINT == 0 or done == rounds:
            FORMAT.write(checkpoint, weights=weights, run=run, rounds=done, averages=averages)
        progress(done * _GAMES_A_ROUND, rounds * _GAMES_A_ROUND, note)
        if done == rounds:
            break
        share = (done + 0.5) / rounds
        rate = _PEAK_RATE * min(share / _WARM_UP, 1 - share)
        error = _round(network, averages, rate, _random(training.seed, done), training.spread)
        done, note = done + 1, f"error {100 * error:.2f} points"
    result = training.folder / "ludo-weights.npz"
    FORMAT.write(result, weights=weights, run=run)
    return result


def any_game(random: Random) -> LudoState:
    """A first position with its order of play settled. Any options may come up."""
    kind = random.random()
    options: dict[str, Value]
    if kind < _COMMON_GAMES:
        options = {"preset": random.choice(("standard", "modern"))}
    elif kind < _COMMON_GAMES + _PRESET_GAMES:
        options = {"preset": random.choice(PRESETS).name, "players": random.randint(2, 4)}
    else:
        options = any_switches(random)
    state = LudoState.start(settled(**options))
    order = list(range(state.players))
    if state.options.order == "rolled":
        random.shuffle(order)
    return state.begun(order)


def any_switches(random: Random) -> dict[str, Value]:
    """A value for every switch, from among those that suit the number of players."""
    players = random.randint(2, 4)
    return {
        switch.name: random.choice(
            [choice.value for choice in switch.choices if choice.players in (None, players)]
        )
        for switch in SWITCHES
    } | {"players": players}


def _random(seed: int, stage: int | str) -> Random:
    return Random(f"ludo training {seed} {stage}")


def _for_numpy(random: Random) -> np.random.RandomState:
    # Unlike NumPy's newer generators, this one is the same in every release.
    return np.random.RandomState(random.getrandbits(32))


def _begin(seed: int) -> tuple[int, Floats, Floats]:
    weights = untrained(_for_numpy(_random(seed, "weights")))
    return 0, weights, np.zeros((2, *weights.shape), np.float32)


def _resume(checkpoint: Path, run: str) -> tuple[int, Floats, Floats]:
    saved = FORMAT.resume(checkpoint, run, "averages")
    return int(saved["rounds"]), saved["weights"], saved["averages"]


def _round(
    network: Network, averages: Floats, rate: float, random: Random, spread: Spread
) -> float:
    """Play and study, and return the typical error about first place."""
    plans = [_plan(random) for _ in range(_GAMES_A_ROUND)]
    games = [game for piece in spread(partial(_play, network.weights), plans) for game in piece]
    lessons = Lessons(*map(np.concatenate, zip(*games, strict=True)))
    rules, lengths = [plan.rules for plan in plans], [len(game.positions) for game in games]
    filled = sum(lengths)
    shuffler = _for_numpy(random)
    rows = np.concatenate([shuffler.permutation(filled) for _ in range(_READINGS)])
    batches = rows[len(rows) % _BATCH :].astype(np.int64).reshape(-1, _BATCH)
    rules_by_row = np.repeat(np.array(rules, np.int64), lengths, axis=0)
    return math.sqrt(study(network, rules_by_row, lessons, batches, averages, rate))


def _plan(random: Random) -> GamePlan:
    state = any_game(random)
    generator, whims = random.getrandbits(63), _MOST_WHIMS * random.random()
    return GamePlan(pack_rules(state.options), pack(state), generator, whims)


def _play(weights: Floats, plans: Sequence[GamePlan]) -> list[Lessons]:
    network = new_network(aligned(weights))
    return [play(network, plan)[0] for plan in plans]
