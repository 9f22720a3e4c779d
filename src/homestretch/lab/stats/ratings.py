"""Elo ratings: a Bradley-Terry fit to who finished ahead of whom, with 95 % intervals.

The duels of one game, and the games of one group, go together. So the intervals come from how much
whole groups scatter about the fit (the sandwich estimate), and not from counting duels.
"""

import math
from collections.abc import Sequence

import numpy as np

from homestretch.lab.stats.intervals import Estimate, student

Duel = tuple[int, int, float]
"""Two bots' numbers, and the first one's score."""

ELO = 400 / math.log(10)
"""The points for odds of e to 1."""


def expected(lead: float) -> float:
    """The score of a bot that is this many points ahead."""
    return 0.5 + math.tanh(lead / ELO / 2) / 2


def rate(count: int, groups: Sequence[Sequence[Duel]]) -> list[Estimate]:
    """A rating for each bot. They average 0."""
    # One imagined draw for each pair keeps a perfect score finite. Each is a group of its own.
    imagined = [[(one, other, 0.5)] for one in range(count) for other in range(one)]
    duels = [(at, *duel) for at, group in enumerate((*groups, *imagined)) for duel in group]
    table = np.array(duels, float).reshape(-1, 4)
    (group, one, other), scores = table[:, :3].T.astype(int), table[:, 3]
    strengths = np.zeros(count)
    for _ in range(200):
        chances = 0.5 + np.tanh((strengths[one] - strengths[other]) / 2) / 2
        surprises = np.bincount(one, scores - chances, count)
        surprises -= np.bincount(other, scores - chances, count)
        links = np.zeros((count, count))
        np.add.at(links, (one, other), chances * (1 - chances))
        links += links.T
        # Only differences matter. Adding ones pins the mean, and makes this invertible.
        inverse = np.linalg.inv(np.diag(links.sum(axis=0)) - links + 1)
        step = inverse @ surprises
        strengths += step / max(1.0, abs(step).max())
        if abs(step).max() < 1e-10:
            break
    # The imagined games count as won or lost, so that groups all alike still leave some doubt.
    misses = np.where(group < len(groups), scores - chances, 0.5)
    scatter = np.zeros((len(groups) + len(imagined), count))
    np.add.at(scatter, (group, one), misses)
    np.subtract.at(scatter, (group, other), misses)
    freedom = max(1, len(groups) - count + 1)
    width = ELO * student(freedom) * math.sqrt(len(groups) / freedom)
    halves = (width * np.linalg.norm(scatter @ inverse, axis=0)).tolist()
    centred = (ELO * (strengths - strengths.mean())).tolist()
    return [Estimate(x, x - half, x + half) for x, half in zip(centred, halves, strict=True)]
