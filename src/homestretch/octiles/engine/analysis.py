"""The analyst: each side's chances in a position, and after each of its moves."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import cast

import numpy as np

from homestretch.core.bot import Budget
from homestretch.core.engine import Chances, MoveValue
from homestretch.core.native import Floats
from homestretch.core.state import Move
from homestretch.octiles.engine.features import Features
from homestretch.octiles.engine.frames import DEEPEST, LOGIT, NO_MOVE, PROVEN
from homestretch.octiles.engine.network import NOBODY, OUTCOMES, judge
from homestretch.octiles.engine.position import (
    PARTNERS,
    TEAMS,
    Position,
    move_list,
    pack,
    unpack_move,
)
from homestretch.octiles.engine.records import Cells, blank, clone
from homestretch.octiles.engine.rules import list_moves, play
from homestretch.octiles.engine.thinking import (
    IMPARTIAL,
    AlphaBeta,
    BudgetLeft,
    SearchResult,
    TreeSearch,
)
from homestretch.octiles.engine.tree import ROOT
from homestretch.octiles.engine.weights import Networks
from homestretch.octiles.rules import OctilesState

_USUAL = Budget(think=1.0)

_LINES_SHARE = 0.25
_LONGEST_LINE = 12

_TEAM_SHARPNESS = 1.25
"""Scales a team's log odds. Team-mates who search make more of a lead than those in training do,
who look one turn ahead. Fitted to `expert` playing itself."""


def outcome_chances(weights: Floats, position: Position) -> list[float]:
    """The network's chance of each of the `OUTCOMES`."""
    chances = np.zeros(OUTCOMES)
    judge(weights, position, blank(Features), cast(Cells[float], chances))
    return _sharpened(position.seating, chances.tolist())


def _sharpened(seating: int, chances: list[float]) -> list[float]:
    if seating not in (PARTNERS, TEAMS) or not any(chances[:NOBODY]):
        return chances
    odds = [chance**_TEAM_SHARPNESS for chance in chances[:NOBODY]]
    decided = sum(chances[:NOBODY])
    return [*(min(1.0, decided * each / sum(odds)) for each in odds), chances[NOBODY]]


class OctilesAnalyst:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks

    def chances(self, state: OctilesState) -> Chances:
        weights = self._networks.for_players(state.players)
        return _by_seat(state, outcome_chances(weights, pack(state)))

    def value_moves(self, state: OctilesState, budget: Budget) -> Sequence[MoveValue]:
        """Every move is searched alike, and judged at least once however small the budget."""
        return self._values(state, budget, with_lines=False)

    def value_lines(self, state: OctilesState, budget: Budget) -> Sequence[MoveValue]:
        return self._values(state, budget, with_lines=True)

    def _values(self, state: OctilesState, budget: Budget, *, with_lines: bool) -> list[MoveValue]:
        if state.places is not None:
            return []
        budget = _USUAL if budget == Budget() else budget
        think, work = budget.think, budget.work
        extra = Budget(think and think * _LINES_SHARE, work and math.ceil(work * _LINES_SHARE))
        search = _by_alpha_beta if state.players == 2 else _by_tree
        weights = self._networks.for_players(state.players)
        return search(state, weights, BudgetLeft(budget), extra if with_lines else None)


def _by_seat(state: OctilesState, chances: Sequence[float]) -> Chances:
    return Chances(tuple(chances[side] for side in state.options.sides))


def _successors(state: OctilesState) -> dict[int, Position]:
    position, moves, spare = pack(state), move_list(), move_list()
    successors = {moves[index]: clone(position) for index in range(list_moves(position, moves))}
    for move, successor in successors.items():
        play(successor, move, spare)
    return successors


def _deepest_results(
    search: AlphaBeta, positions: Iterable[Position], left: BudgetLeft
) -> list[SearchResult]:
    """For the side to reply in each position, at the greatest depth that all of them reach."""
    results: list[SearchResult] = []
    for depth in range(DEEPEST):
        deeper = []
        for position in positions:
            score = search.score(position, depth, left if results else None)
            if score is None:
                return results
            deeper.append(SearchResult(search.best_move, score, depth))
        results = deeper
        if all(abs(result.score) >= PROVEN for result in results):
            break
    return results


def _main_line(
    search: AlphaBeta, position: Position, result: SearchResult, left: BudgetLeft
) -> Iterator[Move]:
    """Each move after the first is searched for again, which the table makes quick."""
    position, move, spare = clone(position), result.move, move_list()
    for depth in range(result.depth - 1, -1, -1)[:_LONGEST_LINE]:
        if move == NO_MOVE:
            return
        yield unpack_move(move)
        play(position, move, spare)
        if not depth or search.score(position, depth, left) is None:
            return
        move = search.best_move


def _by_alpha_beta(
    state: OctilesState, weights: Floats, left: BudgetLeft, for_lines: Budget | None
) -> list[MoveValue]:
    successors = _successors(state)
    draws = [outcome_chances(weights, position)[NOBODY] for position in successors.values()]
    search = AlphaBeta(weights, IMPARTIAL, left.likely_work)
    results = _deepest_results(search, successors.values(), left)
    scores = [-result.score for result in results]
    extra = BudgetLeft(for_lines) if for_lines else None
    values = []
    for score, move, draw, result in sorted(
        zip(scores, successors, draws, results, strict=True), reverse=True
    ):
        replies = tuple(_main_line(search, successors[move], result, extra)) if extra else ()
        worth = (1 + math.tanh(score / LOGIT / 2)) / 2
        shares = (worth, 1 - worth) if state.turn == 0 else (1 - worth, worth)
        wins = tuple(share - min(draw / 2, *shares) for share in shares)
        values.append(MoveValue(unpack_move(int(move)), worth, Chances(wins), replies))
    return values


def _by_tree(
    state: OctilesState, weights: Floats, left: BudgetLeft, for_lines: Budget | None
) -> list[MoveValue]:
    position = pack(state)
    search = TreeSearch(weights, position, left.likely_work, evenly=True)
    first, count = int(search.nodes[ROOT].first_child), int(search.nodes[ROOT].children)
    search.grow(count - 1)
    left.spend(count)
    search.grow_within(left)
    children = [search.nodes[first + index] for index in range(count)]
    values = []
    for child, tally in zip(children, np.asarray(search.tree.tallies), strict=False):
        chances = _by_seat(state, _sharpened(position.seating, (tally / child.visits).tolist()))
        replies = tuple(map(unpack_move, search.main_line(child))) if for_lines else ()
        move = unpack_move(int(child.move))
        values.append(MoveValue(move, chances.wins[state.turn], chances, replies))
    return sorted(values, key=lambda value: -value.worth)
