"""Running the searches within a budget. The clock is read here, between slices of work."""

import math
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from homestretch.core.bot import Budget
from homestretch.core.native import Floats
from homestretch.octiles.engine import alphabeta, tree
from homestretch.octiles.engine.frames import DEEPEST, NO_MOVE, PROVEN, WIN, Entry, Search
from homestretch.octiles.engine.position import MOST_MOVES, Position
from homestretch.octiles.engine.records import blank, blanks
from homestretch.octiles.engine.tree import Node, Tree

_NO_LIMIT = 1 << 62
_WORK_A_SECOND = 2_000_000
"""A rough guess, which only sizes the tables."""

_SECONDS_A_SLICE = 0.002
_LEAST_SLICE = 32
_MOST_SLICE = 16_384
"""A browser's clock is coarse, and may say that the work so far took no time."""

# The rest of the time is for the last slice, freeing the tables and unpacking the move.
_SHARE_OF_THINK = 0.97
_SECONDS_TO_ANSWER = 0.000_25

_WORK_AN_ENTRY = 16
_TABLE_BITS = (8, 21)
_NODES_A_VISIT = 12
_MOST_NODES = 4_000_000 if sys.maxsize > 2**32 else 1_500_000
"""Fewer in a browser, which pays for all of them at once, and never gives the memory back."""


class BudgetLeft:
    """What is left of a budget. Its time runs from when it is made."""

    def __init__(self, budget: Budget) -> None:
        think = math.inf if budget.think is None else budget.think
        self._began = time.perf_counter()
        self._deadline = self._began + think * _SHARE_OF_THINK - _SECONDS_TO_ANSWER
        self._work = budget.work or _NO_LIMIT
        self.spent = 0
        self.likely_work = int(min(self._work, think * _WORK_A_SECOND))

    def slice(self) -> int:
        """Work that fits in well before the deadline, at the pace so far. 0 once all is used."""
        now = time.perf_counter()
        seconds = min(_SECONDS_A_SLICE, (self._deadline - now) / 2)
        work = int(seconds * self.spent / max(now - self._began, 1e-9))
        if work < _LEAST_SLICE:
            work = _LEAST_SLICE if now < self._deadline else 0
        return max(0, min(work, _MOST_SLICE, self._work - self.spent))

    def spend(self, work: int) -> None:
        self.spent += work


class Style(NamedTuple):
    """The switches of a `Search`."""

    by_distance: bool = False
    selective: bool = False
    shuns_passing: bool = False
    hasty: bool = False


STRONGEST = Style(selective=True, hasty=True)
IMPARTIAL = Style(selective=True)
BASELINE = Style(by_distance=True, shuns_passing=True)


class SearchResult(NamedTuple):
    move: int
    score: int
    depth: int
    """The deepest search that was finished, which the score is from."""


class AlphaBeta:
    """A two-player search with its table."""

    def __init__(self, weights: Floats, style: Style, likely_work: int, salt: int = 0) -> None:
        self._weights = weights
        search = self._search = blank(Search)
        search.by_distance, search.selective, search.shuns_passing, search.hasty = style
        search.salt = salt
        fewest, most = _TABLE_BITS
        bits = min(max((likely_work // _WORK_AN_ENTRY).bit_length(), fewest), most)
        self._entries = blanks(Entry, 1 << bits)

    @property
    def best_move(self) -> int:
        """From the last search, or `NO_MOVE` if it tried none."""
        return int(self._search.best_move)

    def score(
        self, position: Position, depth: int, left: BudgetLeft | None, first_move: int = NO_MOVE
    ) -> int | None:
        """Search to one depth, or return None if the budget runs out first."""
        search = self._search
        alphabeta.begin(search, position, depth, first_move)
        while work := left.slice() if left else _NO_LIMIT:
            unused = alphabeta.advance(search, self._entries, self._weights, work)
            if left:
                left.spend(work - max(unused, 0))
            if unused != alphabeta.UNFINISHED:
                return int(search.score)
        return None

    def deepen(self, position: Position, left: BudgetLeft, deepest: int = DEEPEST) -> SearchResult:
        """Search ever deeper. The first turn is searched whatever the budget."""
        # A selective search can prove a long win first, so it looks on for a shorter one.
        patience = 2 if self._search.selective else 1
        move, score, finished = NO_MOVE, 0, 0
        for depth in range(1, deepest + 1):
            found = self.score(position, depth, left if finished else None, move)
            move = self.best_move
            if found is None:
                break
            score, finished = found, depth
            if abs(score) >= PROVEN and depth >= patience * (WIN - abs(score)):
                break
        return SearchResult(move, score, finished)


class TreeSearch:
    """A tree for three or four players, grown from one position."""

    def __init__(
        self,
        weights: Floats,
        position: Position,
        likely_work: int,
        salt: int = 0,
        evenly: bool = False,
    ) -> None:
        self._weights = weights
        self.tree = blank(Tree)
        self.tree.salt, self.tree.evenly = salt, evenly
        self.nodes = blanks(Node, min(4 * MOST_MOVES + _NODES_A_VISIT * likely_work, _MOST_NODES))
        tree.plant(self.tree, self.nodes, weights, position)
        self.grow(1)

    def grow(self, work: int) -> None:
        tree.grow(self.tree, self.nodes, self._weights, work)

    def grow_within(self, left: BudgetLeft) -> None:
        """Use up the budget, unless there is just one move to consider, such as a win."""
        while self.nodes[tree.ROOT].children > 1 and (work := left.slice()):
            self.grow(work)
            left.spend(work)

    def main_line(self, node: Node) -> Iterator[int]:
        """The most visited moves after a node's own."""
        visits = np.asarray(self.nodes)["visits"]
        while node.children:
            first = int(node.first_child)
            node = self.nodes[first + int(visits[first : first + int(node.children)].argmax())]
            yield int(node.move)

    def outlook(self) -> float:
        """Near enough the mover's chance of winning."""
        return float(self.nodes[tree.ROOT].outlook)

    def favourite(self) -> int:
        return tree.favourite(self.nodes)
