"""Reading and writing tables. Each call is one transaction, and ends once it is on disk."""

import asyncio
import json
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, replace
from functools import reduce
from itertools import chain
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

import sqlalchemy as sa

from homestretch.core.errors import OverLimit
from homestretch.server.storage import changes, history, lists, reading, results
from homestretch.server.storage.common import WRITING, upsert
from homestretch.server.storage.reading import Marks, Message, Seen, Unseen
from homestretch.server.storage.schema import (
    actions,
    holders,
    messages,
    players,
    pulse,
    seats,
    tables,
)
from homestretch.table import log
from homestretch.table.rulings import Change
from homestretch.table.state import Status, Table

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MESSAGES_KEPT = 200

_RECOVERY_SECONDS = 3

# Every move runs these, so they are plain SQL, each with all the rows of a batch at once.
_ADVANCE = (
    "UPDATE tables SET version = version + 1, keeper = moved.column3, updated_at = moved.column4,"
    " due_at = CAST(moved.column5 AS DOUBLE PRECISION), awaiting = CAST(moved.column6 AS INTEGER)"
    " FROM (VALUES {}) AS moved"
    " WHERE id = moved.column1 AND version = coalesce(CAST(moved.column2 AS BIGINT), version)"
)
_APPEND = 'INSERT INTO actions (table_id, "index", id, kind, seat, player, at, data) VALUES {}'
_LOCK = "SELECT 1 FROM tables WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE"


class WriteConflict(Exception):
    """The table has changed, or has an event with that id already. Nothing was written."""


