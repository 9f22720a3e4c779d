"""The database as it is today. Any change here needs a migration, and a test checks that."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    UniqueConstraint,
    false,
    text,
    true,
)

from homestretch.server.storage.common import Text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)

_IS_DUE = text("due_at IS NOT NULL")
_HAS_CODE = text("code IS NOT NULL")
IS_FRESH = text("earlier_moves IS NULL AND games_before = 0")

# Times are seconds since 1970. A player's id is that of their first device.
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

# The tables that are over, numbered in the order in which that was stored.
results = Table(
    "results",
    metadata,
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("table_id", ForeignKey("tables.id"), nullable=False, unique=True),
    Column("at", Double, nullable=False),
)

# The number of the last result, and how far each follower of the results has got.
counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
)

# Who has been at a table through a tunnel, and when last. Their cookie goes with its address.
visitors = Table(
    "visitors",
    metadata,
    Column("player", Text, primary_key=True),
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

# A player has blocked or only muted the other, whom they knew by that name.
blocks = Table(
    "blocks",
    metadata,
    Column("player", Text, primary_key=True),
    Column("other", Text, primary_key=True, index=True),
    Column("mute_only", Boolean, nullable=False, server_default=false()),
    Column("name", Text, nullable=False, server_default=""),
    Column("at", Double, nullable=False, server_default="0"),
)

bans = Table(
    "bans",
    metadata,
    Column("player", Text, primary_key=True),
    Column("at", Double, nullable=False),
)

# Who may come in while the server is for members only, which a row in `counters` says.
members = Table(
    "members",
    metadata,
    Column("player", Text, primary_key=True),
    # The hash of its key, if they came by one.
    Column("invitation", Text),
    Column("at", Double, nullable=False),
)

# The hashes of the admin's links and cookies, and of invitations to become a member.
access_keys = Table(
    "access_keys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("uses_left", Integer, nullable=False),
    Column("expires_at", Double, nullable=False),
)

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
