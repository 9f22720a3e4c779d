"""Lists of tables, read without replaying any log."""

from collections import defaultdict
from typing import Any

import sqlalchemy as sa

from homestretch.server.storage.reading import build
from homestretch.server.storage.schema import holders, seats, tables
from homestretch.table.listing import Listing
from homestretch.table.state import Seat, Status

_UNFINISHED_SHOWN = 500
_FINISHED_SHOWN = 20
_LOBBY_SHOWN = 100
_MADE_RECALLED = 100

_UNFINISHED = tables.c.status.in_((Status.WAITING, Status.PLAYING))
_MAKER_LEFT_AT = (
    sa.select(holders.c.left_at)
    .where(holders.c.table_id == tables.c.id, holders.c.player == tables.c.maker)
    .label("maker_left_at")
)


def of_player(engine: sa.Engine, player: str) -> list[Listing]:
    """Those awaiting the player, then the other unfinished ones, then the latest finished."""
    theirs = tables.c.id.in_(
        sa.union(
            sa.select(seats.c.table_id).where(seats.c.owner == player),
            sa.select(tables.c.id).where(tables.c.maker == player).correlate(None),
            sa.select(holders.c.table_id).where(holders.c.player == player, holders.c.displaced),
        )
    )
    unfinished = _listings(engine, theirs & _UNFINISHED, _UNFINISHED_SHOWN)
    unfinished.sort(key=lambda listing: not listing.awaits(player))
    return unfinished + _listings(engine, theirs & ~_UNFINISHED, _FINISHED_SHOWN)


def lobby(engine: sa.Engine) -> list[Listing]:
    """Listed tables: those with a seat to take, then those to watch."""
    return [
        listing
        for status in (Status.WAITING, Status.PLAYING)
        for listing in _listings(
            engine, tables.c.listed & (tables.c.status == status), _LOBBY_SHOWN
        )
    ]


def lately_made(engine: sa.Engine, player: str, game: str) -> list[Listing]:
    """The latest first, but for continued games and the rematches that are known as such."""
    made = (tables.c.maker == player) & (tables.c.game == game)
    fresh = tables.c.earlier_moves.is_(None) & (tables.c.games_before == 0)
    return _listings(engine, made & fresh, _MADE_RECALLED, tables.c.created_at)


def count_unfinished(db: sa.Connection, maker: str) -> int:
    query = sa.select(sa.func.count()).where(tables.c.maker == maker, _UNFINISHED)
    return db.execute(query).scalar_one()


def _listings(
    engine: sa.Engine,
    where: sa.ColumnElement[bool],
    most: int,
    latest: sa.ColumnElement[Any] = tables.c.updated_at,
) -> list[Listing]:
    with engine.begin() as db:
        query = sa.select(tables, _MAKER_LEFT_AT).where(where).order_by(latest.desc()).limit(most)
        rows = db.execute(query).mappings().all()
        held = seats.select().where(seats.c.table_id.in_([row["id"] for row in rows]))
        seated = defaultdict(list)
        for seat in db.execute(held.order_by(seats.c.seat)).mappings():
            seated[seat["table_id"]].append(build(Seat, seat))
    return [build(Listing, {**row, "seats": tuple(seated[row["id"]])}) for row in rows]
