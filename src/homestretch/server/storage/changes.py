"""How running servers come to hear of a change."""

from collections.abc import Collection, Sequence
from typing import TypeVar

import sqlalchemy as sa

from homestretch.server.storage.schema import tables

T = TypeVar("T")

CHANNEL = "homestretch"

_IDS_AT_ONCE = 400
"""Few enough for one statement's parameters, and for the 8,000 bytes of a notification."""

_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("news")))


def touch(db: sa.Connection, table_ids: Collection[str]) -> None:
    """Call this first in a transaction that edits or deletes tables behind the servers' backs.

    It holds off their writes until the transaction ends, and then has them read the tables afresh.
    """
    bump(db, table_ids, version=tables.c.version + 1, edition=tables.c.edition + 1)


def bump(db: sa.Connection, table_ids: Collection[str], **values: object) -> None:
    """Update tables' rows, and tell every server."""
    for some in in_parts(sorted(table_ids)):
        chosen = tables.c.id.in_(some)
        # Rows are always locked in the order of their ids, so that no two writers deadlock.
        db.execute(sa.select(tables.c.id).where(chosen).order_by(tables.c.id).with_for_update())
        db.execute(tables.update().where(chosen).values(values))
    notify(db, list(table_ids))


def notify(db: sa.Connection, table_ids: Sequence[str], sender: str = "-") -> None:
    """It goes out on commit, and says only where to look: the log is the truth."""
    if db.dialect.name == "postgresql":
        for some in in_parts(table_ids):
            db.execute(_NOTIFY, {"news": " ".join((sender, *some))})


def among(column: sa.Column[str]) -> sa.ColumnElement[bool]:
    """For a statement that is built once, and given its `ids` each time."""
    return column.in_(sa.bindparam("ids", expanding=True))


def in_parts(ids: Sequence[T]) -> list[Sequence[T]]:
    return [ids[start : start + _IDS_AT_ONCE] for start in range(0, len(ids), _IDS_AT_ONCE)]
