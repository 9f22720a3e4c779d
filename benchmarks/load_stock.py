"""Filling a database with games, as on a server that has been running for a while.

It is written in the first release's format, which every version opens, so all get the same games.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import islice
from random import Random
from time import time
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from homestretch.server.storage import postgres, sqlite
from homestretch.server.storage.database import is_shared
from homestretch.table import commands, making
from homestretch.table.rulings import Change, Command
from homestretch.table.state import Kind
from homestretch.table.tokens import hashed

_RELEASED_FORMAT = "0003"
_SETUP = ("game", "options", "secret", "listed", "created_at")
_AS_JSON = ("options", "places", "winners", "data")
_JSON = sa.JSON(none_as_null=True)
_AT_ONCE = 200
_PLAYERS = ("one", "other")

Rows = dict[str, list[dict[str, Any]]]
"""One game's, for each of the database's tables."""


@dataclass(frozen=True)
class Booking:
    """A table for two, and its players' tokens."""

    id: str
    game: str
    tokens: tuple[str, str]


def random_game(game: str, rng: Random, seats: int = 2, most: int = 100_000) -> list[Change]:
    """Random moves until the game ends, or someone resigns. Two players share out the seats."""
    plan = making.Plan(game, {}, [making.SeatPlan(), making.SeatPlan(open=True)] * (seats // 2))
    course = [Change(making.make(plan, _PLAYERS[0], time(), rng.randbytes))]

    def take(by: int, kind: Kind, **particulars: Any) -> None:
        table = course[-1].table
        sent = Command(kind, _PLAYERS[by % 2], rng.randbytes(16).hex(), table.index, **particulars)
        course.append(commands.handle(table, sent, time()))

    take(0, Kind.SEED, seed="a" * 32)
    for seat in range(1, seats, 2):
        take(seat, Kind.SIT, seat=seat, seed="b" * 32)
    course = [Change(course[-1].table, [event for each in course for event in each.events])]
    while (table := course[-1].table).turn is not None:
        if len(course) > most:
            take(table.turn, Kind.RESIGN, seat=table.turn)
        elif table.state.is_chance:
            take(table.turn, Kind.ROLL)
        else:
            take(table.turn, Kind.MOVE, move=str(rng.choice(table.state.legal_moves())))
    return course


class Stock:
    def __init__(self) -> None:
        self.bookings: list[Booking] = []
        """The tables at which there is still a game to play."""
        self._copies: list[tuple[Booking, Sequence[Change]]] = []
        self._rng = Random(1)

    def book(self, course: Sequence[Change]) -> None:
        """A copy of a game as far as it goes, with players of its own."""
        table, (table_id, *tokens) = course[-1].table, (self._rng.randbytes(n) for n in (6, 32, 32))
        booking = Booking(table_id.hex(), table.setup.game, (tokens[0].hex(), tokens[1].hex()))
        self._copies.append((booking, course))
        if not table.outcome:
            self.bookings.append(booking)

    def write(self, url: str) -> None:
        write(url, (_rows(*each) for each in self._copies))


def write(url: str, games: Iterable[Rows]) -> None:
    engine, games = (postgres if is_shared(url) else sqlite).engine_for(url), iter(games)
    with engine.begin() as db:
        config = Config(attributes={"connection": db})
        migrations = files("homestretch.server.storage") / "migrations"
        config.set_main_option("script_location", str(migrations).replace("%", "%%"))
        command.upgrade(config, _RELEASED_FORMAT)
        while some := list(islice(games, _AT_ONCE)):
            for name in some[0]:
                if rows := [row for each in some for row in each[name]]:
                    columns = (sa.column(c, _JSON if c in _AS_JSON else None) for c in rows[0])
                    db.execute(sa.table(name, *columns).insert(), rows)
    engine.dispose()


def games_in_progress(game: str, count: int) -> Stock:
    """At every stage, from the first move to the last."""
    stock, rng = Stock(), Random(2)
    courses = [random_game(game, rng) for _ in range(min(count, 10))]
    for number in range(count):
        course = courses[number % len(courses)]
        stock.book(course[: rng.randrange(1, len(course))])
    return stock


def _rows(booking: Booking, course: Sequence[Change]) -> Rows:
    table, here = course[-1].table, {"table_id": booking.id}
    ids: dict[str | None, str] = dict(zip(_PLAYERS, map(hashed, booking.tokens), strict=True))
    summary = {
        **{name: getattr(table.setup, name) for name in _SETUP},
        **{name: getattr(table.outcome, name, None) for name in ("places", "winners")},
        "id": booking.id,
        "maker": ids[table.maker],
        "updated_at": time(),
        "status": table.status.value,
        "awaiting": table.turn,
    }
    return {
        "players": [{"id": each, "created_at": time()} for each in ids.values()],
        "tables": [summary],
        "seats": [
            {**here, "seat": n, "colour": seat.colour, "name": seat.name, "owner": ids[seat.owner]}
            for n, seat in enumerate(table.seats)
        ],
        "actions": [
            {**event._asdict(), **here, "kind": event.kind.value, "player": ids.get(event.player)}
            for change in course
            for event in change.events
        ],
    }
