"""Filling a database with games, as on a server that has been running for a while."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from time import time

import sqlalchemy as sa
from homestretch.server.actions import Change, Kind, Request

from homestretch.server import log, making, players, umpire
from homestretch.server.rooms import started_if_ready
from homestretch.server.storage import schema
from homestretch.server.storage.store import Store
from homestretch.table.state import Table, with_seat


@dataclass(frozen=True)
class Booking:
    """A table for two, and its players' tokens."""

    id: str
    game: str
    tokens: tuple[str, str]


def random_game(game: str, rng: Random, seats: int = 2, most: int = 100_000) -> list[Table]:
    """A table after each action of a game of random moves. Two players share out its seats."""
    plan = making.Plan(game, {}, [making.SeatPlan(), making.SeatPlan(open=True)] * (seats // 2))
    table = making.make(plan, "0" * 64, time(), rng.randbytes)

    def take(seat: int, request: Request) -> Table:
        player = str(seat % 2) * 64
        change = umpire.decide(umpire.Case(table, player, request, {}, time()))
        after = log.extend(table, change, rng.randbytes(16).hex(), player, time())
        return started_if_ready(after, time())

    table = take(0, Request(Kind.SEED, seed="a" * 32))
    for seat in range(1, seats, 2):
        table = take(seat, Request(Kind.SIT, seat=seat, seed="b" * 32))
    course = [table]
    while table.line and table.turn is not None and len(course) <= most:
        state = table.line.state
        kind, move = Kind.ROLL if state.is_chance else Kind.MOVE, rng.choice(state.legal_moves())
        course.append(table := take(table.turn, Request(kind, index=table.index, move=str(move))))
    return course


def book(store: Store, course: list[Table], count: int, pick: Callable[[], int]) -> list[Booking]:
    """Copies of a game, each as it stood at a picked point, and each with players of its own."""
    logged = [*course[0].recent, *(table.recent[-1] for table in course[1:])]
    columns = [column.name for column in schema.actions.columns if column.name != "table_id"]
    rows = [{name: getattr(event.action, name) for name in columns} for event in logged]
    bookings = []
    with store.writing() as db:
        for _ in range(count):
            table, tokens = course[pick()], (players.new_token(), players.new_token())
            seats = table.seats
            for seat in range(len(seats)):
                seats = with_seat(seats, seat, owner=players.hashed(tokens[seat % 2]))
            setup = replace(table.setup, id=secrets.token_hex(6))
            maker = players.hashed(tokens[0])
            store.add(db, replace(table, setup=setup, seats=seats, maker=maker, recent=()))
            theirs = [{"table_id": setup.id, **row} for row in rows[: table.index]]
            db.execute(schema.actions.insert(), theirs)
            bookings.append(Booking(setup.id, setup.game, tokens))
    return bookings


def games_in_progress(store: Store, games: list[str], count: int, rng: Random) -> list[Booking]:
    """At every stage, from the first move to the last."""
    bookings: list[Booking] = []
    while len(bookings) < count:
        for game in games:
            course = random_game(game, rng)
            some = min(max(1, count // 20), count - len(bookings))
            bookings += book(store, course, some, partial(rng.randrange, len(course) - 1))
    return bookings


def finished_games(store: Store, count: int) -> None:
    """Each resigned after 20 actions, with ids spread among those of the games in progress."""
    course = random_game("ludo", Random(1), most=16)
    course.append(log.extend(course[-1], Change(Kind.RESIGN, 0), "resigned", "0" * 64, time()))
    original, tables = book(store, course, 1, lambda: -1)[0].id, schema.tables
    with store.writing() as db:
        row = db.execute(tables.select().where(tables.c.id == original)).mappings().one()
        ids = sorted(secrets.token_hex(6) for _ in range(count - 1))
        db.execute(tables.insert(), [{**row, "id": each} for each in ids])
        for part in (schema.seats, schema.actions):
            columns = [tables.c.id if each.name == "table_id" else each for each in part.columns]
            both = tables.join(part, (part.c.table_id == original) & (tables.c.id != original))
            copies = sa.select(*columns).select_from(both).order_by(tables.c.id)
            db.execute(part.insert().from_select(part.columns.keys(), copies))
