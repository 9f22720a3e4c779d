"""Elo ratings: a Bradley-Terry fit to who finished ahead of whom, with 95 % intervals.

The duels of one game, and the games of one group, go together. So the intervals come from how much
whole groups scatter about the fit (the sandwich estimate), and not from counting duels.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from homestretch.lab.stats.intervals import Estimate, student

Duel = tuple[int, int, float]
"""Two bots' numbers, and the first one's score."""
_Matrix = list[list[float]]

ELO = 400 / math.log(10)
"""The points for odds of e to 1."""


def expected(lead: float) -> float:
    """The score of a bot that is this many points ahead."""
    return 0.5 + math.tanh(lead / ELO / 2) / 2


def rate(count: int, groups: Sequence[Sequence[Duel]]) -> list[Estimate]:
    """A rating for each bot. They average 0."""
    # One imagined draw for each pair keeps a perfect score finite.
    imagined = [(one, other, 0.5) for one in range(count) for other in range(one)]
    duels = Counter(duel for group in (*groups, imagined) for duel in group)
    ratings = [0.0] * count
    for _ in range(200):
        inverse = _invert(_curvature(ratings, duels))
        step = _times(inverse, _surprises(ratings, duels.items()))
        size = max(map(abs, step))
        ratings = [old + ELO * x / max(1.0, size) for old, x in zip(ratings, step, strict=True)]
        if size < 1e-10:
            break
    # The imagined games count as won or lost, so that groups all alike still leave some doubt.
    doubts = [_surprises([0.0] * count, [((one, other, 1.0), 1)]) for one, other, _ in imagined]
    scatter = [_surprises(ratings, Counter(group).items()) for group in groups]
    pulls = [_times(inverse, each) for each in (*scatter, *doubts)]
    freedom = max(1, len(groups) - count + 1)
    width = ELO * student(freedom) * math.sqrt(len(groups) / freedom)
    halves = (width * math.hypot(*own) for own in zip(*pulls, strict=True))
    centred = (rating - fmean(ratings) for rating in ratings)
    return [Estimate(x, x - half, x + half) for x, half in zip(centred, halves, strict=True)]


def _surprises(ratings: list[float], duels: Iterable[tuple[Duel, int]]) -> list[float]:
    """How much more each bot scored than the ratings expect."""
    totals = [0.0] * len(ratings)
    for (one, other, score), times in duels:
        surprise = times * (score - expected(ratings[one] - ratings[other]))
        totals[one] += surprise
        totals[other] -= surprise
    return totals


def _curvature(ratings: list[float], duels: Counter[Duel]) -> _Matrix:
    # Only differences matter. Starting from ones pins the mean, and makes this invertible.
    matrix = [[1.0] * len(ratings) for _ in ratings]
    for (one, other, _), times in duels.items():
        chance = expected(ratings[one] - ratings[other])
        for row, column in ((one, other), (other, one)):
            matrix[row][row] += times * chance * (1 - chance)
            matrix[row][column] -= times * chance * (1 - chance)
    return matrix


def _times(matrix: _Matrix, vector: list[float]) -> list[float]:
    return [sum(x * y for x, y in zip(row, vector, strict=True)) for row in matrix]


def _invert(matrix: _Matrix) -> _Matrix:
    """Of a positive definite matrix. It is small, and the commands do not load NumPy."""
    size = len(matrix)
    rows = [[*row, *(float(at == one) for at in range(size))] for one, row in enumerate(matrix)]
    for at in range(size):
        pivot = [x / rows[at][at] for x in rows[at]]
        rows = [[x - row[at] * y for x, y in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[size:] for row in rows]
