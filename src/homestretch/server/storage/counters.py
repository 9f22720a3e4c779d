"""Numbers that all servers share, each under its name. One that was never written is 0."""

import sqlalchemy as sa

from homestretch.server.storage.common import upsert
from homestretch.server.storage.schema import counters


def value(db: sa.Connection, name: str) -> int:
    return db.scalar(sa.select(counters.c.value).where(counters.c.name == name)) or 0


def add(db: sa.Connection, name: str, more: int) -> int:
    """Gives the sum. The counter stays locked until the transaction ends, even if `more` is 0."""
    insert = upsert(db, counters).values(name=name, value=more)
    total = {"value": counters.c.value + more}
    db.execute(insert.on_conflict_do_update(index_elements=["name"], set_=total))
    return value(db, name)
