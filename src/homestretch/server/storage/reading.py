"""Reading as much of a table as a server has not seen. Opening one is catching up from nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from homestretch.server.storage.changes import among, in_parts
from homestretch.server.storage.schema import actions, holders, messages, presence, seats, tables
from homestretch.table.state import Event, Kind, Seat, Setup, Table

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Message:
    """Something said at a table. It lives outside the log, so that it can be erased."""

    number: int
    id: str
    player: str
    seat: int | None
    """None for a spectator."""
    name: str
    text: str
    at: float
    held: bool = False
    """Whether it is a spectator's, which the players get only once the game is over."""


class Marks(NamedTuple):
    """A table's counts of changes, as `schema.tables` describes them."""

    version: int = 0
    asides: int = 0
    edition: int = 0


class Seen(NamedTuple):
    table_id: str
    events: int = 0
    marks: Marks | None = None


@dataclass(frozen=True, slots=True)
class Beside:
    """What lives beside the log."""

    seats: tuple[Seat, ...]
    messages: list[Message]
    elsewhere: set[str]
    """Who is at the table through other servers."""
    gone: dict[str, float]
    """Who has left the waiting room, and when."""
    removed: frozenset[str]


@dataclass(frozen=True, slots=True)
class Unseen:
    marks: Marks
    maker: str
    due_at: float | None
    keeper: str | None
    setup: Setup | None
    """Given where the table is to be built afresh, from the whole log."""
    beside: Beside | None
    events: list[Event]

    def reseat(self, table: Table | None) -> Table:
        """The table to which `events` are still to be applied."""
        if self.beside and self.setup:
            return Table(self.setup, self.maker, self.beside.seats, removed=self.beside.removed)
        assert table is not None
        if not (beside := self.beside):
            return table
        return replace(table, maker=self.maker, seats=beside.seats, removed=beside.removed)


def _of_a_table(part: sa.Table) -> sa.Select[Any]:
    return part.select().where(part.c.table_id == sa.bindparam("id")).order_by(*part.primary_key)


# Built once, as building a statement costs more than running it.
_MARKS = sa.select(tables.c.id, tables.c.version, tables.c.asides, tables.c.edition)
_SETUP = tables.select().where(tables.c.id == sa.bindparam("id"))
_SEATS, _MESSAGES, _PRESENCE, _HOLDERS = map(_of_a_table, (seats, messages, presence, holders))
_LATEST = (
    _MARKS.add_columns(tables.c.maker, tables.c.due_at, tables.c.keeper)
    .add_columns(*(actions.c[name] for name in Event._fields))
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
    if not (rows := db.execute(_LATEST, {**table, "seen": seen.events}).all()):
        return None
    _, version, asides, edition, maker, due_at, keeper = rows[0][:7]
    setup = beside = None
    if seen.marks is None:
        setup = build(Setup, db.execute(_SETUP, table).mappings().one())
    elif seen.marks.edition != edition:
        return unseen(db, Seen(seen.table_id), server)
    if seen.marks is None or seen.marks.asides != asides:
        beside = _beside(db, table, server)
    logged = [Event(row[7], row[8], Kind(row[9]), *row[10:]) for row in rows if row[8]]
    return Unseen(Marks(version, asides, edition), maker, due_at, keeper, setup, beside, logged)


def _beside(db: sa.Connection, table: dict[str, str], server: str | None) -> Beside:
    holding = db.execute(_HOLDERS, table).all()
    return Beside(
        tuple(build(Seat, row) for row in db.execute(_SEATS, table).mappings()),
        [build(Message, row) for row in db.execute(_MESSAGES, table).mappings()],
        {row.player for row in db.execute(_PRESENCE, table) if row.server != server},
        {row.player: row.left_at for row in holding if row.left_at},
        frozenset(row.player for row in holding if row.removed),
    )
