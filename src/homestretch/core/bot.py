"""The protocol for a bot, and how much thought it may give a move."""

import math
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

from homestretch.core.errors import OptionError, quoted
from homestretch.core.state import Move, State

S_contra = TypeVar("S_contra", bound=State, contravariant=True)


@dataclass(frozen=True, slots=True)
class Budget:
    """Limits on one move's thought. With neither set, a bot uses its level's own."""

    think: float | None = None
    """Seconds at most, compiling aside."""
    work: int | None = None
    """Positions to look at. Unlike time, the same work gives the same move on every run."""

    @classmethod
    def checked(cls, think: float | None, work: int | None) -> "Budget":
        """From a user's values."""
        if think is not None and not (isinstance(think, int | float) and 0 < think < math.inf):
            raise OptionError(f"think cannot be {quoted(think)}: give seconds, more than 0")
        if work is not None and not (isinstance(work, int) and 0 < work < 2**62):
            raise OptionError(f"work cannot be {quoted(work)}: give a whole number, more than 0")
        return cls(think, work)


class Bot(Protocol):
    def choose(self, state: State) -> Move:
        """One of the position's legal moves."""


class Chooser(Protocol, Generic[S_contra]):
    """One game's half of a bot. It is only asked where there are two or more moves to pick from."""

    def __call__(self, state: S_contra, rng: Random, budget: Budget, /) -> Move: ...


def choose_at_random(state: State, rng: Random, budget: Budget) -> Move:
    return rng.choice(state.legal_moves())
