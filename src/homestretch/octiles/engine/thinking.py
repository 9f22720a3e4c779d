"""Running the searches within a budget. The clock is read here, between slices of work."""

import math
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

from homestretch.core.bot import Budget
from homestretch.core.native import Floats
from homestretch.octiles.engine import alphabeta, tree
from homestretch.octiles.engine.frames import DEEPEST, NO_MOVE, PROVEN, WIN, Entry, Search
from homestretch.octiles.engine.position import MOST_MOVES, Position
from homestretch.octiles.engine.records import blank, blanks
from homestretch.octiles.engine.tree import ROOT, Node, Style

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


class SearchResult(NamedTuple):
    move: int
    score: int
    depth: int
    """The deepest search that was finished, which the score is from."""


class AlphaBeta:
    """The baseline's search, with its table."""

    def __init__(self, likely_work: int, salt: int = 0, *, shuns_passing: bool = False) -> None:
        self._search = blank(Search)
        self._search.shuns_passing, self._search.salt = shuns_passing, salt
        fewest, most = _TABLE_BITS
        bits = min(max((likely_work // _WORK_AN_ENTRY).bit_length(), fewest), most)
        self._entries = blanks(Entry, 1 << bits)

    def deepen(self, position: Position, left: BudgetLeft, deepest: int = DEEPEST) -> SearchResult:
        """Search ever deeper. The first turn is searched whatever the budget."""
        move, score, finished = NO_MOVE, 0, 0
        for depth in range(1, deepest + 1):
            alphabeta.begin(self._search, position, depth, move)
            is_finished = self._finish(left if finished else None)
            move = int(self._search.best_move)
            if not is_finished:
                break
            score, finished = int(self._search.score), depth
            if abs(score) >= PROVEN and depth >= WIN - abs(score):
                break
        return SearchResult(move, score, finished)

    def _finish(self, left: BudgetLeft | None) -> bool:
        while work := left.slice() if left else _NO_LIMIT:
            unused = alphabeta.advance(self._search, self._entries, work)
            if left:
                left.spend(work - max(unused, 0))
            if unused != alphabeta.UNFINISHED:
                return True
        return False


class TreeSearch:
    """A tree grown from one position, as far as its first move."""

    def __init__(
        self, weights: Floats, position: Position, style: Style, likely_work: int, salt: int = 0
    ) -> None:
        self._weights = weights
        self.tree = tree.new_tree(style)
        self.tree.salt = salt
        self.nodes = blanks(Node, min(4 * MOST_MOVES + _NODES_A_VISIT * likely_work, _MOST_NODES))
        self.root = self.nodes[ROOT]
        tree.plant(self.tree, self.nodes, weights, position)
        self.grow(1)

    def grow(self, work: int) -> None:
        tree.grow(self.tree, self.nodes, self._weights, work)

    def grow_within(self, left: BudgetLeft) -> None:
        """Use up the budget, unless all that is asked has been proved."""
        while not self._is_settled() and (work := left.slice()):
            self.grow(work)
            left.spend(work)

    def children(self) -> list[Node]:
        first = int(self.root.first_child)
        return [self.nodes[first + index] for index in range(self.root.children)]

    def main_line(self, node: Node) -> Iterator[int]:
        """The best moves after a node's own."""
        while node.children:
            node = self.nodes[tree.favourite(self.nodes, node)]
            yield int(node.move)

    def _is_settled(self) -> bool:
        if self.tree.evenly:
            return bool(self.root.winners) and all(child.winners for child in self.children())
        return bool(self.root.winners) or self.root.children == 1
