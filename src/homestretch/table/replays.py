"""A game laid out position by position, from a table or from an uploaded record."""

import hashlib
import json
from dataclasses import dataclass
from sys import getsizeof
from typing import Any

from homestretch import games
from homestretch.core.errors import Invalid, Untimely
from homestretch.core.game import Game
from homestretch.core.state import State
from homestretch.core.text import printable
from homestretch.games.bots import can_sit
from homestretch.records.record import Record, colours, compose, options_of, steps
from homestretch.records.variations import all_within
from homestretch.table import faces
from homestretch.table import record as export
from homestretch.table.seating import NAME_LENGTH
from homestretch.table.state import Seat, Table

_ABOUT_THE_PLAYERS = ("Date", "Colours", "Bots", "Seat")
_STRANGER = "unknown"
"""Holds the people's seats in an uploaded game. No player has this id."""
_POSITION_BYTES = 700
"""As measured for Octiles. Ludo takes a third of that."""
_MOVE_BYTES = 250
"""For a move of a variation, which may be a whole one."""


@dataclass(frozen=True)
class Replay:
    id: str
    record: Record
    states: tuple[State, ...]
    """The first position, and that after each move."""
    seats: tuple[Seat, ...]
    at_table: bool
    sealed: bool
    """Whether it may only be looked at, being under way with no hints."""
    line: str
    """Names these very moves under these rules, whoever played them and wherever."""
    size: int
    """About how many bytes of memory it takes."""

    @property
    def game(self) -> Game[Any]:
        return games.find(self.record.start.game)

    @property
    def colours(self) -> list[str]:
        return [seat.colour for seat in self.seats]

    @property
    def is_played_out(self) -> bool:
        """Whether it is a table's game that has a result."""
        return self.at_table and bool(self.record.outcome and self.record.outcome.places)

    def unsealed(self) -> "Replay":
        if self.sealed:
            raise export.sealed()
        return self

    def cut_to(self, moves: int | None) -> "Replay":
        """The game as it stood after so many moves. Nothing in it vouches for the dice."""
        record = self.record
        if moves is None or moves == len(record.moves):
            return self
        if moves > len(record.moves):
            raise Invalid("no-such-move", "This game has {count} moves.", count=len(record.moves))
        tags = {
            name: text for name, text in record.tags.items() if name.startswith(_ABOUT_THE_PLAYERS)
        }
        # These tags do not say at which move the help came.
        tags |= export.help_in(record.tags) if moves else {}
        tags |= export.authors_up_to(record, moves)
        cut = compose(self.game, options_of(record), record.moves[:moves], None, tags)
        return lay_out(self.id, cut, self.seats, at_table=self.at_table, sealed=self.sealed)

    def along(self, line: str) -> "Replay":
        """As a reader saw it, who may be behind a table that has played on since."""
        earlier = self.cut_to(min(int(line.partition("-")[0]), len(self.record.moves)))
        if earlier.line != line:
            raise Untimely("stale", "The game has moved on since you last saw it.")
        return earlier


def of_table(table: Table) -> Replay:
    sealed = export.is_sealed(table)
    return lay_out(table.id, export.so_far(table), table.seats, at_table=True, sealed=sealed)


def of_upload(name: str, text: str) -> Replay:
    # Whatever its length: an earlier version stored more than the reader takes by default.
    (record,) = Record.parse_all(text, longest=len(text))
    return lay_out(name, record, seats_of(record), at_table=False)


def lay_out(
    name: str, record: Record, seats: tuple[Seat, ...], *, at_table: bool, sealed: bool = False
) -> Replay:
    game, options = games.find(record.start.game), options_of(record)
    states = (*(state for state, _ in steps(record)), record.final)
    rules = {**options, **game.settle(options), "preset": None}
    played = json.dumps([game.name, rules, [str(move) for move in record.moves]], sort_keys=True)
    line = f"{len(record.moves)}-{hashlib.sha256(played.encode()).hexdigest()[:32]}"
    branches = list(all_within(record.variations))
    pairs = [*record.tags.items(), *record.comments, *record.marks]
    pairs += (pair for each in branches for pair in (*each.comments, *each.marks))
    size = sum(getsizeof(pair) + sum(map(getsizeof, pair)) for pair in pairs)
    size += _POSITION_BYTES * len(states) + _MOVE_BYTES * sum(len(each.moves) for each in branches)
    return Replay(name, record, states, seats, at_table, sealed, line, size)


def seats_of(record: Record) -> tuple[Seat, ...]:
    """As far as the tags make sense: they are anyone's text."""
    start, tags = record.start, record.tags
    game = games.find(start.game)
    bots = dict(enumerate(tags.get("Bots", "").lower().split()))
    seats = []
    for seat, colour in enumerate(colours(record)):
        name = printable(tags.get(f"Seat{seat}", "").strip()[: 2 * NAME_LENGTH])
        bot = bots[seat] if can_sit(bots.get(seat), game) else None
        # A record calls a nameless player by their colour, in English.
        name = "" if name == colour.title() else name
        seats.append(
            Seat(colour, name, bot, None if bot else _STRANGER, face=faces.of_bot(name, bot))
        )
    return tuple(seats)
