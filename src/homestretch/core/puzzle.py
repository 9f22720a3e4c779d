"""The protocols for a game's puzzles: forced wins between two, or with dice, best moves."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from homestretch.core.bot import S_contra
from homestretch.core.remarks import Remark
from homestretch.core.state import Move, State

S = TypeVar("S", bound=State)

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
class Candidate(Generic[S]):
    """A roll that leaves a choice, and the engine's first impression of each move."""

    before: S
    roll: Move
    chances: Mapping[Move, float]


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


class Roller(Protocol, Generic[S]):
    def results(self, state: S, games: int, seed: int, /) -> Mapping[Move, Sequence[float]]:
        """For each legal move, a number for each game played out. Its mean is the chance to win.

        Games with the same index had the same dice, so their differences vary far less.
        """

    def candidates(self, seed: int, /) -> Sequence[Candidate[S]]:
        """Those in one game of self-play."""


class Puzzles(Protocol, Generic[S_contra]):
    """What every `puzzles` package offers. Only `prover` and `roller` wait for the compiler."""

    def shipped(self) -> Path:
        """The file of the puzzles that come with the game.

        Any in a `retired.jsonl` beside it are no longer offered, but their links still work.
        """

    def beginner(self, state: S_contra, /) -> Mapping[Move, float]:
        """How readily a beginner would pick each legal move, as a weight."""

    def hints(self, state: S_contra, move: Any, /) -> Sequence[Hint]:
        """What points towards a move, the slightest first."""


class ForcedWins(Puzzles[S_contra], Protocol):
    """The puzzles of a game without dice."""

    def allure(self, state: S_contra, move: Any, /) -> float:
        """How plain a move is to see. Of equally good replies, the plainest is played."""

    def is_given_away(self, state: S_contra, move: Any, /) -> bool:
        """Whether the board's own help leads to this move, with nothing to work out."""

    def prover(self) -> Prover[S_contra]: ...


class BestMoves(Puzzles[S], Protocol):
    """The puzzles of a game with dice."""

    def natural(self, state: S, /) -> Mapping[Move, Remark]:
        """What many would play at a glance, the likeliest first, and what to say if it is wrong."""

    def roller(self) -> Roller[S]: ...
