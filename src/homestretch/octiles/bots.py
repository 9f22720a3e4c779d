"""The Octiles bots that need no compiling."""

import math
import time
from collections.abc import Sequence
from functools import partial
from random import Random

from homestretch.core.bot import Budget
from homestretch.core.levels import happens
from homestretch.core.outcome import winners
from homestretch.octiles.board import STOPS, Spot, grid
from homestretch.octiles.notation import Pass, Run
from homestretch.octiles.rules import OctilesState

_FORWARD_CHOICES = 3
_MEDIUM_CANDIDATES = 8

# In columns of progress.
_FINISH_BONUS = 1.5
_WIN = 1000.0


def far_forward(state: OctilesState, rng: Random, runs: Sequence[Run]) -> Run:
    """One of the few of these runs that gain most."""
    ranked = sorted(runs, key=lambda run: (-_gain(state, run), rng.random()))
    forward = [run for run in ranked[:_FORWARD_CHOICES] if _gain(state, run) > 0]
    if forward and forward[0].end not in STOPS:
        return forward[0]
    return rng.choice(forward or ranked[:1])


def noticed(state: OctilesState, rng: Random, sight: float) -> list[Run]:
    """The runs that someone finds who follows a path over each of its tiles with this chance.

    Nobody overlooks a win, or stops looking before they have found a way forward.
    """
    runs, routes = state.legal_runs(), state.routes(state.turn, state.stack[0])
    seen = [
        run
        for run in runs
        if happens(sight ** len(routes[run]), rng) or _gain(state, run) > _WIN / 4
    ]
    if any(_gain(state, run) > 0 for run in seen):
        return seen
    forward = [run for run in runs if _gain(state, run) > 0]
    return [min(forward, key=lambda run: (len(routes[run]), rng.random()))] if forward else runs


def medium(
    state: OctilesState,
    rng: Random,
    budget: Budget,
    among: Sequence[Run] = (),
    foresight: float = 0.0,
) -> Run | Pass:
    """Tries its most promising runs against the next player's best reply.

    With `foresight`, it also counts that share of what its own next run would gain.
    """
    deadline = time.perf_counter() + (math.inf if budget.think is None else budget.think)
    runs = sorted(among or state.legal_runs(), key=lambda run: (-_gain(state, run), rng.random()))
    best, best_score, slowest = runs[0], -math.inf, 0.0
    for run in runs[:_MEDIUM_CANDIDATES]:
        began = time.perf_counter()
        if began + 2 * slowest > deadline:
            break
        after = state.play(run)
        score = _gain(state, run) + _reply(after, state.turn)
        if foresight:
            score += foresight * _next_gain(after, state.turn)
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


def _next_gain(after: OctilesState, seat: int) -> float:
    """What `seat` can gain on its next turn, if the others each make the run that gains most."""
    while after.places is None and seat in after.racing:
        best = max(after.legal_moves(), key=partial(_gain, after))
        if after.turn == seat:
            return _gain(after, best)
        after = after.play(best)
    return 0.0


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
