"""A table as it stands, which is its set-up, its seats, and its log added up."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from homestretch import games
from homestretch.core import dice
from homestretch.core.game import Game
from homestretch.core.outcome import Outcome
from homestretch.core.state import Move, State
from homestretch.server.actions import Action, Kind
from homestretch.server.line import Line
from homestretch.server.seats import Seat

STAND_IN = "medium"
"""The bot that plays for someone who has left or run out of time."""


class Status(StrEnum):
    WAITING = auto()
    PLAYING = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Setup:
    """What is settled when a table is made."""

    id: str
    game: str
    options: Mapping[str, Any]
    secret: str = field(repr=False)
    clock: int | None
    """Seconds for each roll or move."""
    listed: bool
    earlier_moves: list[str] | None
    """In a game continued from a record, the moves played there."""
    created_at: float
    hints: bool | None = None
    """None leaves it to `Table.allows_hints`."""


@dataclass(frozen=True, slots=True)
class Offer:
    kind: Kind
    seat: int
    index: int
    data: Mapping[str, Any]
    """The data of the action that is offered."""
    agreed: frozenset[int]


@dataclass(frozen=True, slots=True)
class Event:
    """An action with the positions on either side of it."""

    action: Action
    before: State | None
    move: Move | None
    after: State | None


@dataclass(frozen=True, slots=True)
class Table:
    setup: Setup
    maker: str
    seats: tuple[Seat, ...]
    due_at: float | None = None
    """When the server is to act: at once for a bot, else when the clock runs out."""

    # All the rest follows from the log.
    index: int = 0
    """How many actions there are, and so the index of the next."""
    seeds: Mapping[str, str] = field(default_factory=dict)
    """By player, as they are added."""
    fair: dice.Dice | None = None
    shuffles: Mapping[str, list[int]] = field(default_factory=dict)
    line: Line | None = None
    line_index: int = 0
    """The index just after the position last changed."""
    shown_at: float = 0.0
    """When clients will have finished animating the moves so far."""
    away: frozenset[int] = frozenset()
    """The seats that a bot is keeping for their owners."""
    left: frozenset[int] = frozenset()
    """Those of them whose owners chose that."""
    resigned: tuple[int, ...] = ()
    lent: frozenset[int] = frozenset()
    """The seats whose latest link was made by the maker, for someone else."""
    offer: Offer | None = None
    undone: bool = False
    hinted: frozenset[int] = frozenset()
    """The seats that have had a hint."""
    hint_index: int = 0
    """The index just after the last hint."""
    outcome: Outcome | None = None
    rematch: str | None = None
    recent: tuple[Event, ...] = ()

    @property
    def id(self) -> str:
        return self.setup.id

    @property
    def game(self) -> Game[Any]:
        return games.GAMES[self.setup.game]

    @property
    def commitment(self) -> str:
        return dice.commitment(self.setup.secret)

    @property
    def status(self) -> Status:
        if self.outcome is not None:
            return Status.OVER
        return Status.WAITING if self.line is None else Status.PLAYING

    @property
    def turn(self) -> int | None:
        return self.line.state.turn if self.line and self.outcome is None else None

    @property
    def bot_in_turn(self) -> str | None:
        return None if self.turn is None else self.bot_for(self.turn)

    @property
    def only_bots_left(self) -> bool:
        if self.line is None:
            return False
        if self.outcome is not None:
            return True
        finishers = self.game.finishers(self.line.state)
        return all(self.bot_for(seat) or seat in finishers for seat in range(len(self.seats)))

    @property
    def allows_hints(self) -> bool:
        """Unless the maker said, only while everyone plays from one device."""
        if self.setup.hints is not None:
            return self.setup.hints
        return len(self.owners) <= 1 and not any(seat.is_open for seat in self.seats)

    @property
    def gone(self) -> frozenset[int]:
        """The seats whose owners have given up their say."""
        return self.left.union(self.resigned)

    @property
    def owners(self) -> list[str]:
        """The players with a seat, each once, in the order of the seats."""
        return list(dict.fromkeys(seat.owner for seat in self.seats if seat.owner))

    def bot_for(self, seat: int) -> str | None:
        return STAND_IN if seat in self.away or seat in self.resigned else self.seats[seat].bot

    def seats_of(self, player: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.owner == player]

    def events_from(self, index: int) -> tuple[Event, ...]:
        """As many of them as are still `recent`."""
        return self.recent[max(0, len(self.recent) - (self.index - index)) :]

    def unshuffled_start(self) -> State:
        """A first position with the right board and teams, even before the shuffle."""
        state: State = self.game.new({**self.game.shuffled, **self.setup.options})
        return state
