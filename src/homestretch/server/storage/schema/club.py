"""Ratings, tournaments, resident bots and searches for a game."""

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
)

from homestretch.server.storage.common import Text
from homestretch.server.storage.schema.base import metadata

# Each rated game, for each of its players, with their rating after it. `number` is the result's.
ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False, index=True),
    *(Column(name, Integer, nullable=False) for name in ("seat", "games", "change")),
    *(Column(name, Double, nullable=False) for name in ("at", "mean", "deviation", "par")),
    Column("won", Boolean, nullable=False),
    # A `Match`, which names nobody, so that two profiles' games can be counted again as one's.
    Column("match", JSON, nullable=False),
    # What the dice did for their chance of winning. Null until the game has been reviewed.
    Column("luck", Double, index=True),
    Index("ix_ratings_season", "game", "at"),
)

# club/tournament.py says what the columns of these three mean.
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, unique=True),
    Column("organiser", Text, index=True),
    *(Column(name, Text, nullable=False) for name in ("name", "game", "system")),
    Column("options", JSON, nullable=False),
    *(Column(name, Integer, nullable=False) for name in ("seats", "wait", "round", "version")),
    *(Column(name, Integer) for name in ("clock", "rounds")),
    *(Column(n, Boolean, nullable=False) for n in ("rated", "approval", "automatic", "is_over")),
    *(Column(name, Double, nullable=False) for name in ("created_at", "updated_at", "since")),
    # When some server should next look at it, unless one of its tables ends first.
    Column("due_at", Double, index=True),
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament", ForeignKey("tournaments.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("player", Text, index=True),
    *(Column(name, Text, nullable=False) for name in ("name", "face", "entry")),
    Column("asks_for", Integer, nullable=False),
)

pairings = Table(
    "pairings",
    metadata,
    Column("tournament", ForeignKey("tournaments.id"), primary_key=True),
    *(Column(name, Integer, primary_key=True) for name in ("round", "number")),
    *(Column(name, JSON, nullable=False) for name in ("entrants", "absent")),
    # No `table_id`, as a result stands even once its table has been deleted.
    Column("at_table", Text),
    Column("is_open", Boolean, nullable=False, index=True),
    *(Column(name, JSON(none_as_null=True)) for name in ("places", "ruling")),
)

# The players that are resident bots. `id` is what others pick one by.
residents = Table(
    "residents",
    metadata,
    Column("player", Text, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("games", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False, index=True),
)

# Who is looking for a game, and the table that was found for them. It needs no backup.
searches = Table(
    "searches",
    metadata,
    Column("player", Text, primary_key=True),
    *(Column(name, Text, nullable=False) for name in ("id", "game", "name", "face")),
    Column("players", Integer, nullable=False),
    *(Column(name, Double, nullable=False) for name in ("rating", "began_at", "seen_at")),
    Column("table_id", Text),
)
