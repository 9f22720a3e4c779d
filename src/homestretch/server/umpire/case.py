"""A request in its setting, and the checks that many rulings share."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from homestretch.server.actions import Request
from homestretch.server.line import Line
from homestretch.server.refusals import Forbidden, Invalid, Untimely
from homestretch.server.table import Status, Table

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Case:
    table: Table
    player: str
    request: Request
    connected: Mapping[str, float]
    """Who is at the table, and since when."""
    now: float

    def given(self, field: str, value: T | None) -> T:
        if value is None:
            raise Invalid("bad-action", "That action needs its {field}.", field=field)
        return value

    def only_when(self, *allowed: Status) -> None:
        if (status := self.table.status) in allowed:
            return
        if status is Status.WAITING:
            raise Untimely("not-started", "The game has not started yet.")
        if status is Status.PLAYING:
            raise Untimely("under-way", "The game is already under way.")
        raise Untimely("game-over", "The game is over.")

    def line(self) -> Line:
        """The game, which must be under way."""
        self.only_when(Status.PLAYING)
        assert self.table.line is not None
        return self.table.line

    def has_seen(self, index: int) -> None:
        """The sender must have known of the first `index` actions."""
        seen = self.given("index", self.request.index)
        if not index <= seen <= self.table.index:
            raise Untimely("stale", "The game has moved on since you last saw it.")

    def seat(self) -> int:
        seat = self.given("seat", self.request.seat)
        if not 0 <= seat < len(self.table.seats):
            raise Invalid(
                "no-such-seat", "The seats are 0 to {last}.", last=len(self.table.seats) - 1
            )
        return seat

    def own_seat(self) -> int:
        seat = self.seat()
        if self.table.seats[seat].owner != self.player:
            raise Forbidden("not-your-seat", "That seat is not yours.")
        return seat

    def own_seats(self) -> list[int]:
        if not (seats := self.table.seats_of(self.player)):
            raise Forbidden("not-seated", "You have no seat at this table.")
        return seats

    def only_the_maker(self) -> None:
        if self.player != self.table.maker:
            raise Forbidden("not-the-maker", "Only whoever made this table can do that.")
