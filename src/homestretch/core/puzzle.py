"""The protocol for a game's puzzles: two-player positions in which the mover can force a win."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol

from homestretch.core.bot import S_contra
from homestretch.core.remarks import Remark
from homestretch.core.state import Move

MOST_TURNS = 3
"""The longest puzzle, in turns of the solver's."""


@dataclass(frozen=True, slots=True)
class Find:
    """A position of a game, from which a single move forces a win in `turns`, and none sooner."""

    options: Mapping[str, Any]
    moves: tuple[str, ...]
    turns: int
    motif: Hashable
    """The same for two finds whose solutions would feel alike."""


@dataclass(frozen=True, slots=True)
class Hint:
    remark: Remark
    at: tuple[float, float] | None = None
    """The point of the game's picture that it is about."""


class Prover(Protocol, Generic[S_contra]):
    def forcing(self, state: S_contra, seat: int, turns: int, /) -> Mapping[Move, int]:
        """The moves after which `seat` can force a win within `turns` further turns of its own.

        Each comes with the fewest that are enough, which is 0 if the move itself wins.
        """

    def finds(self, seed: int, /) -> Sequence[Find]:
        """Those in one game of self-play."""


class Puzzles(Protocol, Generic[S_contra]):
    """What a game's `puzzles` package offers. Only `prover` waits for the compiler."""

    def shipped(self) -> Path:
        """The file of the puzzles that come with the game."""

    def allure(self, state: S_contra, move: Any, /) -> float:
        """How readily a beginner would pick a move, as a weight to set against the others'."""

    def hints(self, state: S_contra, move: Any, /) -> Sequence[Hint]:
        """What points towards a move, the slightest first."""

    def prover(self) -> Prover[S_contra]: ...
