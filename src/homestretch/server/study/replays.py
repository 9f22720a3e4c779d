"""A game laid out position by position, from a table or from an uploaded record."""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Any

from homestretch import games
from homestretch.core.bot import LEVELS
from homestretch.core.game import Game
from homestretch.core.state import State
from homestretch.core.text import printable
from homestretch.records.record import Record, colours, compose, options_of
from homestretch.server import export
from homestretch.server.limits import NAME_LENGTH
from homestretch.server.refusals import Invalid, Untimely
from homestretch.server.seats import Seat
from homestretch.server.table import Table

_ABOUT_THE_PLAYERS = ("Date", "Colours", "Bots", "Seat")


@dataclass(frozen=True)
class Replay:
    id: str
    record: Record
    states: tuple[State, ...]
    """The first position, and that after each move."""
    seats: tuple[Seat, ...]
    at_table: bool
    sealed: bool = False
    """Whether it may only be looked at, being under way with no hints."""

    @property
    def game(self) -> Game[Any]:
        return games.find(self.record.start.game)

    @property
    def colours(self) -> list[str]:
        return [seat.colour for seat in self.seats]

    @cached_property
    def line(self) -> str:
        """Names these very moves under these rules, whoever played them and wherever."""
        options = options_of(self.record)
        rules = {**options, **self.game.settle(options), "preset": None}
        played = [self.game.name, rules, [str(move) for move in self.record.moves]]
        digest = hashlib.sha256(json.dumps(played, sort_keys=True).encode()).hexdigest()
        return f"{len(self.record.moves)}-{digest[:32]}"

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
        cut = compose(self.game, options_of(record), record.moves[:moves], None, tags)
        return replace(self, record=cut, states=self.states[: moves + 1])

    def along(self, line: str | None) -> "Replay":
        """As a reader saw it, who may be behind a table that has played on since."""
        if line is None:
            return self
        earlier = self.cut_to(min(int(line.partition("-")[0]), len(self.record.moves)))
        if earlier.line != line:
            raise Untimely("stale", "The game has moved on since you last saw it.")
        return earlier


def of_table(table: Table) -> Replay:
    record = export.so_far(table)
    return Replay(table.id, record, _states(record), table.seats, True, export.is_sealed(table))


def of_upload(upload_id: str, text: str) -> Replay:
    record = Record.parse(text)
    return Replay(upload_id, record, _states(record), seats_of(record), False)


def seats_of(record: Record) -> tuple[Seat, ...]:
    """As far as the tags make sense: they are anyone's text."""
    start, tags = record.start, record.tags
    known = (*LEVELS, *games.find(start.game).bots)
    bots = dict(enumerate(tags.get("Bots", "").lower().split()))
    seats = []
    for seat, colour in enumerate(colours(record)):
        name = printable(tags.get(f"Seat{seat}", "").strip()[: 2 * NAME_LENGTH])
        bot = bots[seat] if bots.get(seat) in known else None
        # A record calls a nameless player by their colour, in English.
        seats.append(Seat(colour, "" if name == colour.title() else name, bot))
    return tuple(seats)


def _states(record: Record) -> tuple[State, ...]:
    return tuple(
        accumulate(record.moves, lambda state, move: state.play(move), initial=record.start)
    )
