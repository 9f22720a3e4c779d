"""Rolls and moves, and how they are written."""

import re
from dataclasses import dataclass
from functools import cache

from homestretch.core.errors import NotationError, quoted
from homestretch.ludo.board import HOME


@dataclass(frozen=True, slots=True)
class Roll:
    pips: int

    def __str__(self) -> str:
        return f"d{self.pips}"


@dataclass(frozen=True, slots=True)
class Advance:
    """A token's move, as its progress before and after."""

    start: int
    end: int

    def __str__(self) -> str:
        return f"{self.start}-{self.end}"


ROLLS = tuple(Roll(pips) for pips in range(1, 7))

advance_of = cache(Advance)
"""A game repeats few moves many times, and can keep one object for each."""

_MOVE = re.compile(r"d([1-6])|([0-9]{1,2})-([0-9]{1,2})")


def parse(text: str) -> Roll | Advance:
    match = _MOVE.fullmatch(text.strip().lower())
    if match and match[1]:
        return ROLLS[int(match[1]) - 1]
    if match and max(int(match[2]), int(match[3])) <= HOME:
        return advance_of(int(match[2]), int(match[3]))
    raise NotationError(
        f"{quoted(text)} is not a Ludo move: write a roll, d1 to d6, or a token's progress"
        f" before and after, from 0 to {HOME}, such as 12-17"
    )