class Write(NamedTuple):
    before: Table
    change: Change
    version: int | None = None
    """That of `before`, which the table must still have."""
    most_tables: int | None = None
    """How many unfinished ones the maker of a rematch may have."""

    @property
    def reseats(self) -> bool:
        return self.change.table.seats is not self.before.seats


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        self.server = secrets.token_hex(8)
        """What this process is called among those that share the database."""
        self.failed_at = 0.0
        """When a write last failed, until writes have been working again for a while."""
        self._writer = engine.execution_options(**{WRITING: True})
        # SQLite's own way for writers to take turns is to sleep and try again.
        self._turn = nullcontext() if self.is_shared else threading.RLock()

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction that writes. On PostgreSQL others run beside it: lock what it reads."""
        try:
            with self._turn, self._writer.begin() as db:
                yield db
        except sa.exc.OperationalError:
            self.failed_at = time.monotonic()
            raise
        if self.failed_at and time.monotonic() - self.failed_at > _RECOVERY_SECONDS:
            self.failed_at = 0.0

    async def query(self, work: Callable[[sa.Connection, *Arguments], T], *given: *Arguments) -> T:
        """Run `work(db, *given)` on a thread, in a transaction that only reads."""

        def read() -> T:
            with self.engine.begin() as db:
                return work(db, *given)

        return await asyncio.to_thread(read)

    async def update(self, work: Callable[[sa.Connection, *Arguments], T], *given: *Arguments) -> T:
        """The same, in a transaction that writes."""

        def write() -> T:
            with self.writing() as db:
                return work(db, *given)

        return await asyncio.to_thread(write)

    def create(self, made: Change, most_tables: int | None = None) -> None:
        with self.writing() as db:
            self.add(db, made, most_tables)

    def write(self, writes: Sequence[Write]) -> list[bool]:
        """Store changes to different tables with one wait for the disk. False for a conflict."""
        try:
            with self.writing() as db:
                self._write(db, writes)
        except (WriteConflict, sa.exc.IntegrityError):
            return [self.write([each])[0] for each in writes] if len(writes) > 1 else [False]
        return [True] * len(writes)

    def write_in(self, db: sa.Connection, writes: Sequence[Write]) -> None:
        """The same, as part of a larger transaction, which a `WriteConflict` must end."""
        try:
            self._write(db, writes)
        except sa.exc.IntegrityError:
            raise WriteConflict from None

    def load(self, table_id: str) -> Table | None:
        if (stored := self.read([Seen(table_id)])[0]) is None:
            return None
        return replace(reduce(log.apply, stored.events, stored.reseat(None)), due_at=stored.due_at)

    def read(self, seen: Sequence[Seen]) -> list[Unseen | None]:
        with self.engine.begin() as db:
            return [reading.unseen(db, each, self.server) for each in seen]

    def marks(self, table_ids: Sequence[str]) -> dict[str, Marks]:
        with self.engine.begin() as db:
            return reading.marks(db, table_ids)

    def find_action(self, table_id: str, action_id: str) -> tuple[int, str | None] | None:
        """The index and the sender of the action with this id."""
        query = sa.select(actions.c["index"], actions.c.player).where(
            actions.c.table_id == table_id, actions.c.id == action_id
        )
        with self.engine.begin() as db:
            row = db.execute(query).first()
        return (row[0], row[1]) if row else None

    def add_message(self, table_id: str, message: Message, marks: Marks) -> None:
        """Raises `WriteConflict` if its number is taken, or the table was edited since `marks`."""
        unedited = (tables.c.id == table_id) & (tables.c.edition == marks.edition)
        old = (messages.c.table_id == table_id) & (
            messages.c.number <= message.number - MESSAGES_KEPT
        )
        here = messages.c.table_id == table_id
        later = sa.exists().where(here, messages.c.number >= message.number)
        with self.writing() as db:
            counted = db.execute(tables.update().where(unedited).values(asides=tables.c.asides + 1))
            if not counted.rowcount or db.scalar(sa.select(later)):
                raise WriteConflict
            db.execute(messages.insert(), {"table_id": table_id, **asdict(message)})
            db.execute(messages.delete().where(old))
            changes.notify(db, [table_id], self.server)

    def due(self, now: float) -> list[str]:
        """The tables at which this server should move for a bot, or a clock has run out."""
        query = sa.select(tables.c.id).where(tables.c.due_at <= now)
        if self.is_shared:
            query = query.where(tables.c.keeper == self.server)
        with self.engine.begin() as db:
            return list(db.scalars(query))

    def heartbeat(self, now: float, tolerance: float) -> list[str]:
        """Note that a server is running. Give back to every clock any gap in which none was.

        Returns the tables whose clocks were put back.
        """
        # As a range, so that the index answers it however many games are stored.
        running = tables.c.due_at >= 0
        with self.writing() as db:
            # An idle laptop is not made to write every second.
            if not (self.failed_at or db.scalar(sa.select(sa.exists().where(running)))):
                return []
            # Locked, so that of all the servers that come back only the first finds the gap.
            last = db.execute(sa.select(pulse.c.at).with_for_update()).scalar_one()
            # A host whose time is behind must not make a gap for the others to find.
            db.execute(pulse.update().values(at=max(now, last) if self.is_shared else now))
            if now - last <= tolerance:
                return []
            gap = now - sa.case((tables.c.updated_at > last, tables.c.updated_at), else_=last)
            stopped = sa.select(tables.c.id).where(running, gap > tolerance).order_by(tables.c.id)
            put_back = list(db.scalars(stopped.with_for_update()))
            changes.bump(db, put_back, due_at=tables.c.due_at + gap, version=tables.c.version + 1)
            return put_back

    def add(
        self,
        db: sa.Connection,
        made: Change,
        most_tables: int | None = None,
        asker: str | None = None,
    ) -> None:
        table, now = made.table, made.table.setup.created_at
        _enrol(db, table, now)
        if most_tables is not None:
            # Locked, so that requests sent together are counted one after another.
            maker = sa.select(players.c.id).where(players.c.id == table.maker)
            db.execute(maker.with_for_update(key_share=True))
            if lists.count_unfinished(db, table.maker) >= most_tables:
                raise OverLimit(
                    "too-many-tables",
                    "You have {count} unfinished tables. Close some first.",
                    count=most_tables,
                )
        running = {"keeper": self.server, "updated_at": now, "due_at": table.due_at}
        summary = {**running, "awaiting": _awaiting(table), **_standing(table)}
        # A rematch does not wait for whoever has just asked for it.
        summary["asked"] = [n for n in table.asked if table.seats[n].owner != asker] or None
        db.execute(tables.insert(), {**asdict(table.setup), **summary})
        _seat(db, table)
        for some in changes.in_parts(_event_rows(made)):
            _with_rows(db, _APPEND, some)

    def _write(self, db: sa.Connection, writes: Sequence[Write]) -> None:
        table_ids, moved, logged = [], [], []
        for _, change, version, _ in writes:
            table, now = change.table, change.events[-1].at
            table_ids.append(table.id)
            # Whoever stored the last event has the table in memory, and so makes the next move.
            moved.append((table.id, version, self.server, now, table.due_at, _awaiting(table)))
            logged += _event_rows(change)
        if self.is_shared and len(writes) > 1:
            db.exec_driver_sql(_LOCK, (table_ids,))
        if _with_rows(db, _ADVANCE, moved) < len(writes):
            raise WriteConflict
        _with_rows(db, _APPEND, logged)
        for write in writes:
            self._write_the_rest(db, write)
        changes.notify(db, table_ids, self.server)

    def _write_the_rest(self, db: sa.Connection, write: Write) -> None:
        before, table, now = write.before, write.change.table, write.change.events[-1].at
        if write.reseats:
            _enrol(db, table, now)
            db.execute(seats.delete().where(seats.c.table_id == table.id))
            _seat(db, table)
        if write.reseats or table.status is not before.status or table.asked != before.asked:
            row = tables.update().where(tables.c.id == table.id)
            db.execute(row.values(asides=tables.c.asides + int(write.reseats), **_standing(table)))
        if table.outcome and not before.outcome:
            db.execute(holders.update().where(holders.c.table_id == table.id).values(is_over=True))
            results.add(db, table.id, now)
            history.add(db, [table.id])
        if write.change.rematch:
            self.add(db, write.change.rematch, write.most_tables, write.change.events[0].player)


def _with_rows(db: sa.Connection, statement: str, rows: Sequence[tuple[Any, ...]]) -> int:
    mark = "?" if db.dialect.name == "sqlite" else "%s"
    values = ",".join([f"({','.join([mark] * len(rows[0]))})"] * len(rows))
    return db.exec_driver_sql(statement.format(values), tuple(chain(*rows))).rowcount


def _event_rows(change: Change) -> list[tuple[Any, ...]]:
    return [
        (change.table.id, index, event_id, kind.value, seat, player, at, json.dumps(data))
        for index, event_id, kind, seat, player, at, data in change.events
    ]


def _awaiting(table: Table) -> int | None:
    return None if table.bot_in_turn else table.turn


def _standing(table: Table) -> dict[str, Any]:
    return {
        "maker": table.maker,
        "status": table.status.value,
        "asked": table.asked or None,
        "places": table.outcome.places if table.outcome else None,
        "winners": table.outcome.winners if table.outcome else None,
        **({} if table.status is Status.WAITING else {"code": None}),
    }


def _enrol(db: sa.Connection, table: Table, now: float) -> None:
    present = [{"id": player, "created_at": now} for player in sorted({table.maker, *table.owners})]
    db.execute(upsert(db, players).on_conflict_do_nothing(), present)


def _seat(db: sa.Connection, table: Table) -> None:
    rows = [{"table_id": table.id, "seat": n, **asdict(seat)} for n, seat in enumerate(table.seats)]
    db.execute(seats.insert(), rows)
    people = [{"table_id": table.id, "player": player} for player in table.people]
    db.execute(upsert(db, holders).on_conflict_do_nothing(), people)
    displaced = holders.c.player.in_([player for seat in table.seats for player in seat.earlier])
    flags = {"displaced": displaced, "removed": holders.c.player.in_(sorted(table.removed))}
    db.execute(holders.update().where(holders.c.table_id == table.id).values(flags))
