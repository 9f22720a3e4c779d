"""What running servers tell each other."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Integer,
    Table,
    true,
)

from homestretch.server.storage.common import Text
from homestretch.server.storage.schema.base import metadata

# The number of the last result, and how far each follower of the results has got.
counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
)

# One row: when a server was last known to be running, so that downtime runs no clock down.
pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Double, nullable=False),
)

# The servers that share this database, and who is connected to each. Both describe only the present
# moment and clear themselves up, so they need no backup.
servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    # False while all their pages are hidden.
    Column("looking", Boolean, nullable=False, server_default=true()),
)
