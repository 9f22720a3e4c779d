"""Reading and writing tables. Each call is one transaction, and blocks until it is on disk."""

import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, dataclass, fields
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from homestretch.server import chat, log
from homestretch.server.actions import Action
from homestretch.server.chat import Message
from homestretch.server.storage import changes, reading
from homestretch.server.storage.database import WRITING
from homestretch.server.storage.reading import Marks, Seen, Unseen, build
from homestretch.server.storage.schema import actions, messages, players, pulse, seats, tables
from homestretch.server.table import Table

__all__ = ["Store", "Write", "WriteConflict", "build"]

_LOCK = (
    sa.select(tables.c.id, tables.c.version)
    .where(changes.among(tables.c.id))
    .order_by(tables.c.id)
    .with_for_update(key_share=True)
)
_LOGGED = tuple(field.name for field in fields(Action))
_APPEND = actions.insert()
_SUM_UP = (
    tables.update()
    .where(tables.c.id == sa.bindparam("table_id"))
    .values(version=tables.c.version + 1, asides=tables.c.asides + sa.bindparam("reseated"))
)


class WriteConflict(Exception):
    """The table has changed, or has an action with that id already. Nothing was written."""


@dataclass(frozen=True, slots=True)
class Write:
    """The actions that `after` has and `before` has not."""

    before: Table
    after: Table
    version: int | None = None
    """That of `before`, which the table must still have."""
    rematch: Table | None = None
    """A table that is made if this is stored, and only then."""

    @property
    def reseats(self) -> bool:
        return self.after.seats != self.before.seats


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        self.server = secrets.token_hex(8)
        """What this process is called among those that share the database."""
        self._writer = engine.execution_options(**{WRITING: True})
        # SQLite's own way for writers to take turns is to sleep and try again.
        self._turn = nullcontext() if self.is_shared else threading.RLock()

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction that writes. On PostgreSQL others run beside it: lock what it reads."""
        with self._turn, self._writer.begin() as db:
            yield db

    def create(self, table: Table) -> None:
        with self.writing() as db:
            self.add(db, table)

    def extend(self, before: Table, after: Table) -> None:
        """Store the actions that `after` has and `before` has not, or raise `WriteConflict`."""
        if not self.write([Write(before, after)])[0]:
            raise WriteConflict

    def write(self, writes: Sequence[Write]) -> list[bool]:
        """Store changes to different tables with one wait for the disk. False where overtaken."""
        try:
            with self.writing() as db:
                return self._write(db, writes)
        except sa.exc.IntegrityError:
            return [self.write([each])[0] for each in writes] if len(writes) > 1 else [False]

    def load(self, table_id: str) -> tuple[Table, list[Message]] | None:
        if (stored := self.read([Seen(table_id)])[0]) is None:
            return None
        assert stored.setup
        assert stored.beside
        table = Table(stored.setup, stored.maker, stored.beside.seats, stored.due_at)
        for action in stored.actions:
            table = log.apply(table, action)
        return table, stored.beside.messages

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
        """Raises `WriteConflict` if its number is taken, or the table has been edited since `marks`."""
        unedited = (tables.c.id == table_id) & (tables.c.edition == marks.edition)
        old = (messages.c.table_id == table_id) & (messages.c.number <= message.number - chat.KEPT)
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

    def beat(self, now: float, tolerance: float) -> list[str]:
        """Note that a server is running. Give back to every clock any gap in which none was.

        Returns the tables whose clocks were put back.
        """
        # As a range, so that the index answers it however many games are stored.
        running = tables.c.due_at >= 0
        with self.writing() as db:
            # An idle laptop is not made to write every second.
            if db.scalar(sa.select(sa.func.max(tables.c.due_at))) is None:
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

    def add(self, db: sa.Connection, table: Table) -> None:
        setup = table.setup
        _enrol(db, table, setup.created_at)
        db.execute(tables.insert(), {**asdict(setup), **self._summary(table, setup.created_at)})
        db.execute(seats.insert(), _seat_rows(table))
        if logged := _action_rows(table, since=0):
            db.execute(_APPEND, logged)

    def _write(self, db: sa.Connection, writes: Sequence[Write]) -> list[bool]:
        versions = dict(db.execute(_LOCK, {"ids": [each.after.id for each in writes]}).all())
        won = [
            each.after.id in versions and each.version in (None, versions[each.after.id])
            for each in writes
        ]
        logged, summaries = [], []
        for each in (each for each, is_won in zip(writes, won, strict=True) if is_won):
            after, now = each.after, each.after.recent[-1].action.at
            if each.reseats:
                _enrol(db, after, now)
                db.execute(seats.delete().where(seats.c.table_id == after.id))
                db.execute(seats.insert(), _seat_rows(after))
            if each.rematch:
                self.add(db, each.rematch)
            logged += _action_rows(after, since=each.before.index)
            summary = self._summary(after, now)
            summaries.append({"table_id": after.id, "reseated": int(each.reseats), **summary})
        if summaries:
            db.execute(_APPEND, logged)
            db.execute(_SUM_UP, summaries)
            changes.notify(db, [each["table_id"] for each in summaries], self.server)
        return won

    def _summary(self, table: Table, now: float) -> dict[str, Any]:
        return {
            "maker": table.maker,
            "due_at": table.due_at,
            # Whoever stored the last action has the table in memory, and so takes the next.
            "keeper": self.server,
            "updated_at": now,
            "status": table.status.value,
            "awaiting": None if table.bot_in_turn else table.turn,
            "places": table.outcome.places if table.outcome else None,
            "winners": table.outcome.winners if table.outcome else None,
        }


def _action_rows(table: Table, since: int) -> list[dict[str, Any]]:
    return [
        {"table_id": table.id, **{name: getattr(event.action, name) for name in _LOGGED}}
        for event in table.events_from(since)
    ]


def _enrol(db: sa.Connection, table: Table, now: float) -> None:
    insert = postgresql.insert if db.dialect.name == "postgresql" else sqlite.insert
    present = [{"id": player, "created_at": now} for player in sorted({table.maker, *table.owners})]
    db.execute(insert(players).on_conflict_do_nothing(), present)


def _seat_rows(table: Table) -> list[dict[str, Any]]:
    return [{"table_id": table.id, "seat": n, **asdict(seat)} for n, seat in enumerate(table.seats)]
