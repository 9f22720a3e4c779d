"""A tournament as it stands: its entrants, and the pairings and results of each round."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

from homestretch import games
from homestretch.club.pairing import Past
from homestretch.club.standings import Result, Standing, standings

SWISS, ROUND_ROBIN = "swiss", "round-robin"
FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 128
MOST_ROUNDS = 200
PAUSE = 30
"""Seconds before a round starts by itself."""


class Entry(StrEnum):
    """These are stored."""

    IN = auto()
    PENDING = auto()
    """Waiting for the organiser to admit them."""
    OUT = auto()
    """They withdrew, or did not come to a game. They may come back."""
    REMOVED = auto()
    """By the organiser, who alone can admit them again."""
    GONE = auto()
    """Erased, or the second entry of two profiles that have become one."""


@dataclass(frozen=True)
class Terms:
    """What is settled when a tournament is made."""

    game: str
    options: Mapping[str, Any]
    system: str
    seats: int
    clock: int | None
    rated: bool
    wait: int
    """Seconds for coming to one's table."""
    approval: bool

    @cached_property
    def teams(self) -> tuple[int, ...]:
        """By seat. A smaller table has the first few."""
        game = games.find(self.game)
        teams: tuple[int, ...] = game.new({**game.shuffled, **self.options}).teams
        return teams

    @property
    def has_teams(self) -> bool:
        return len(set(self.teams)) < self.seats

    @property
    def win(self) -> int:
        """A point for each of the others at a full table."""
        return self.seats - 1

    @property
    def meets_once(self) -> bool:
        return self.system == ROUND_ROBIN and self.seats == 2

    @property
    def tie_breaks(self) -> tuple[str, ...]:
        return ("beaten", "wins") if self.system == ROUND_ROBIN else ("opponents", "beaten", "wins")


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    player: str | None
    name: str
    face: str
    entry: str
    asks_for: int = 0
    """The round that they want to start without the organiser."""


@dataclass(frozen=True, slots=True)
class Pairing:
    round: int
    number: int
    entrants: list[int]
    """By seat. One alone has a bye."""
    at_table: str | None = None
    is_open: bool = False
    """From the start of its round until its table is over."""
    places: list[int] | None = None
    absent: list[int] = field(default_factory=list)
    """The seats whose entrants did not come."""
    ruling: list[int] | None = None
    """The organiser's places, which stand over the table's. With none in it, nobody scores."""

    @property
    def is_decided(self) -> bool:
        return not self.is_open or self.ruling is not None


@dataclass(frozen=True)
class Tournament:
    """A value. The functions in `entries` and `rounds` return changed copies."""

    id: str
    code: str | None
    name: str
    organiser: str | None
    terms: Terms
    rounds: int | None
    """The most that there will be."""
    automatic: bool
    created_at: float
    since: float
    """When the round started, or else when it ended or the organiser last did anything."""
    round: int = 0
    """How many have started."""
    is_over: bool = False
    organiser_is_banned: bool = False
    version: int = 0
    entrants: Mapping[int, Entrant] = field(default_factory=dict)
    pairings: tuple[Pairing, ...] = ()

    @cached_property
    def playing(self) -> list[int]:
        return [each.number for each in self.entrants.values() if each.entry == Entry.IN]

    @cached_property
    def started(self) -> list[Pairing]:
        return [each for each in self.pairings if each.round <= self.round]

    @cached_property
    def draft(self) -> list[Pairing]:
        """The next round, if it has been paired."""
        return [each for each in self.pairings if each.round > self.round]

    @cached_property
    def open(self) -> list[Pairing]:
        return [each for each in self.pairings if each.is_open]

    @cached_property
    def is_between_rounds(self) -> bool:
        return not self.is_over and all(each.is_decided for each in self.open)

    @property
    def is_unattended(self) -> bool:
        """Its organiser is erased or banned, so nothing waits for them."""
        return self.organiser is None or self.organiser_is_banned

    @property
    def fewest(self) -> int:
        """Entrants for the next round."""
        if self.terms.has_teams:
            return self.terms.seats
        return 2 if self.round else FEWEST_ENTRANTS

    @cached_property
    def has_enough(self) -> bool:
        return len(self.playing) >= self.fewest

    @cached_property
    def ranked(self) -> list[int]:
        """Those who are in it, or ever were paired."""
        return sorted({*self.playing, *(n for each in self.started for n in each.entrants)})

    @cached_property
    def past(self) -> Past:
        return Past((tuple(each.entrants) for each in self.started), self.terms.seats)

    @cached_property
    def unmet(self) -> list[tuple[int, int]]:
        """The meetings that a round robin still needs. In pairs, whoever has left loses theirs."""
        pairs = self.past.unmet(self.ranked if self.terms.meets_once else self.playing)
        playing = set(self.playing)
        return [pair for pair in pairs if not playing.isdisjoint(pair)]

    @cached_property
    def last_round(self) -> int:
        """As far as can be told. A round robin of threes or fours may need more."""
        count, seats = max(len(self.ranked), FEWEST_ENTRANTS), self.terms.seats
        if self.is_over:
            return self.round
        if self.terms.system == SWISS:
            return self.rounds or math.ceil(math.log2(count))
        left = math.ceil(len(self.unmet) / (count * (seats - 1) // 2))
        return min(self.round + left, self.rounds or MOST_ROUNDS)

    @property
    def starts_at(self) -> float | None:
        """When the next round starts by itself. The first is the organiser's to start."""
        is_due = self.automatic and self.round and self.is_between_rounds and self.has_enough
        return self.since + PAUSE if is_due else None

    @property
    def awaits_organiser(self) -> bool:
        """A round has ended, and the next needs only to be started."""
        is_theirs = self.round > 0 and not (self.automatic or self.is_unattended)
        return is_theirs and self.is_between_rounds and self.has_enough

    @cached_property
    def standings(self) -> list[Standing]:
        results = [result for each in self.started if (result := self.result(each))]
        return standings(self.ranked, results, self.terms.win, self.terms.tie_breaks)

    def result(self, pairing: Pairing) -> Result | None:
        """None where nobody has scored."""
        size = len(pairing.entrants)
        if size == 1:
            return Result(pairing.entrants, [1], [0]) if self.terms.system == SWISS else None
        places = pairing.places if pairing.ruling is None else pairing.ruling
        absent = pairing.absent if pairing.ruling is None else []
        return Result(pairing.entrants, places, self.terms.teams[:size], absent) if places else None

    def entrant_of(self, player: str) -> Entrant | None:
        theirs = (each for each in self.entrants.values() if each.player == player)
        return next((each for each in theirs if each.entry != Entry.GONE), None)

    def seat_of(self, player: str) -> tuple[str, int] | None:
        """The table where they have a game to play, and their seat there."""
        theirs = [
            (self.entrants[each].entry == Entry.GONE, pairing.at_table, seat)
            for pairing in self.open
            for seat, each in enumerate(pairing.entrants)
            if self.entrants[each].player == player
            if pairing.at_table and seat not in pairing.absent
        ]
        # Two profiles that have become one may have two. That of the entry which goes on is first.
        return min(theirs)[1:] if theirs else None

    def has_bye(self, player: str) -> bool:
        """In the round that is being played."""
        entrant = self.entrant_of(player)
        groups = (each.entrants for each in self.started if each.round == self.round)
        return entrant is not None and bool(self.open) and [entrant.number] in groups
