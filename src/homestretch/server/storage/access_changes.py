"""A count of the changes to who a device is and what it may do, which every server watches."""

import sqlalchemy as sa

from homestretch.server.storage import counters

_NAME = "changes of device"


def add(db: sa.Connection) -> None:
    """Every server then looks its connected devices up again."""
    counters.add(db, _NAME, 1)


def count(db: sa.Connection) -> int:
    return counters.value(db, _NAME)
