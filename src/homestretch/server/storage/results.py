"""Finished tables as facts, which later work can follow exactly once."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from homestretch.server.storage import counters
from homestretch.server.storage.schema import results, tables

_AT_ONCE = 100


def add(db: sa.Connection, table_id: str, now: float) -> None:
    """For the transaction that stores a table's last event."""
    # The counter stays locked until the commit, so no result appears behind a later one.
    number = counters.add(db, "results", 1)
    db.execute(results.insert(), {"number": number, "table_id": table_id, "at": now})


def lock(db: sa.Connection) -> None:
    """Hold back every new result until this transaction ends."""
    counters.add(db, "results", 0)


def follow(db: sa.Connection, follower: str, take: Callable[[sa.Row[Any]], None]) -> int:
    """Give `take` the next few results that this follower has not had, and say how many.

    What it writes to `db` is committed with the follower's place, or neither is. So each result
    counts once, across crashes and servers. A row has the result's `at` and its table's columns.
    """
    last = hold(db, follower)
    query = sa.select(results.c.number, results.c.at, tables).join(tables)
    rows = db.execute(query.where(results.c.number > last).order_by("number").limit(_AT_ONCE)).all()
    for row in rows:
        take(row)
    if rows:
        counters.add(db, _place(follower), rows[-1].number - last)
    return len(rows)


def hold(db: sa.Connection, follower: str) -> int:
    """Keep a follower where it is until this transaction ends. Gives its last result's number."""
    return counters.add(db, _place(follower), 0)


def behind(db: sa.Connection, follower: str) -> range:
    """The numbers of the results that it has not had. This writes nothing."""
    return range(counters.value(db, _place(follower)) + 1, counters.value(db, "results") + 1)


def _place(follower: str) -> str:
    return f"followed by {follower}"
