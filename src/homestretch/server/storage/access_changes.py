"""A count of the changes to who a device is and what it may do, which every server watches."""

import sqlalchemy as sa

from homestretch.server.storage.common import upsert
from homestretch.server.storage.schema import counters

_NAME = "changes of device"


def add(db: sa.Connection) -> None:
    """Every server then looks its connected devices up again."""
    insert = upsert(db, counters).values(name=_NAME, value=1)
    more = {"value": counters.c.value + 1}
    db.execute(insert.on_conflict_do_update(index_elements=["name"], set_=more))


def count(db: sa.Connection) -> int:
    return db.scalar(sa.select(counters.c.value).where(counters.c.name == _NAME)) or 0
