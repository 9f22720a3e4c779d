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
from homestretch.octiles.engine.thinking import AlphaBeta, BudgetLeft, TreeSearch
from homestretch.octiles.engine.weights import Networks, load
from homestretch.octiles.options import Options
from homestretch.octiles.rules import TURN_LIMIT, OctilesState
from homestretch.octiles.tiles import TILES

_MID_GAME_TURNS = range(12, 29, 4)
"""Two players take about 45 turns."""
_FEWEST_POSITIONS = 3

_DEPTH_BUDGET = Budget(think=1.0)

_CALIBRATION_STREAM = 0xCA11B
_CALIBRATION_BUDGET = Budget(work=200)


def _mid_games(players: int) -> Iterator[Position]:
    """Always the same positions, each from a game of its own that `distance:1` has begun."""
    bot, options = bots.Distance(1), Options(players, "none", 5)
    for seed, turns in enumerate(cycle(_MID_GAME_TURNS)):
        rng = Random(seed)
        state = OctilesState.start(options, tuple(rng.sample(TILES, len(TILES))))
        for _ in range(turns):
            state = state if state.places else state.play(bot(state, rng, Budget()))
        if not state.places:
            yield pack(state)


def bench(networks: Networks, seconds: float) -> list[Figure]:
    """Each depth is a median over as many positions as there are seconds, and three at least."""
    count = max(_FEWEST_POSITIONS, round(seconds))
    duels, crowds = (list(islice(_mid_games(players), count)) for players in (2, 4))
    line, speed = _line_and_speed(networks.duel, duels)
    return [
        Figure("full-width depth in 1 s, scored by distance", median(map(_depth, duels)), "turns"),
        Figure("expert's main line in 1 s", line, "turns"),
        Figure("expert's speed, 2 players", speed, "positions/s"),
        Figure(
            "expert's speed, 4 players", _line_and_speed(networks.crowd, crowds)[1], "positions/s"
        ),
    ]


def _depth(position: Position) -> int:
    left = BudgetLeft(_DEPTH_BUDGET)
    return AlphaBeta(left.likely_work).deepen(position, left).depth


def _line_and_speed(weights: Floats, positions: list[Position]) -> tuple[float, float]:
    lengths, work, began = [], 0, time.perf_counter()
    for position in positions:
        left = BudgetLeft(_DEPTH_BUDGET)
        search = TreeSearch(weights, position, bots.STYLE, left.likely_work)
        search.grow_within(left)
        lengths.append(len(list(search.main_line(search.root))))
        work += int(search.root.visits)
    return median(lengths), work / (time.perf_counter() - began)


def calibration(games: int, seed: int) -> list[tuple[float, bool]]:
    """`expert` plays games of every kind on a little work, and each seat is judged at each turn."""
    rng = np.random.default_rng([_CALIBRATION_STREAM, seed < 0, abs(seed)])
    networks = load(calibrated=True)
    bot, spare = bots.expert(load()), move_list()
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
