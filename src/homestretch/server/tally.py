"""Each seat's rolls, beside what chance allows."""

import math
from collections.abc import Iterator

from homestretch.core.dice import SIDES
from homestretch.server.table import Table

_EACH_TAIL = 0.005


def rolls(table: Table) -> Iterator[tuple[int, int]]:
    """The seat and pips of every roll that stands, in order."""
    for state, move in table.line.steps() if table.line else ():
        if state.is_chance:
            yield state.turn, state.legal_moves().index(move) + 1


def usual_range(count: int) -> tuple[int, int]:
    """How often a fair die shows one face in this many rolls, at least 99 times in 100."""
    low, below = 0, 0.0
    for hits in range(count + 1):
        below += _chance(hits, count)
        if below <= _EACH_TAIL:
            low = hits + 1
        if below >= 1 - _EACH_TAIL:
            break
    return low, hits


def _chance(hits: int, count: int) -> float:
    ways = math.lgamma(count + 1) - math.lgamma(hits + 1) - math.lgamma(count - hits + 1)
    return math.exp(ways - hits * math.log(SIDES) + (count - hits) * math.log(1 - 1 / SIDES))
