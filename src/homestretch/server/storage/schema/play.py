"""Tables, with their seats, logs and chat."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    UniqueConstraint,
    false,
    text,
)

from homestretch.server.storage.common import Text
from homestretch.server.storage.schema.base import metadata

_IS_DUE = text("due_at IS NOT NULL")
_HAS_CODE = text("code IS NOT NULL")
IS_FRESH = text("earlier_moves IS NULL AND games_before = 0")

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("options", JSON, nullable=False),
    Column("secret", Text, nullable=False),
    Column("clock", Integer),
    Column("listed", Boolean, nullable=False),
    Column("earlier_moves", JSON(none_as_null=True)),
    Column("created_at", Double, nullable=False),
    Column("hints", Boolean),
    Column("restored", Boolean, nullable=False, server_default=false()),
    Column("games_before", Integer, nullable=False, server_default="0"),
    Column("origin", Text),
    Column("ignored", Integer, nullable=False, server_default="0"),
    Column("rated", Boolean, nullable=False, server_default=false()),
    Column("tournament", Text),
    Column("earlier_tags", JSON(none_as_null=True)),
    Column("maker", ForeignKey("players.id"), nullable=False, index=True),
    Column("due_at", Double),
    # Counts of changes, by which a server knows that its copy is behind: to the log or the clock;
    # to the seats, the chat or who is there; and edits, after which it must read everything again.
    Column("version", BigInteger, nullable=False, server_default="0"),
    Column("asides", BigInteger, nullable=False, server_default="0"),
    Column("edition", BigInteger, nullable=False, server_default="0"),
    # The server that is to make the next bot's move, or act when the clock runs out.
    Column("keeper", Text),
    # The room code, from when it is first asked for until the game starts.
    Column("code", Text),
    # The rest follows from the log, and is kept here so that lists need no replay.
    Column("updated_at", Double, nullable=False),
    Column("status", Text, nullable=False),
    Column("awaiting", Integer),
    Column("asked", JSON(none_as_null=True)),
    Column("places", JSON(none_as_null=True)),
    Column("winners", JSON(none_as_null=True)),
    Index("ix_tables_lobby", "listed", "status"),
    Index(
        "ix_tables_fresh",
        "maker",
        "game",
        "created_at",
        sqlite_where=IS_FRESH,
        postgresql_where=IS_FRESH,
    ),
    # Partial, so that a move at a table with no clock or bot need not write to it.
    Index("ix_tables_due_at", "due_at", sqlite_where=_IS_DUE, postgresql_where=_IS_DUE),
    Index(
        "ix_tables_code", "code", unique=True, sqlite_where=_HAS_CODE, postgresql_where=_HAS_CODE
    ),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("colour", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("owner", ForeignKey("players.id"), index=True),
    Column("key", Text),
    Column("earlier", JSON, nullable=False, server_default="{}"),
    Column("face", Text, nullable=False, server_default=""),
    Column("wins", JSON, nullable=False, server_default="{}"),
)

# Everyone who has made a table or held a seat at it, which is everyone that its log can name.
holders = Table(
    "holders",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("player", Text, primary_key=True),
    # Whether the maker gave their seat to someone else.
    Column("displaced", Boolean, nullable=False, server_default=false()),
    # When they left the waiting room, unless they have come back.
    Column("left_at", Double),
    # The number of the first message in the chat that has not reached them.
    Column("heard", Integer, nullable=False, server_default="0"),
    # As the table is, so that a player's unfinished games are found without reading the others.
    Column("is_over", Boolean, nullable=False, server_default=false()),
    # Whether the maker has put them out for good.
    Column("removed", Boolean, nullable=False, server_default=false()),
    Index("ix_holders_player", "player", "is_over"),
)

# Only ever added to. The primary key is what makes the second of two racing actions fail.
actions = Table(
    "actions",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("index", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("player", Text),
    Column("at", Double, nullable=False),
    Column("data", JSON, nullable=False),
    UniqueConstraint("table_id", "id"),
)

messages = Table(
    "messages",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("player", Text, nullable=False, index=True),
    Column("seat", Integer),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("held", Boolean, nullable=False, server_default=false()),
)

# Who was invited to a table, after the game at `source`. Their seat and the log hold the answer.
invitations = Table(
    "invitations",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("inviter", Text, nullable=False, index=True),
    Column("source", Text, nullable=False),
    Column("at", Double, nullable=False),
)
