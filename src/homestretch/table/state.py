"""A table as it stands, which is its set-up, its seats, and its log added up."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from homestretch import games
from homestretch.core import dice
from homestretch.core.game import Game
from homestretch.core.outcome import Outcome
from homestretch.core.state import State
from homestretch.table.line import By, Line

STAND_IN = "medium"
"""The bot that plays for someone who has left or run out of time."""
ERASED = "erased-"
"""How the id begins that takes the place of an erased player's."""
REMATCH, INVITATION, TOURNAMENT = "rematch", "invitation", "tournament"


class Kind(StrEnum):
    """Of a command or an event. These are stored, so they never change their meaning."""

    SIT = auto()
    STAND = auto()
    SEED = auto()
    START = auto()
    ROLL = auto()
    MOVE = auto()
    RESIGN = auto()
    LEAVE = auto()
    RETURN = auto()
    REPLACE = auto()
    LINK = auto()
    CLAIM = auto()
    OFFER = auto()
    AGREE = auto()
    DECLINE = auto()
    UNDO = auto()
    DRAW = auto()
    ABANDON = auto()
    REMATCH = auto()
    HINT = auto()
    RENAME = auto()
    REMOVE = auto()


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
    restored: bool = False
    """Whether it came back unfinished from a backup, after which its secret may have been shown."""
    games_before: int = 0
    """In a rematch, how many games with a result led up to it."""
    origin: str | None = None
    """`REMATCH`, `INVITATION` or `TOURNAMENT`, where it began with seats held for its players."""
    ignored: int = 0
    """In a rematch, how many in a row led up to it to which someone never came."""
    rated: bool = False
    """Whether it is played by the rules of a rated table. `Table.is_rated` says if it counts."""
    tournament: str | None = None
    earlier_tags: Mapping[str, str] | None = None
    """What the record of `earlier_moves` said about help with them."""

    @property
    def is_strict(self) -> bool:
        """Whether those who stop playing take last place."""
        return self.rated or self.tournament is not None


@dataclass(frozen=True, slots=True)
class Seat:
    """Who holds a seat. This lives outside the log, so that a name can be erased."""

    colour: str
    name: str = ""
    bot: str | None = None
    owner: str | None = None
    key: str | None = field(default=None, repr=False)
    """The hash of a one-time link to this seat."""
    earlier: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The players from whom the maker's links took it, the first one first, with their names."""
    face: str = ""
    """With none, `faces.shown` gives one."""
    wins: Mapping[str, int] = field(default_factory=dict, hash=False)
    """In the games that led up to a rematch, by `holder`: a newcomer inherits none."""

    @property
    def is_open(self) -> bool:
        return self.bot is None and self.owner is None

    @property
    def holder(self) -> str:
        return self.owner or self.bot or ""

    @property
    def title(self) -> str:
        return self.name or self.colour.title()


class Presence(NamedTuple):
    """Who is at a table. Whoever runs the table knows that, and the log does not."""

    here: Collection[str] = ()
    gone: Mapping[str, float] = {}
    """Those who came before the game began and have left again, and when."""


NOBODY = Presence()


class Event(NamedTuple):
    """One entry of the log."""

    index: int  # type: ignore[assignment]
    id: str
    kind: Kind
    seat: int | None
    player: str | None
    """None where the table acted: for a bot, for the clock, or to start the game."""
    at: float
    data: Mapping[str, Any]


@dataclass(slots=True)
class Recalled:
    """As much of a recent event as it takes to tell of it."""

    kind: Kind
    seat: int | None
    line: Line | None
    """After the event."""
    phrases: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Offer:
    kind: Kind
    seat: int
    player: str | None
    index: int
    data: Mapping[str, Any]
    """The data of the event that is offered."""
    agreed: frozenset[int]


class Handover(NamedTuple):
    seat: int
    moves: int
    """How many had been made."""
    how: str
    at: float


