"""The protocols for a game as numbers: one position in plain Python, or many in compiled code."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol

from homestretch.core.bot import S_contra
from homestretch.core.state import Move, State

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

ASKED = -1
"""In place of a bot's number: a seat whose moves come from the caller."""
ANY_SEAT = -1
DEAL = -1
"""In place of an action: begin a new game."""

PLAYING, OVER, CUT_OFF = range(3)


class Field(NamedTuple):
    """A part of an observation. Its numbers run from 0 to `most`."""

    start: int
    shape: tuple[int, ...]
    most: int

    @property
    def stop(self) -> int:
        return self.start + math.prod(self.shape)

    def of(self, observations: NDArray[np.int8]) -> NDArray[np.int8]:
        """A view of this part, in its own shape."""
        return observations[..., self.start : self.stop].reshape(
            observations.shape[:-1] + self.shape
        )


def lay_out(most: Mapping[str, int], **shapes: tuple[int, ...]) -> dict[str, Field]:
    """Fields end to end. Those that `most` leaves out hold only 0 and 1."""
    fields, start = {}, 0
    for name, shape in shapes.items():
        fields[name] = Field(start, shape, most.get(name, 1))
        start = fields[name].stop
    return fields


class Plan(NamedTuple):
    """What is the same for every game of a batch."""

    bots: NDArray[np.int64]
    """By the learner's seat and any seat: the index of its bot in `BOTS`, or `ASKED`."""
    seat: int
    """The learner's, or `ANY_SEAT`."""
    turn_limit: int
    fewest: int
    """The caller is asked only where there are at least so many legal moves."""
    self_play: bool
    """Otherwise a game is over as soon as the learner's place is settled."""


class BatchRows(NamedTuple):
    """What every kind of game keeps of a batch, a row for each game."""

    generators: NDArray[np.int64]
    seats: NDArray[np.int64]
    """The seat last asked, from whose side the game is observed."""
    turns: NDArray[np.int64]
    stages: NDArray[np.int8]
    """`PLAYING`, `OVER`, or `CUT_OFF` at the turn limit."""
    places: NDArray[np.int8]
    """By seat, once a game is `OVER`. Seats that were still racing share the last place."""
    counts: NDArray[np.int64]
    legal: NDArray[np.int16]
    """The legal actions, as many as `counts` says, while a game is `PLAYING`."""


Ledger = BatchRows
"""Its name in the environments that the first release pickled."""


class Batch(Protocol):
    """The positions of many games. It can be copied and pickled."""

    BOTS: Sequence[str]
    MOST_LEGAL: int

    def step(
        self,
        plan: Plan,
        rows: BatchRows,
        actions: NDArray[np.int64],
        observations: NDArray[np.int8],
    ) -> None:
        """In each game, `DEAL`, or play a legal action if it is `PLAYING`; go on until the caller
        is to be asked; and write what is then seen into its row of zeros."""

    def state(self, game: int) -> State:
        """One game's position, as the plain rules have it."""


class Encoding(Protocol, Generic[S_contra]):
    """What a game's `encoding` package offers. Only `batch` loads Numba."""

    ACTIONS: int
    """How many there are. The last is the pass, even in a game that has no such move."""
    FIELDS: Mapping[str, Field]

    def actions(self, state: S_contra, /) -> dict[int, Move]:
        """The moves that the player in turn can choose from, by number."""

    def observe(self, state: S_contra, seat: int, /) -> NDArray[np.int8]:
        """All that the rest of the game depends on, the options aside, from a seat's side."""

    def batch(self, first: S_contra, games: int, shuffle: bool, /) -> Batch:
        """Room for games that begin as `first` does, or so but for a new shuffle each time."""
