"""Players, their profiles and devices, and the notices that those have asked for."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    Table,
    false,
)

from homestretch.server.storage.common import Text
from homestretch.server.storage.schema.base import metadata

# A player's id is that of their first device.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Double, nullable=False),
)

# What follows a player from device to device. A guest who has chosen nothing has no row.
profiles = Table(
    "profiles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("face", Text, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("puzzles", JSON, nullable=False),
    # The hash of the recovery code, and when that was made.
    Column("recovery", Text, index=True),
    Column("recovery_at", Double),
    Column("created_at", Double, nullable=False),
)

# A device's id is the hash of its token. With no player, it has been signed out.
devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, index=True),
    Column("label", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("used_at", Double, nullable=False),
)

passkeys = Table(
    "passkeys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("site", Text, nullable=False),
    Column("public_key", Text, nullable=False),
    Column("sign_count", BigInteger, nullable=False),
    Column("label", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("used_at", Double, nullable=False),
)

# The hashes of what works once: a player's sign-in codes, and with no player passkeys' challenges.
codes = Table(
    "codes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, index=True),
    Column("device", Text, nullable=False, index=True),
    Column("expires_at", Double, nullable=False, index=True),
)

# The devices that have asked for notices, with what their browsers' push services need.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("device", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("endpoint", Text, nullable=False, index=True),
    *(Column(n, Text, nullable=False) for n in ("service", "p256dh", "auth", "site", "language")),
    Column("created_at", Double, nullable=False),
)

# What each of them has been told or is about to be, for as long as that is still so.
notices = Table(
    "notices",
    metadata,
    Column(
        "device",
        ForeignKey("subscriptions.device", ondelete="CASCADE", onupdate="CASCADE"),
        primary_key=True,
    ),
    Column("table_id", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("event", Integer, primary_key=True),
    # Null while they are at the table.
    Column("due_at", Double),
    Column("sent", Boolean, nullable=False, server_default=false()),
    Column("tries", Integer, nullable=False, server_default="0"),
)

# One row: the keys that sign notices. Every subscription is tied to them.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
    Column("public", Text, nullable=False),
)

# Players who have just become others, until all that they had has moved.
joins = Table(
    "joins",
    metadata,
    Column("old", Text, primary_key=True),
    Column("new", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# Who has been at a table through a tunnel, and when last. Their cookie goes with its address.
visitors = Table(
    "visitors",
    metadata,
    Column("player", Text, primary_key=True),
    Column("at", Double, nullable=False),
)
