"""The analyst: each side's chances in a position, and after each of its moves."""

from collections.abc import Sequence
from itertools import islice
from typing import cast

import numpy as np

from homestretch.core.bot import Budget
from homestretch.core.engine import Chances, MoveValue
from homestretch.core.native import Floats
from homestretch.octiles.engine.bots import STYLE
from homestretch.octiles.engine.network import NOBODY, OUTCOMES, Layers, judge
from homestretch.octiles.engine.position import Position, pack, unpack_move
from homestretch.octiles.engine.records import Cells, blank
from homestretch.octiles.engine.thinking import BudgetLeft, TreeSearch
from homestretch.octiles.engine.weights import Networks
from homestretch.octiles.rules import OctilesState

_USUAL = Budget(think=1.0)
_IMPARTIAL = STYLE._replace(haste=0.0, evenly=True)
_LONGEST_LINE = 12


def outcome_chances(weights: Floats, position: Position) -> list[float]:
    """The network's chance of each of the `OUTCOMES`."""
    chances = np.zeros(OUTCOMES)
    judge(weights, position, blank(Layers), cast(Cells[float], chances))
    return list(map(float, chances))


class OctilesAnalyst:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks

    def chances(self, state: OctilesState) -> Chances:
        weights = self._networks.for_players(state.players)
        return _by_seat(state, outcome_chances(weights, pack(state)))

    def value_moves(self, state: OctilesState, budget: Budget) -> Sequence[MoveValue]:
        """Every move is judged at least once, however small the budget."""
        return self._values(state, budget, replies=0)

    def value_lines(self, state: OctilesState, budget: Budget) -> Sequence[MoveValue]:
        return self._values(state, budget, replies=_LONGEST_LINE)

    def _values(self, state: OctilesState, budget: Budget, *, replies: int) -> list[MoveValue]:
        if state.places is not None:
            return []
        left, position = BudgetLeft(_USUAL if budget == Budget() else budget), pack(state)
        weights = self._networks.for_players(state.players)
        search = TreeSearch(weights, position, _IMPARTIAL, left.likely_work)
        search.grow(int(search.root.children) - 1)
        left.spend(int(search.root.children))
        search.grow_within(left)
        values = []
        # Sorted here, so that of two moves that are sure to win, the quicker stays first.
        found = zip(search.children(), np.asarray(search.tree.means), strict=False)
        for child, means in sorted(found, key=lambda each: -each[0].worth):
            outcomes = means.tolist()
            chances = _by_seat(state, outcomes)
            worth = chances.wins[state.turn] + outcomes[NOBODY] / 2 * (state.players == 2)
            line = tuple(map(unpack_move, islice(search.main_line(child), replies)))
            values.append(MoveValue(unpack_move(int(child.move)), worth, chances, line))
        return sorted(values, key=lambda value: -value.worth)


def _by_seat(state: OctilesState, chances: Sequence[float]) -> Chances:
    return Chances(tuple(chances[side] for side in state.options.sides))
