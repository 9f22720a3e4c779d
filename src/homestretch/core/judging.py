"""How a game wants its moves judged."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic

from homestretch.core.bot import S_contra
from homestretch.core.remarks import Remark


@dataclass(frozen=True, slots=True)
class ReviewThresholds(Generic[S_contra]):
    work: Callable[[S_contra], int]
    """The analyst's work for one choice, such that a usual game takes a few seconds."""
    slip: float
    mistake: float
    blunder: float
    """The least chance that a move of each grade gives away."""
    reasons: Callable[[S_contra, Any, Any], Iterable[Remark]]
    """What is plainly true of a move played and not of a better one, or the other way round.

    The weightiest come first. They follow from the rules alone, and none is a guess.
    """
