"""Deleting tables from under running servers."""

import time
from collections.abc import Collection, Iterator

import sqlalchemy as sa

from homestretch.server.storage.schema import metadata, tables

_TABLES_AT_ONCE = 20
_BREATH_SECONDS = 0.05


def a_few_at_a_time(table_ids: Collection[str]) -> Iterator[list[str]]:
    """SQLite has one writer at a time and no queue, so this leaves gaps for the players' moves."""
    ids = sorted(table_ids)
    for start in range(0, len(ids), _TABLES_AT_ONCE):
        if start:
            time.sleep(_BREATH_SECONDS)
        yield ids[start : start + _TABLES_AT_ONCE]


def delete_tables(db: sa.Connection, table_ids: Collection[str]) -> None:
    """With all that belongs to them. Call `changes.touch` first."""
    for part in reversed(metadata.sorted_tables):
        if "table_id" in part.c:
            db.execute(part.delete().where(part.c.table_id.in_(table_ids)))
    db.execute(tables.delete().where(tables.c.id.in_(table_ids)))
