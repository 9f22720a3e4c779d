"""How sure a measurement is: 95 % intervals, ratings, a sequential test and calibration.

Games in one group share their luck, and groups do not, so it is the groups that are counted.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, variance
from typing import Literal

import numpy as np

from homestretch.core.errors import OptionError

Answer = Literal["stronger", "not stronger", "undecided"]
Duel = tuple[int, int, float]
"""Two bots' numbers, and the first one's score."""

_ELO = 400 / math.log(10)
"""The points for odds of e to 1."""
_MOST_AT_STAKE = 0.75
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


def expected(lead: float) -> float:
    """The score of a bot that is this many points ahead."""
    return 0.5 + math.tanh(lead / _ELO / 2) / 2


def rate(count: int, groups: Sequence[Sequence[Duel]]) -> list[Estimate]:
    """Elo ratings that average 0: a Bradley-Terry fit to who finished ahead of whom.

    The duels of one game, and the games of one group, go together. So the intervals come from how
    much whole groups scatter about the fit (the sandwich estimate), and not from counting duels.
    """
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
    width = _ELO * student(freedom) * math.sqrt(len(groups) / freedom)
    halves = (width * np.linalg.norm(scatter @ inverse, axis=0)).tolist()
    centred = (_ELO * (strengths - strengths.mean())).tolist()
    return [Estimate(x, x - half, x + half) for x, half in zip(centred, halves, strict=True)]


@dataclass(frozen=True, slots=True)
class Question:
    """Is the first bot's lead more than `low` points, or less than `high`?"""

    low: float = 0.0
    high: float = 20.0
    alpha: float = 0.05
    """The chance at most of "stronger" when the lead is `low` or less."""
    beta: float = 0.05
    """The chance at most of "not stronger" when the lead is `high` or more."""

    def __post_init__(self) -> None:
        if not -1000 <= self.low < self.high <= 1000:
            raise OptionError("--elo takes a lower and then a higher lead, within ±1000 points")
        if not (0 < self.alpha < 0.5 and 0 < self.beta < 0.5):
            raise OptionError("--alpha and --beta must be more than 0 and less than 0.5")


@dataclass(frozen=True, slots=True)
class Conclusion(Question):
    answer: Answer = "undecided"
    evidence_for: float = 0.0
    evidence_against: float = 0.0
    """Each reaches 1 where it settles the answer."""


class SequentialTest:
    """A test of one bot against another that may be looked at after every group.

    It tests by betting. One gambler bets, at odds that are fair if the first bot leads by `low`,
    that it does better; another, at odds fair for `high`, that it does worse. A fair gambler
    multiplies their money by 20 with a chance of at most 1 in 20, however long they play (Ville's
    inequality). So the error rates hold for any seats, draws or shared luck, with no normal
    approximation. The stakes are those of Wald's test, raised when the lead is plainly larger than
    the test allows for.
    """

    def __init__(self, question: Question, most_duels: int) -> None:
        """`most_duels` is how many a group can hold."""
        self._question = question
        self._most = most_duels
        low, high = expected(question.low), expected(question.high)
        self._for = _Gambler(low, high - low, question.alpha)
        self._against = _Gambler(1 - high, high - low, question.beta)

    def add(self, scores: Sequence[float]) -> None:
        """Take in the first bot's score in each duel of a group."""
        held, won = len(scores) / self._most, sum(scores) / self._most
        self._for.bet(won, held)
        self._against.bet(held - won, held)

    @property
    def answer(self) -> Answer:
        if self._for.evidence >= 1:
            return "stronger"
        return "not stronger" if self._against.evidence >= 1 else "undecided"

    @property
    def conclusion(self) -> Conclusion:
        asked = self._question
        evidence = self._for.evidence, self._against.evidence
        return Conclusion(asked.low, asked.high, asked.alpha, asked.beta, self.answer, *evidence)


class _Gambler:
    def __init__(self, fair: float, gap: float, error: float) -> None:
        self.evidence = 0.0
        self._fair, self._gap, self._goal = fair, gap, -math.log(error)
        # Sums over the groups so far, beginning with one imagined group of the widest scatter.
        self._held, self._gains, self._squares = 1.0, 0.0, 0.25

    def bet(self, won: float, held: float) -> None:
        # The stake may depend on earlier groups alone.
        edge = max(self._gap * self._held, self._gains - math.sqrt(self._squares))
        stake = min(edge / self._squares, _MOST_AT_STAKE / self._fair)
        gain = won - self._fair * held
        self.evidence += math.log1p(stake * gain) / self._goal
        self._held += held
        self._gains += gain
        self._squares += gain**2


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
    """Whether the chances that an evaluator gives come true."""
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
