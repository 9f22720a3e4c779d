"""The protocols for a game's compiled side: its analyst, its speed and its training."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar, runtime_checkable

from homestretch.core.bot import Budget, Chooser, S_contra
from homestretch.core.state import Move

T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Chances:
    wins: tuple[float, ...]
    """Each seat's chance of winning. Team-mates have the same."""
    places: tuple[tuple[float, ...], ...] | None = None
    """For each seat, its chance of each place, in a game that is played for every place."""


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: Move
    worth: float
    """From 0 to 1: what the mover plays for. Comparable between the moves of one position."""
    chances: Chances
    replies: tuple[Move, ...] = ()
    """What the search expects to follow, as far as it is known."""


class Analyst(Protocol, Generic[S_contra]):
    def chances(self, state: S_contra) -> Chances:
        """The evaluator's view of any position, with no search."""

    def value_moves(self, state: S_contra, budget: Budget) -> Sequence[MoveValue]:
        """Every legal move of a position where a player chooses, the best first."""


@runtime_checkable
class LineAnalyst(Protocol, Generic[S_contra]):
    """An analyst whose search has a main line for each move. One over dice has none."""

    def value_lines(self, state: S_contra, budget: Budget) -> Sequence[MoveValue]:
        """`value_moves` with `replies`, which may take a quarter of the budget on top."""


@dataclass(frozen=True, slots=True)
class Figure:
    """One measurement."""

    name: str
    value: float
    unit: str


class Spread(Protocol):
    def __call__(self, play: Callable[[Sequence[T]], R], games: Sequence[T], /) -> list[R]:
        """Cut the games into pieces, and `play` each, perhaps elsewhere. The order is kept."""


def in_one_piece(play: Callable[[Sequence[T]], R], games: Sequence[T], /) -> list[R]:
    return [play(games)]


@dataclass(frozen=True, slots=True)
class Training:
    folder: Path
    """Holds the checkpoints and, at the end, the weights. A run resumes from what is there."""
    seed: int = 0
    scale: float = 1.0
    """The share to play of the games behind the shipped weights."""
    spread: Spread = in_one_piece
    """Shares out self-play. However it cuts the games, the weights must come out the same."""


Progress = Callable[[int, int, str], None]
"""Told the games played, the games in all, and a short note on how it is going."""


class Engine(Protocol, Generic[S_contra]):
    """What a game's `engine` package offers. Importing one loads Numba, so do it late."""

    def warm_up(self) -> None:
        """Compile, or load from the cache, every kernel that a bot or the analyst needs."""

    def analyst(self, weights: Path | None = None) -> Analyst[S_contra]:
        """An analyst with the shipped weights, or with those that `train` wrote."""

    def chooser(self, name: str, weights: Path | None = None) -> Chooser[S_contra]:
        """One of the bots that the game lists as compiled. It serves a single game or many."""

    def bench(self, seconds: float) -> Sequence[Figure]:
        """Speed on one core, giving each figure about this long."""

    def calibration(self, games: int, seed: int) -> Sequence[tuple[float, bool]]:
        """From fresh self-play: a seat's chance of winning as judged, and whether it won."""

    def train(self, training: Training, progress: Progress) -> Path:
        """Learn weights by self-play, and return their file."""
