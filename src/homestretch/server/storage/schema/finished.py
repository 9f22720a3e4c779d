"""Games that are over: results, each player's history, uploaded records and reviews."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
)

from homestretch.server.storage.common import Text
from homestretch.server.storage.schema.base import metadata

# The tables that are over, numbered in the order in which that was stored.
results = Table(
    "results",
    metadata,
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("table_id", ForeignKey("tables.id"), nullable=False, unique=True),
    Column("at", Double, nullable=False),
)

# Each table that is over, once for each of its players with `other` empty, and once more for each
# other person that they played there. Any filter of a history is a few ranges of this key.
history = Table(
    "history",
    metadata,
    Column("player", Text, primary_key=True),
    Column("other", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("result", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False, index=True),
    # 0 unless they won or lost.
    Column("place", Integer, nullable=False),
    # The column of `opponents` that this game adds to, if any.
    Column("score", Text),
)

# These two are `history` added up, but for closed tables.
tallies = Table(
    "tallies",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("result", Text, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("games", Integer, nullable=False),
)

opponents = Table(
    "opponents",
    metadata,
    Column("player", Text, primary_key=True),
    Column("other", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    *(Column(name, Integer, nullable=False) for name in ("ahead", "behind", "level", "partners")),
    # The number of their last result together.
    Column("latest", BigInteger, nullable=False),
    Index("ix_opponents_games", "player", "games", "latest"),
)

# Records that players have brought from elsewhere, each holding one game.
uploads = Table(
    "uploads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

# Keyed by a digest of the moves. They name nobody, and any of them can be worked out again.
reviews = Table(
    "reviews",
    metadata,
    Column("key", Text, primary_key=True),
    Column("progress", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("result", JSON(none_as_null=True)),
)

# One for each person in a finished game that has been reviewed. `ReviewedGame` explains the rest.
reviewed_games = Table(
    "reviewed_games",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    *(Column(name, Text, nullable=False) for name in ("player", "game")),
    Column("at", Double, nullable=False),
    Column("players", Integer, nullable=False),
    Column("share", Double),
    Column("exercises", JSON, nullable=False),
    Index("ix_reviewed_games_latest", "player", "game", "at"),
)