@dataclass
class Table:
    """A value: `log.apply` returns a changed copy, and nothing changes one in place."""

    setup: Setup
    maker: str
    seats: tuple[Seat, ...]
    due_at: float | None = None
    """When the table is to act by itself: at once for a bot, else when the clock runs out."""
    removed: frozenset[str] = frozenset()
    """The players whom the maker has put out. Like the seats, this lives outside the log."""

    # All the rest follows from the log.
    status: Status = Status.WAITING
    index: int = 0
    """How many events there are, and so the index of the next."""
    line_index: int = 0
    """The index just after the position last changed."""
    aside_index: int = 0
    """The index just after the last event that changed more than the position and the turn."""
    hint_index: int = 0
    """The index just after the last hint."""
    top_hints: frozenset[tuple[State, str]] = frozenset()
    """The move that each hint put first, with its position, which an undo may bring back."""
    recent: tuple[Recalled, ...] = ()

    came: frozenset[str] = frozenset()
    """The players who have done anything here."""
    seeds: Mapping[str, str] = field(default_factory=dict)
    """Each player's latest."""
    other_seeds: tuple[str, ...] = ()
    """The latest few of all that were added, by those who have given up their seats too."""
    fair: dice.Dice | None = None
    shuffles: Mapping[str, list[int]] = field(default_factory=dict)
    rolls_shown: int = 0
    """The most rolls that have stood at any time."""
    foreseen: bool = False
    """Whether a seat went to another device while rolls that had been shown were still to come."""

    line: Line | None = None
    turn: int | None = None
    finishers: tuple[int, ...] = ()
    voters: tuple[int, ...] = ()
    """The seats at which a person is still playing."""
    shown_at: float = 0.0
    """When the move fell due, once pages had shown the last. Before the game, the last event."""
    outcome: Outcome | None = None
    rematch: str | None = None
    undone: bool = False
    hinted: frozenset[int] = frozenset()
    """The seats that have had a hint."""

    away: frozenset[int] = frozenset()
    """The seats that a bot is keeping for their owners."""
    missed: frozenset[int] = frozenset()
    """The seats whose clock has run out since their owners last played."""
    timeouts: tuple[int, ...] = ()
    """A seat for each turn in which its clock has run out."""
    resigned: tuple[int, ...] = ()
    forfeited: tuple[int, ...] = ()
    """Those of them that did not choose to, but were too slow at a rated table."""
    absent: tuple[int, ...] = ()
    """The seats without whose entrants a tournament's game began."""
    lent: frozenset[int] = frozenset()
    """The seats whose latest link was made by the maker, for someone else."""
    handovers: tuple[Handover, ...] = ()
    held_since: Mapping[int, int] = field(default_factory=dict)
    """For each seat that has changed hands, the index before which it was someone else's."""
    renamed: tuple[int, ...] = ()
    """A seat for each time that its present holder has changed their name or face."""

    offer: Offer | None = None
    spent_offers: tuple[tuple[str | None, Kind], ...] = ()
    """Since each player last moved: an offer withdrawn counts once, and one declined twice."""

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
    def state(self) -> State:
        """The position; before the game, one with the right board and teams but no shuffle."""
        return self.line.state if self.line else self.unshuffled_start()

    @property
    def bot_in_turn(self) -> str | None:
        return None if self.turn is None else self.bot_for(self.turn)

    @property
    def only_bots_left(self) -> bool:
        return self.line is not None and (self.outcome is not None or not self.voters)

    @property
    def is_rated(self) -> bool:
        """A game that has come back from a backup may have been played out and studied already."""
        return self.setup.rated and not self.setup.restored

    @property
    def is_timing_out(self) -> bool:
        """Whether the clock has run out in this turn already."""
        return self.line is not None and (self.line.by, self.line.seat) == (By.CLOCK, self.turn)

    @property
    def allows_hints(self) -> bool:
        """Unless the maker said, only while everyone plays from one device."""
        if self.setup.rated:
            return False
        if self.setup.hints is not None:
            return self.setup.hints
        return len(self.owners) <= 1 and not any(seat.is_open for seat in self.seats)

    @property
    def foreseeable(self) -> str | None:
        """Why someone may have known rolls beforehand, if they may."""
        if self.setup.restored and self.game.has_dice:
            return "restored"
        return "undo" if self.foreseen else None

    @property
    def first_roll(self) -> int:
        """The number of the first roll that is made at this table."""
        return 1 + (self.line.cut_to(len(self.setup.earlier_moves or ())).rolls if self.line else 0)

    @property
    def owners(self) -> list[str]:
        """The players with a seat, each once, in the order of the seats."""
        return list(dict.fromkeys([seat.owner for seat in self.seats if seat.owner]))

    @property
    def people(self) -> set[str]:
        """All who have a part in the table. Everyone else is shown the same as each other."""
        return {self.maker, *self.owners, *(each for s in self.seats for each in s.earlier)}

    @property
    def asked(self) -> list[int]:
        """The seats that have yet to answer an offer, a rematch or an invitation."""
        if self.offer:
            return [seat for seat in self.voters if seat not in self.offer.agreed]
        if self.status is not Status.WAITING or not self.setup.origin:
            return []
        answered = {None, *self.seeds, *[self.maker] * (self.setup.origin == INVITATION)}
        return [number for number, seat in enumerate(self.seats) if seat.owner not in answered]

    @property
    def invited(self) -> list[int]:
        """The seats that are held for someone who has not yet said yes."""
        is_open = self.status is Status.WAITING and self.setup.origin == INVITATION
        return self.asked if is_open else []

    @property
    def wins(self) -> list[int]:
        """Of each seat's holder, in this game and those of which it is a rematch."""
        winners = self.outcome.winners if self.outcome else ()
        return [seat.wins.get(seat.holder, 0) + (n in winners) for n, seat in enumerate(self.seats)]

    @property
    def games_played(self) -> int:
        """How many of those have a result."""
        return self.setup.games_before + bool(self.outcome and self.outcome.places)

    def is_shielded(self, player: str) -> bool:
        """From what spectators say. So is a maker with no seat, whose screen may be the board."""
        return self.status is Status.PLAYING and player in self.people

    def bot_for(self, seat: int) -> str | None:
        return STAND_IN if seat in self.away or seat in self.resigned else self.seats[seat].bot

    def seats_of(self, player: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.owner == player]

    def unshuffled_start(self) -> State:
        state: State = self.game.begin({**self.game.shuffled, **self.setup.options})
        return state
