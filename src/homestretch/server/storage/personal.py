"""The one list of what is kept about a player, beside their profile and the tables where they sat.

Joining two players, erasing one and the download of their data all go by it.
"""

from collections.abc import Callable
from dataclasses import dataclass

import sqlalchemy as sa

from homestretch.server.storage import access_changes, blocks, ratings, schema, tournaments


@dataclass(frozen=True, slots=True)
class Personal:
    """The rows in which `column` names a player. Erasing that player deletes them."""

    column: sa.Column[str]
    downloaded: tuple[str, ...] = ()
    """The columns that the download shows: never a secret, or another player's id."""
    join: Callable[[sa.Connection, str, str], None] | None = None
    """Given the old and the new id, once their seats have moved. Rows that it leaves move as usual.

    It may be called again for the same two.
    """
    outlasts_erasing: bool = False


PERSONAL = [
    Personal(schema.messages.c.player, ("table_id", "name", "text", "at")),
    Personal(schema.uploads.c.owner, ("id", "game", "title", "text", "created_at")),
    Personal(schema.visitors.c.player, ("at",)),
    # These two follow from `history`, which is written afresh for each table that changes hands.
    Personal(schema.tallies.c.player, ("game", "result", "place", "games")),
    Personal(schema.opponents.c.player),
    Personal(
        schema.ratings.c.player,
        ("game", "table_id", "at", "mean", "deviation", "change", "luck"),
        ratings.join,
    ),
    Personal(schema.reviewed_games.c.player, ("game", "table_id", "at", "share", "exercises")),
    # Erasing takes the player out of these two first, so their rows stay.
    Personal(schema.entrants.c.player, ("tournament", "name", "face", "entry"), tournaments.join),
    Personal(schema.tournaments.c.organiser, ("id", "name", "game", "created_at")),
    Personal(schema.invitations.c.player, ("table_id", "at")),
    Personal(schema.invitations.c.inviter),
    Personal(schema.blocks.c.player, ("name", "mute_only", "at"), blocks.join),
    Personal(schema.blocks.c.other),
    Personal(schema.members.c.player, ("at",)),
    Personal(schema.bans.c.player, ("at",), outlasts_erasing=True),
    Personal(schema.residents.c.player, ("name", "games", "created_at", "seen_at")),
    Personal(schema.searches.c.player, ("game", "players", "name", "began_at")),
    Personal(schema.passkeys.c.player, ("site", "label", "created_at", "used_at")),
    Personal(schema.subscriptions.c.player, ("service", "site", "language", "created_at")),
]

OF_A_DEVICE = [schema.codes.c.device, schema.subscriptions.c.device]
"""Columns that hold a `Caller.device`. Their rows are deleted when that device is signed out."""


def join(db: sa.Connection, old: str, new: str) -> None:
    """Where a primary key allows only one of two rows, the new player's stays."""
    for each in PERSONAL:
        if each.join:
            each.join(db, old, new)
        column, part = each.column, each.column.table
        if column.primary_key:
            twin = part.alias()
            same = [twin.c[key.name] == (new if key is column else key) for key in part.primary_key]
            db.execute(part.delete().where(column == old, sa.exists().where(*same)))
        db.execute(part.update().where(column == old).values({column: new}))
    # A ban, a membership or a mute may have moved.
    access_changes.add(db)


def erase(db: sa.Connection, player: str) -> None:
    ratings.hold(db)
    tournaments.erase(db, player)
    for each in PERSONAL:
        if not each.outlasts_erasing:
            db.execute(each.column.table.delete().where(each.column == player))
