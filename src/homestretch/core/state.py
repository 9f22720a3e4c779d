"""The protocol for a position in any game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, Self

from homestretch.core.outcome import Places


class Move(Protocol):
    """A hashable value whose `str` is its notation."""

    def __str__(self) -> str: ...


class Capture(NamedTuple):
    seat: int
    progress: int
    """How far the token had come, all of which it loses."""


@dataclass(frozen=True, slots=True)
class MoveFacts:
    """What a move does, for a hand-written bot. The defaults are those of a roll or a pass."""

    captures: tuple[Capture, ...] = ()
    safe: bool = True
    """Whether the rules bar a capture where the piece lands, whoever is near."""
    gain: int = 0
    """Ground towards the finish: Ludo's squares or Octiles' rows. Less than 0 for a retreat."""
    finishes: bool = False
    """Whether the piece gets home."""


class State(Protocol):
    """A position. It never changes, and can be hashed, compared and pickled."""

    @property
    def game(self) -> str:
        """The game's name, as `homestretch.new` takes it."""

    @property
    def players(self) -> int:
        """How many seats there are. Seats count from 0."""

    @property
    def teams(self) -> tuple[int, ...]:
        """Each seat's team, numbered from 0. A seat that plays alone is a team of its own."""

    @property
    def colours(self) -> tuple[str, ...]:
        """Each seat's colour, where the players have picked none."""

    @property
    def turn(self) -> int:
        """The seat to move or to roll; once the game is over, the seat that ended it."""

    @property
    def is_chance(self) -> bool:
        """Whether a die is to be rolled. The legal moves are then equally likely."""

    @property
    def places(self) -> Places | None:
        """Each seat's place, 1 the best, or None while the game goes on."""

    def legal_moves(self) -> Sequence[Move]:
        """The moves in a stable order; none once the game is over."""

    def chance_outcomes(self) -> Mapping[int, Move]:
        """The move that each face of the die is, 1 to 6; empty where no die is to be rolled."""

    def play(self, move: Move | str) -> Self:
        """The position after a move or its notation.

        Raises `IllegalMove` if the rules bar it here, `NotationError` if it is no move at all.
        """

    def facts(self, move: Move | str) -> MoveFacts:
        """What a move or its notation would do. Raises as `play` does."""

    def text(self) -> str:
        """One line, safe in a link, from which `homestretch.position` gives this state again."""


def rotations(teams: tuple[int, ...]) -> list[int]:
    """How many seats on everyone can move, 0 included, with team-mates still team-mates."""
    return [
        step
        for step in range(len(teams))
        if len(set(zip(teams, teams[step:] + teams[:step], strict=True))) == len(set(teams))
    ]
