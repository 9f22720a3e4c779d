"""Reading as much of a table as a server has not seen. Opening one is catching up from nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from homestretch.server.actions import Action, Kind
from homestretch.server.chat import Message
from homestretch.server.seats import Seat
from homestretch.server.storage.changes import among, in_parts
from homestretch.server.storage.schema import actions, messages, presence, seats, tables
from homestretch.server.table import Setup

T = TypeVar("T")


class Marks(NamedTuple):
    """A table's counts of changes, as `schema.tables` describes them."""

    version: int = 0
    asides: int = 0
    edition: int = 0


class Seen(NamedTuple):
    table_id: str
    actions: int = 0
    marks: Marks | None = None


@dataclass(frozen=True, slots=True)
class Beside:
    """What lives beside the log."""

    seats: tuple[Seat, ...]
    messages: list[Message]
    visitors: dict[str, float]
    """Who is at the table through other servers, and since when."""


@dataclass(frozen=True, slots=True)
class Unseen:
    marks: Marks
    maker: str
    due_at: float | None
    keeper: str | None
    setup: Setup | None
    """Given where the table is to be built afresh, from the whole log."""
    beside: Beside | None
    actions: list[Action]


def _of_a_table(part: sa.Table) -> sa.Select[Any]:
    return part.select().where(part.c.table_id == sa.bindparam("id")).order_by(*part.primary_key)


# Built once, as building a statement costs more than running it.
_MARKS = sa.select(tables.c.id, tables.c.version, tables.c.asides, tables.c.edition)
_SETUP = tables.select().where(tables.c.id == sa.bindparam("id"))
_SEATS, _MESSAGES, _PRESENCE = map(_of_a_table, (seats, messages, presence))
_LATEST = (
    _MARKS.add_columns(tables.c.maker, tables.c.due_at, tables.c.keeper)
    .add_columns(*(actions.c[field.name] for field in fields(Action)))
    .outerjoin(
        actions, (actions.c.table_id == tables.c.id) & (actions.c["index"] >= sa.bindparam("seen"))
    )
    .where(tables.c.id == sa.bindparam("id"))
    .order_by(actions.c["index"])
)
_SOME_MARKS = _MARKS.where(among(tables.c.id))


def build(kind: type[T], row: Mapping[Any, Any]) -> T:
    """A dataclass from the columns that have its fields' names."""
    return kind(**{field.name: row[field.name] for field in fields(kind)})  # type: ignore[arg-type]


def marks(db: sa.Connection, table_ids: Sequence[str]) -> dict[str, Marks]:
    parts = (db.execute(_SOME_MARKS, {"ids": some}) for some in in_parts(table_ids))
    return {table_id: Marks(*counts) for rows in parts for table_id, *counts in rows}


def unseen(db: sa.Connection, seen: Seen, server: str | None = None) -> Unseen | None:
    """None where there is no such table."""
    table = {"id": seen.table_id}
    if not (rows := db.execute(_LATEST, {**table, "seen": seen.actions}).all()):
        return None
    _, version, asides, edition, maker, due_at, keeper = rows[0][:7]
    setup = beside = None
    if seen.marks is None:
        setup = build(Setup, db.execute(_SETUP, table).mappings().one())
    elif seen.marks.edition != edition:
        return unseen(db, Seen(seen.table_id), server)
    if seen.marks is None or seen.marks.asides != asides:
        beside = _beside(db, table, server)
    logged = [Action(row[7], row[8], Kind(row[9]), *row[10:]) for row in rows if row[8]]
    return Unseen(Marks(version, asides, edition), maker, due_at, keeper, setup, beside, logged)


def _beside(db: sa.Connection, table: dict[str, str], server: str | None) -> Beside:
    latest_first = sorted(db.execute(_PRESENCE, table), key=lambda row: -row.since)
    return Beside(
        tuple(build(Seat, row) for row in db.execute(_SEATS, table).mappings()),
        [build(Message, row) for row in db.execute(_MESSAGES, table).mappings()],
        {row.player: row.since for row in latest_first if row.server != server},
    )
