"""A test of one bot against another that may be looked at after every group.

It tests by betting. One gambler bets, at odds that are fair if the first bot leads by `low`, that
it does better; another, at odds fair for `high`, that it does worse. A fair gambler multiplies
their money by 20 with a chance of at most 1 in 20, however long they play (Ville's inequality). So
the error rates hold for any seats, draws or shared luck, with no normal approximation. The stakes
are those of Wald's test, raised when the lead is plainly larger than the test allows for.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from homestretch.core.errors import OptionError
from homestretch.lab.stats.ratings import expected

Answer = Literal["stronger", "not stronger", "undecided"]

_MOST_AT_STAKE = 0.75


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
