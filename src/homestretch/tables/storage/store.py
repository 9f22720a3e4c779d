"""Reading and writing tables. Each call is one transaction, and blocks until it is on disk."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import asdict, fields
from typing import Any, TypeVar

import sqlalchemy as sa

from homestretch.tables import chat, log
from homestretch.tables.actions import Action, Kind
from homestretch.tables.chat import Message
from homestretch.tables.seats import Seat
from homestretch.tables.storage.database import WRITING
from homestretch.tables.storage.schema import actions, messages, players, pulse, seats, tables
from homestretch.tables.table import Setup, Table

T = TypeVar("T")


class Overtaken(Exception):
    """The log already has an action with that index or that id. Nothing was written."""


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self._writer = engine.execution_options(**{WRITING: True})

    def writing(self) -> AbstractContextManager[sa.Connection]:
        """A transaction that writes. On PostgreSQL others run beside it: lock what it reads."""
        return self._writer.begin()

    def create(self, table: Table) -> None:
        setup = table.setup
        with self._writer.begin() as db:
            _enrol(db, table, setup.created_at)
            db.execute(tables.insert(), {**asdict(setup), **_summary(table, setup.created_at)})
            db.execute(seats.insert(), _seat_rows(table))
            _append(db, table, since=0)

    def extend(self, before: Table, after: Table) -> None:
        """Store the actions that `after` has and `before` has not, or raise `Overtaken`."""
        now = after.recent[-1].action.at
        with self._writer.begin() as db:
            try:
                _append(db, after, since=before.index)
            except sa.exc.IntegrityError:
                raise Overtaken from None
            if after.seats != before.seats:
                _enrol(db, after, now)
                db.execute(seats.delete().where(seats.c.table_id == after.id))
                db.execute(seats.insert(), _seat_rows(after))
            db.execute(tables.update().where(tables.c.id == after.id), _summary(after, now))

    def load(self, table_id: str) -> tuple[Table, list[Message]] | None:
        with self.engine.begin() as db:
            row = db.execute(tables.select().where(tables.c.id == table_id)).mappings().first()
            if row is None:
                return None
            held = tuple(build(Seat, each) for each in _rows(db, seats, table_id))
            logged = _rows(db, actions, table_id)
            said = [build(Message, each) for each in _rows(db, messages, table_id)]
        table = Table(build(Setup, row), row["maker"], held, row["due_at"])
        for each in logged:
            table = log.apply(table, build(Action, {**each, "kind": Kind(each["kind"])}))
        return table, said

    def find_action(self, table_id: str, action_id: str) -> tuple[int, str | None] | None:
        """The index and the sender of the action with this id."""
        query = sa.select(actions.c["index"], actions.c.player).where(
            actions.c.table_id == table_id, actions.c.id == action_id
        )
        with self.engine.begin() as db:
            row = db.execute(query).first()
        return (row[0], row[1]) if row else None

    def add_message(self, table_id: str, message: Message) -> None:
        old = (messages.c.table_id == table_id) & (messages.c.number <= message.number - chat.KEPT)
        with self._writer.begin() as db:
            try:
                db.execute(messages.insert(), {"table_id": table_id, **asdict(message)})
            except sa.exc.IntegrityError:
                raise Overtaken from None
            db.execute(messages.delete().where(old))

    def due(self, now: float) -> list[str]:
        """The tables at which a bot should move or a clock has run out."""
        with self.engine.begin() as db:
            return list(db.scalars(sa.select(tables.c.id).where(tables.c.due_at <= now)))

    def beat(self, now: float, tolerance: float) -> list[str]:
        """Note that a server is running. Give back to every clock any gap in which none was.

        Returns the tables whose clocks were put back.
        """
        running = tables.c.due_at.is_not(None)
        with self._writer.begin() as db:
            # An idle laptop is not made to write every second.
            if not db.scalar(sa.select(sa.exists().where(running))):
                return []
            last = db.execute(sa.select(pulse.c.at)).scalar_one()
            db.execute(pulse.update().values(at=now))
            if now - last <= tolerance:
                return []
            gap = now - sa.case((tables.c.updated_at > last, tables.c.updated_at), else_=last)
            stopped = running & (gap > tolerance)
            put_back = list(db.scalars(sa.select(tables.c.id).where(stopped)))
            db.execute(tables.update().where(stopped).values(due_at=tables.c.due_at + gap))
            return put_back


def build(kind: type[T], row: Mapping[Any, Any]) -> T:
    """A dataclass from the columns that have its fields' names."""
    return kind(**{field.name: row[field.name] for field in fields(kind)})  # type: ignore[arg-type]


def _rows(db: sa.Connection, part: sa.Table, table_id: str) -> Iterable[sa.RowMapping]:
    query = part.select().where(part.c.table_id == table_id).order_by(*part.primary_key)
    return db.execute(query).mappings().all()


def _append(db: sa.Connection, table: Table, since: int) -> None:
    new = [event.action for event in table.recent if event.action.index >= since]
    if new:
        db.execute(actions.insert(), [{"table_id": table.id, **asdict(each)} for each in new])


def _enrol(db: sa.Connection, table: Table, now: float) -> None:
    present = {table.maker, *table.owners}
    known = set(db.scalars(sa.select(players.c.id).where(players.c.id.in_(present))))
    for player in present - known:
        db.execute(players.insert(), {"id": player, "created_at": now})


def _seat_rows(table: Table) -> list[dict[str, Any]]:
    return [{"table_id": table.id, "seat": n, **asdict(seat)} for n, seat in enumerate(table.seats)]


def _summary(table: Table, now: float) -> dict[str, Any]:
    return {
        "maker": table.maker,
        "due_at": table.due_at,
        "updated_at": now,
        "status": table.status.value,
        "awaiting": None if table.bot_in_turn else table.turn,
        "places": table.outcome.places if table.outcome else None,
        "winners": table.outcome.winners if table.outcome else None,
    }
