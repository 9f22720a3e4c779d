"""The analyst: each side's chances in a position, and after each of its moves."""

import math
from collections.abc import Iterable, Sequence
from typing import cast

import numpy as np

from homestretch.core.bot import Budget
from homestretch.core.engine import Chances, MoveValue
from homestretch.core.native import Floats
from homestretch.octiles.engine.features import Features
from homestretch.octiles.engine.frames import DEEPEST, LOGIT, PROVEN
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
from homestretch.octiles.engine.thinking import IMPARTIAL, AlphaBeta, BudgetLeft, TreeSearch
from homestretch.octiles.engine.tree import ROOT
from homestretch.octiles.engine.weights import Networks
from homestretch.octiles.rules import OctilesState

_USUAL = Budget(think=1.0)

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
        if state.places is not None:
            return []
        left = BudgetLeft(_USUAL if budget == Budget() else budget)
        search = _by_alpha_beta if state.players == 2 else _by_tree
        return search(state, self._networks.for_players(state.players), left)


def _by_seat(state: OctilesState, chances: Sequence[float]) -> Chances:
    return Chances(tuple(chances[side] for side in state.options.sides))


def _successors(state: OctilesState) -> dict[int, Position]:
    position, moves, spare = pack(state), move_list(), move_list()
    successors = {moves[index]: clone(position) for index in range(list_moves(position, moves))}
    for move, successor in successors.items():
        play(successor, move, spare)
    return successors


def _deepest_scores(weights: Floats, positions: Iterable[Position], left: BudgetLeft) -> list[int]:
    """For the side that moved to each position, at the greatest depth that all of them reach."""
    search = AlphaBeta(weights, IMPARTIAL, left.likely_work)
    scores: list[int] = []
    for depth in range(DEEPEST):
        deeper = []
        for position in positions:
            score = search.score(position, depth, left if scores else None)
            if score is None:
                return scores
            deeper.append(-score)
        scores = deeper
        if all(abs(score) >= PROVEN for score in scores):
            break
    return scores


def _by_alpha_beta(state: OctilesState, weights: Floats, left: BudgetLeft) -> list[MoveValue]:
    successors = _successors(state)
    draws = [outcome_chances(weights, position)[NOBODY] for position in successors.values()]
    scores = _deepest_scores(weights, successors.values(), left)
    values = []
    for score, move, draw in sorted(zip(scores, successors, draws, strict=True), reverse=True):
        worth = (1 + math.tanh(score / LOGIT / 2)) / 2
        shares = (worth, 1 - worth) if state.turn == 0 else (1 - worth, worth)
        wins = tuple(share - min(draw / 2, *shares) for share in shares)
        values.append(MoveValue(unpack_move(int(move)), worth, Chances(wins)))
    return values


def _by_tree(state: OctilesState, weights: Floats, left: BudgetLeft) -> list[MoveValue]:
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
        values.append(MoveValue(unpack_move(int(child.move)), chances.wins[state.turn], chances))
    return sorted(values, key=lambda value: -value.worth)
