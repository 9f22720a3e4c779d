"""Chances and move values for plain states, and the two levels that play by them.

This side owns the clock; the kernels only count.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, permutations, product
from random import Random
from time import perf_counter

import numpy as np

from homestretch.core.bot import Budget
from homestretch.core.engine import Chances, MoveValue
from homestretch.core.native import Floats
from homestretch.core.state import Move
from homestretch.ludo.engine.network import new_network
from homestretch.ludo.engine.packed import ARMS, Position, pack, pack_rules
from homestretch.ludo.engine.sampling import best_by_samples, new_samples
from homestretch.ludo.engine.search import (
    CLEARLY_WORSE,
    MOST_DEPTH,
    OUT_OF_WORK,
    look_ahead,
    new_lines,
    new_replies,
)
from homestretch.ludo.rules import LudoState

DEFAULT_BUDGET = Budget(think=0.5, work=100_000)
NO_SEARCH = Budget(work=1)

_UNLIMITED = 2**62
_LEAST_GROWTH = 3
"""One more roll takes at least this many times the work, bar the last few rolls of a game."""
_CLOCK_MARGIN = 0.6
"""The share of the time left that a kernel is given work for, in case the machine slows."""
_LEAST_SECONDS = 1e-6

_MISJUDGEMENT = 0.006
"""The spread of `hard`'s error about a move's worth, in an even game between two."""

_AMPLE_WORK = 10_000
"""Enough to see every line four rolls ahead. With less, samples of them choose better."""


class LudoAnalyst:
    """Threads may share one."""

    def __init__(self, weights: Floats) -> None:
        self._weights = weights

    def chances(self, state: LudoState) -> Chances:
        """With no search. A roll that waits for its move is judged by the best move."""
        if state.die is not None:
            return self.value_moves(state, NO_SEARCH)[0].chances
        search = _Search(self._weights, state, NO_SEARCH)
        starts = _after_roll_off(state) if state.roll_off else {state: 1.0}
        table = np.zeros((ARMS, ARMS), np.float32)
        for start, likelihood in starts.items():
            table += likelihood * search.glance(pack(start))
        return _by_seat(state, table)

    def value_moves(
        self, state: LudoState, budget: Budget, margin: float = math.inf
    ) -> list[MoveValue]:
        """Every legal move, the best first, all seen equally far ahead.

        Each is evaluated once, whatever the budget. Given a `margin`, moves that fall so far
        behind the best are dropped as the search deepens, and left out of the result.
        """
        if state.die is None:
            return []
        search = _Search(self._weights, state, DEFAULT_BUDGET if budget == Budget() else budget)
        goal = _goal(state)
        positions = {move: pack(state.play(move)) for move in state.advances(state.die)}
        tables = {move: search.glance(position) for move, position in positions.items()}
        for depth in range(1, MOST_DEPTH + 1):
            least = max(float(table[goal]) for table in tables.values()) - margin
            moves = [move for move, table in tables.items() if table[goal] >= least]
            if len(moves) == 1 < len(positions):
                break
            deeper = search.deepen([positions[move] for move in moves], depth)
            if deeper is None:
                break
            tables = dict(zip(moves, deeper, strict=True))
        values = [
            MoveValue(move, min(1.0, float(table[goal])), _by_seat(state, table))
            for move, table in tables.items()
        ]
        return sorted(values, key=lambda value: -value.worth)

    def best_move(self, state: LudoState, budget: Budget) -> Move:
        """Spends no work on moves that are clearly worse."""
        assert state.die is not None
        if budget.think is not None or budget.work is None or budget.work >= _AMPLE_WORK:
            return self.value_moves(state, budget, CLEARLY_WORSE)[0].move
        moves = list(state.advances(state.die))
        positions = np.array([pack(state.play(move)) for move in moves], np.int64)
        network, rules = new_network(self._weights), pack_rules(state.options)
        room = new_replies(), new_samples()
        return moves[best_by_samples(network, rules, positions, _goal(state), budget.work, *room)]


class _Search:
    """The room for one search, and what is left of its budget."""

    def __init__(self, weights: Floats, state: LudoState, budget: Budget) -> None:
        self._began = perf_counter()
        self._budget = budget
        self._spent = 0
        self._last_cost = 0.0
        self._network, self._rules = new_network(weights), pack_rules(state.options)
        self._replies, self._lines = new_replies(), new_lines()

    def glance(self, position: Position) -> Floats:
        table = self._look(position, 0, work=1)
        assert table is not None
        return table

    def deepen(self, positions: list[Position], depth: int) -> list[Floats] | None:
        """The chances in each position, or None if the budget does not reach to them all."""
        if self._work_left() < _LEAST_GROWTH * self._last_cost * len(positions):
            return None
        spent, tables = self._spent, []
        for position in positions:
            table = self._look(position, depth, self._work_left())
            if table is None:
                return None
            tables.append(table)
        self._last_cost = (self._spent - spent) / len(positions)
        return tables

    def _look(self, position: Position, depth: int, work: int) -> Floats | None:
        if work <= 0:
            return None
        table = np.empty((ARMS, ARMS), np.float32)
        left = look_ahead(
            self._network, self._rules, position, depth, work, self._replies, self._lines, table
        )
        self._spent += work - left
        return None if left == OUT_OF_WORK else table

    def _work_left(self) -> int:
        work = (self._budget.work or _UNLIMITED) - self._spent
        if self._budget.think is None:
            return work
        taken = max(perf_counter() - self._began, _LEAST_SECONDS)
        # The pace so far counts Python's time too, so it errs on the slow side.
        affordable = _CLOCK_MARGIN * (self._budget.think - taken) * self._spent / taken
        return int(min(work, affordable))


def _goal(state: LudoState) -> tuple[int, int]:
    """The place that the mover plays for, from 0, and the mover's arm."""
    place = 0 if state.options.teams == "partners" else len(state.finished)
    return place, state.options.arms[state.turn]


