"""The database as it is today. Any change here needs a migration, and a test checks that."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    UniqueConstraint,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)

# Times are seconds since 1970. A player's id is the hash of their token.
players = Table(
    "players",
    metadata,
    Column("id", String, primary_key=True),
    Column("created_at", Double, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("game", String, nullable=False),
    Column("options", JSON, nullable=False),
    Column("secret", String, nullable=False),
    Column("clock", Integer),
    Column("listed", Boolean, nullable=False),
    Column("earlier_moves", JSON(none_as_null=True)),
    Column("created_at", Double, nullable=False),
    Column("hints", Boolean),
    Column("maker", ForeignKey("players.id"), nullable=False, index=True),
    Column("due_at", Double, index=True),
    # The rest follows from the log, and is kept here so that lists need no replay.
    Column("updated_at", Double, nullable=False),
    Column("status", String, nullable=False),
    Column("awaiting", Integer),
    Column("places", JSON(none_as_null=True)),
    Column("winners", JSON(none_as_null=True)),
    Index("ix_tables_lobby", "listed", "status"),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("colour", String, nullable=False),
    Column("name", String, nullable=False),
    Column("bot", String),
    Column("owner", ForeignKey("players.id"), index=True),
    Column("key", String),
)

# Only ever added to. The primary key is what makes the second of two racing actions fail.
actions = Table(
    "actions",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("index", Integer, primary_key=True),
    Column("id", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("seat", Integer),
    Column("player", String),
    Column("at", Double, nullable=False),
    Column("data", JSON, nullable=False),
    UniqueConstraint("table_id", "id"),
)

messages = Table(
    "messages",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("id", String, nullable=False),
    Column("player", String, nullable=False),
    Column("seat", Integer),
    Column("name", String, nullable=False),
    Column("text", String, nullable=False),
    Column("at", Double, nullable=False),
)

# Records that players have brought from elsewhere, each holding one game.
uploads = Table(
    "uploads",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner", String, nullable=False, index=True),
    Column("game", String, nullable=False),
    Column("title", String, nullable=False),
    Column("text", String, nullable=False),
    Column("created_at", Double, nullable=False),
)

# Keyed by a digest of the moves. They name nobody, and any of them can be worked out again.
reviews = Table(
    "reviews",
    metadata,
    Column("key", String, primary_key=True),
    Column("progress", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("result", JSON(none_as_null=True)),
)

# One row: when a server was last known to be running, so that downtime runs no clock down.
pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Double, nullable=False),
)
