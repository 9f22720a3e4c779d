"""Whether the chances that an evaluator gives come true."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True, slots=True)
class Tenth:
    low: float
    high: float
    positions: int
    judged: float
    """The mean chance of winning that the evaluator gave."""
    real: float
    """The share that went on to win."""


def by_tenth(samples: Iterable[tuple[float, bool]]) -> list[Tenth]:
    tenths: dict[int, list[tuple[float, bool]]] = {}
    for chance, won in samples:
        tenths.setdefault(min(9, int(chance * 10)), []).append((chance, won))
    return [
        Tenth(
            index / 10,
            (index + 1) / 10,
            len(inside),
            fmean(chance for chance, _ in inside),
            fmean(won for _, won in inside),
        )
        for index, inside in sorted(tenths.items())
    ]
