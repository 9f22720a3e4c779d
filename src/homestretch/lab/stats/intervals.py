"""95 % intervals from groups of games. Games in one group share their luck; groups do not."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, variance

_Z = NormalDist().inv_cdf(0.975)
_SMALL_T = (12.706, 4.303, 3.182, 2.776)


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float


def share(groups: Sequence[float]) -> Estimate:
    """A rate, from its value in each group.

    This is Wilson's interval for as many independent games as would vary as much as these groups
    do. Unlike the mean plus or minus an error, it stays honest near 0 and 100 %.
    """
    rate = fmean(groups)
    if len(groups) < 2:
        return Estimate(rate, 0.0, 1.0)
    spread = variance(groups)
    games = len(groups) * (rate * (1 - rate) / spread if spread else 1)
    weight = student(len(groups) - 1) ** 2 / games
    middle = (rate + weight / 2) / (1 + weight)
    half = math.sqrt(rate * (1 - rate) * weight + weight**2 / 4) / (1 + weight)
    return Estimate(rate, max(0.0, min(rate, middle - half)), min(1.0, max(rate, middle + half)))


def mean(groups: Sequence[float], least: float, most: float) -> Estimate:
    """The mean of something with bounds, from its mean in each group."""
    scaled = share([(value - least) / (most - least) for value in groups])
    return Estimate(*(least + x * (most - least) for x in (scaled.value, scaled.low, scaled.high)))


def student(freedom: int) -> float:
    """Student's t at 97.5 %: from the table where the series is poor."""
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    return _Z + (_Z**3 + _Z) / (4 * freedom) + second
