"""How fast the engine is, and how true its chances are."""

import time
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from statistics import median

import numpy as np

from homestretch.core.bot import Budget
from homestretch.core.engine import Figure
from homestretch.core.native import Floats
from homestretch.octiles.engine import bots
from homestretch.octiles.engine.analysis import outcome_chances
from homestretch.octiles.engine.position import SEATINGS, Position, move_list, pack
from homestretch.octiles.engine.rules import play
from homestretch.octiles.engine.selfplay import deal
from homestretch.octiles.engine.tables import SIDES
from homestretch.octiles.engine.thinking import STRONGEST, AlphaBeta, BudgetLeft, Style, TreeSearch
from homestretch.octiles.engine.weights import Networks, load
from homestretch.octiles.options import Options
from homestretch.octiles.rules import TURN_LIMIT, OctilesState
from homestretch.octiles.tiles import TILES

_MID_GAME_TURNS = range(12, 29, 4)
"""Two players take about 45 turns."""
_FEWEST_POSITIONS = 3

_DEPTH_BUDGET = Budget(think=1.0)
_DEPTH_FIGURES = {
    "full-width depth in 1 s, scored by distance": Style(by_distance=True),
    "full-width depth in 1 s, scored by the network": Style(),
    "expert's selective depth in 1 s": STRONGEST,
}

_CALIBRATION_STREAM = 0xCA11B
_CALIBRATION_BUDGET = Budget(work=200)


def _mid_games(networks: Networks, players: int) -> Iterator[Position]:
    """Always the same positions, each from a game of its own that `distance:1` has begun."""
    bot, options = bots.Distance(1, networks.duel), Options(players, "none", 5)
    for seed, turns in enumerate(cycle(_MID_GAME_TURNS)):
        rng = Random(seed)
        state = OctilesState.start(options, tuple(rng.sample(TILES, len(TILES))))
        for _ in range(turns):
            state = state if state.places else state.play(bot(state, rng, Budget()))
        if not state.places:
            yield pack(state)


def bench(networks: Networks, seconds: float) -> list[Figure]:
    """Each depth is a median over as many positions as there are seconds, and three at least."""
    positions = list(islice(_mid_games(networks, 2), max(_FEWEST_POSITIONS, round(seconds))))
    figures = []
    for name, style in _DEPTH_FIGURES.items():
        depth, speed = _depth_and_speed(networks.duel, style, positions)
        figures.append(Figure(name, depth, "turns"))
        if style == STRONGEST:
            figures.append(Figure("expert's speed, 2 players", speed, "positions/s"))
    crowded = list(islice(_mid_games(networks, 4), len(positions)))
    speed = _tree_speed(networks.crowd, crowded, seconds / len(crowded))
    return [*figures, Figure("expert's speed, 4 players", speed, "positions/s")]


def _depth_and_speed(
    weights: Floats, style: Style, positions: list[Position]
) -> tuple[float, float]:
    depths, work, began = [], 0, time.perf_counter()
    for position in positions:
        left = BudgetLeft(_DEPTH_BUDGET)
        search = AlphaBeta(weights, style, left.likely_work)
        depths.append(search.deepen(position, left).depth)
        work += left.spent
    return median(depths), work / (time.perf_counter() - began)


def _tree_speed(weights: Floats, positions: list[Position], think: float) -> float:
    work, began = 0, time.perf_counter()
    for position in positions:
        left = BudgetLeft(Budget(think=think))
        TreeSearch(weights, position, left.likely_work).grow_within(left)
        work += left.spent
    return work / (time.perf_counter() - began)


def calibration(games: int, seed: int) -> list[tuple[float, bool]]:
    """`expert` plays games of every kind on a little work, and each seat is judged at each turn."""
    rng = np.random.default_rng([_CALIBRATION_STREAM, seed < 0, abs(seed)])
    networks = load()
    bot, spare = bots.expert(networks), move_list()
    positions = deal(games, range(len(SEATINGS)), rng)
    judged = []
    for game in range(games):
        position = positions[game]
        sides = [side for side in range(SIDES) if position.runners[side]]
        views: list[list[float]] = []
        while not position.over and len(views) < TURN_LIMIT:
            views.append(outcome_chances(networks.for_players(len(sides)), position))
            salt = int(rng.integers(1 << 62))
            play(position, bot.choose(position, salt, _CALIBRATION_BUDGET), spare)
        won = {side: bool(position.winners >> side & 1) for side in sides}
        judged += [(chances[side], won[side]) for chances in views for side in sides]
    return judged
