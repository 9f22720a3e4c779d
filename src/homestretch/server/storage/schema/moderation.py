"""Blocks, bans, members and the admin's keys."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    Integer,
    Table,
    false,
)

from homestretch.server.storage.common import Text
from homestretch.server.storage.schema.base import metadata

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