def _by_seat(state: LudoState, table: Floats) -> Chances:
    by_arm = table[: state.players].clip(0, 1).T.tolist()
    places = tuple(tuple(by_arm[arm]) for arm in state.options.arms)
    return Chances(tuple(own[0] for own in places), places)


def _after_roll_off(state: LudoState) -> dict[LudoState, float]:
    """The positions in which play may begin, each with its likelihood."""
    likelihoods: dict[tuple[int, ...], float] = defaultdict(float)
    for order, likelihood in _orders(state):
        likelihoods[order] += likelihood
    return {state.begun(order): likelihood for order, likelihood in likelihoods.items()}


def _orders(state: LudoState) -> Iterator[tuple[tuple[int, ...], float]]:
    if state.roll_off is None:
        yield state.order, 1.0
    elif state.roll_off.rolls:
        rolls = state.chance_outcomes().values()
        for roll in rolls:
            yield from ((order, share / len(rolls)) for order, share in _orders(state.play(roll)))
    else:
        # Tied seats that have yet to roll are as likely to end up in one order as another.
        rankings = list(product(*map(permutations, state.roll_off.ranks)))
        for ranking in rankings:
            order = tuple(chain(*ranking))
            if state.options.order == "clockwise":
                order = tuple((order[0] + step) % state.players for step in range(state.players))
            yield order, 1 / len(rankings)


def hard(analyst: LudoAnalyst, state: LudoState, rng: Random, budget: Budget) -> Move:
    """Never searches, and mixes up moves that are close. Clear choices it gets right."""

    def impression(value: MoveValue) -> float:
        # Moves differ less as a game gets decided, and so must the error.
        openness = 4 * value.worth * (1 - value.worth)
        return value.worth + rng.gauss(0, _MISJUDGEMENT * openness)

    return max(analyst.value_moves(state, NO_SEARCH), key=impression).move


def expert(analyst: LudoAnalyst, state: LudoState, rng: Random, budget: Budget) -> Move:
    """Searches as far as the budget allows, or until one move stands out."""
    return analyst.best_move(state, budget)


LEVELS = {"hard": hard, "expert": expert}
