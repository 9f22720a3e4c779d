"""The Octiles bots that need no compiling."""

import math
import time
from random import Random

from homestretch.core.bot import Budget
from homestretch.core.outcome import winners
from homestretch.octiles.board import STOPS, Spot, grid
from homestretch.octiles.notation import Pass, Run
from homestretch.octiles.rules import OctilesState

_EASY_CHOICES = 3
_EASY_ATTENTION = 0.5
_MEDIUM_CANDIDATES = 8

# In columns of progress.
_FINISH_BONUS = 1.5
_WIN = 1000.0


def easy(state: OctilesState, rng: Random, budget: Budget) -> Run | Pass:
    """Notices about half of its runs, and takes one of the few that go furthest forward."""
    runs = state.legal_runs()
    noticed = [run for run in runs if rng.random() < _EASY_ATTENTION] or runs
    noticed.sort(key=lambda run: (-_gain(state, run), rng.random()))
    forward = [run for run in noticed[:_EASY_CHOICES] if _gain(state, run) > 0]
    if forward and forward[0].end not in STOPS:
        return forward[0]
    return rng.choice(forward or noticed[:1])


def medium(state: OctilesState, rng: Random, budget: Budget) -> Run | Pass:
    """Tries its most promising runs against the next player's best reply."""
    deadline = time.perf_counter() + (math.inf if budget.think is None else budget.think)
    runs = sorted(state.legal_runs(), key=lambda run: (-_gain(state, run), rng.random()))
    best, best_score, slowest = runs[0], -math.inf, 0.0
    for run in runs[:_MEDIUM_CANDIDATES]:
        began = time.perf_counter()
        if began + 2 * slowest > deadline:
            break
        score = _gain(state, run) + _reply(state.play(run), state.turn)
        if score > best_score:
            best, best_score = run, score
        slowest = max(slowest, time.perf_counter() - began)
    return best


def _reply(after: OctilesState, seat: int) -> float:
    """What the next player's best run is worth to `seat`."""
    if after.places is not None:
        return _WIN if seat in winners(after.places) else -_WIN
    replies = after.legal_moves()
    best = max(_gain(after, move) for move in replies)
    return best if after.teams[after.turn] == after.teams[seat] else -best


def _gain(state: OctilesState, move: Run | Pass) -> float:
    if isinstance(move, Pass):
        return 0.0
    circles = state.options.finish_circles[state.turn]
    if move.end in circles and sum(spot not in circles for spot in state.runners[state.turn]) == 1:
        return _WIN / 2
    return _to_go(state, move.start) - _to_go(state, move.end)


def _to_go(state: OctilesState, spot: Spot) -> float:
    """How far a runner of the player in turn is from the nearest finish circle not yet filled."""
    circles = state.options.finish_circles[state.turn]
    if spot in circles:
        return -_FINISH_BONUS
    wanted = [circle for circle in circles if circle not in state.runners[state.turn]]
    return min(math.dist(grid(spot), grid(circle)) for circle in wanted)
