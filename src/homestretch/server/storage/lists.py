"""Lists of tables, read without replaying any log. None costs more as finished games pile up."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import sqlalchemy as sa

from homestretch import games
from homestretch.server.storage.changes import among
from homestretch.server.storage.history import RESULTS
from homestretch.server.storage.reading import build
from homestretch.server.storage.schema import (
    IS_FRESH,
    blocks,
    history,
    holders,
    invitations,
    messages,
    presence,
    results,
    seats,
    tables,
)
from homestretch.table.listing import Listing
from homestretch.table.state import Seat, Status

PAGE = 20

_UNFINISHED_SHOWN = 500
_LOBBY_SHOWN = 100
_MADE_RECALLED = 100
_NO_END = 2**62

_PLAYER = sa.bindparam("player", type_=holders.c.player.type)
_THEIR_ROW = (holders.c.table_id == tables.c.id) & (holders.c.player == _PLAYER)
_NOT_OVER = holders.c.is_over == sa.false()
_MAKER_LEFT_AT = (
    sa.select(holders.c.left_at)
    .where(holders.c.table_id == tables.c.id, holders.c.player == tables.c.maker)
    .correlate(tables)
    .label("maker_left_at")
)
# What is said while they are at the table reaches them, and is noted once they leave.
_UNREAD = sa.exists().where(
    messages.c.table_id == tables.c.id,
    messages.c.number >= sa.select(holders.c.heard).where(_THEIR_ROW).correlate(tables).label(None),
    messages.c.player != _PLAYER,
    ~messages.c.held | (tables.c.status == Status.OVER),
    messages.c.player.not_in(sa.select(blocks.c.other).where(blocks.c.player == _PLAYER)),
) & ~sa.exists().where(presence.c.table_id == tables.c.id, presence.c.player == _PLAYER)
_INVITER = sa.select(invitations.c.inviter).where(
    invitations.c.table_id == tables.c.id, invitations.c.player == _PLAYER
)
_MET_OTHERS = sa.exists().where(
    history.c.table_id == tables.c.id, history.c.player == _PLAYER, history.c.other != ""
)
_ENDED_AT = sa.select(results.c.at).where(results.c.table_id == tables.c.id)

# Built once, as building a statement costs more than running it.
_TABLES = sa.select(tables, _MAKER_LEFT_AT)
_THEIRS = _TABLES.add_columns(
    _UNREAD.label("unread"),
    _INVITER.label("inviter"),
    _MET_OTHERS.label("met_others"),
    _ENDED_AT.label("ended_at"),
).where(among(tables.c.id))
_SEATS = seats.select().where(among(seats.c.table_id)).order_by(seats.c.seat)
_SEATED = sa.exists().where(seats.c.table_id == holders.c.table_id, seats.c.owner == _PLAYER)
_UNFINISHED = (
    sa.select(tables.c.id)
    .join(holders, _THEIR_ROW)
    .where(_NOT_OVER, holders.c.displaced | (tables.c.maker == _PLAYER) | _SEATED)
    .order_by(tables.c.updated_at.desc())
    .limit(_UNFINISHED_SHOWN)
)
_IMPERSONAL = {"unread": False, "met_others": False, "inviter": None, "result": None, "place": None}


class Page(NamedTuple):
    tables: list[Listing]
    next: int | None
    """The `before` that gives the next page, if there is one."""


def of_player(engine: sa.Engine, player: str, kinds: Collection[str] = RESULTS) -> Page:
    """Those at which something waits, then the other unfinished ones, then the latest finished."""
    with engine.begin() as db:
        going, over = unfinished_of(db, player), finished(db, player, kinds=kinds)
    going.sort(key=lambda each: (not each.awaits(player), not each.waits(player)))
    return Page(going + over.tables, over.next)


def unfinished_of(db: sa.Connection, player: str) -> list[Listing]:
    return _theirs(db, player, {t: {} for t in db.scalars(_UNFINISHED, {"player": player})})


def finished(
    db: sa.Connection,
    player: str,
    *,
    game: str | None = None,
    other: str = "",
    kinds: Collection[str] = RESULTS,
    before: int | None = None,
    most: int = PAGE,
) -> Page:
    """The last to end first. `kinds` are results, and `other` is someone who must have played."""
    query = _page(tuple(product([game] if game else games.GAMES, kinds)))
    given = {"player": player, "other": other, "before": before or _NO_END, "most": most + 1}
    rows = db.execute(query, given).all()
    own = {row.table_id: {"result": row.result, "place": row.place or None} for row in rows[:most]}
    return Page(_theirs(db, player, own), rows[most - 1].number if rows[most:] else None)


def lobby(engine: sa.Engine) -> list[Listing]:
    """Listed tables: those with a seat to take, then those to watch."""
    listed = _TABLES.where(tables.c.listed).order_by(tables.c.updated_at.desc()).limit(_LOBBY_SHOWN)
    with engine.begin() as db:
        return [
            listing
            for status in (Status.WAITING, Status.PLAYING)
            for listing in _anyones(db, listed.where(tables.c.status == status))
        ]


def unfinished(db: sa.Connection) -> list[Listing]:
    """Everyone's, for the admin. Those at which somebody is come first, then the latest."""
    is_empty = ~sa.exists().where(presence.c.table_id == tables.c.id)
    query = _TABLES.where(tables.c.status != Status.OVER).limit(_LOBBY_SHOWN)
    return _anyones(db, query.order_by(is_empty, tables.c.updated_at.desc()))


def lately_made(engine: sa.Engine, player: str, game: str) -> list[Listing]:
    """The latest first, but for continued games and the rematches that are known as such."""
    made = _TABLES.where(tables.c.maker == player, tables.c.game == game, IS_FRESH)
    made = made.where(tables.c.tournament.is_(None))
    with engine.begin() as db:
        return _anyones(db, made.order_by(tables.c.created_at.desc()).limit(_MADE_RECALLED))


def count_unfinished(db: sa.Connection, maker: str) -> int:
    made = sa.select(sa.func.count().filter(tables.c.maker == _PLAYER))
    query = made.select_from(tables.join(holders, _THEIR_ROW)).where(_NOT_OVER)
    return db.execute(query, {"player": maker}).scalar_one()


@cache
def _page(ranges: tuple[tuple[str, str], ...]) -> sa.CompoundSelect[Any]:
    """The latest of each game and result, merged, so that a rare result is as quick as any."""
    most = sa.bindparam("most", type_=sa.Integer)
    latest = (
        sa.select(*history.c["number", "table_id", "result", "place"])
        .filter_by(player=_PLAYER, other=sa.bindparam("other"))
        .where(history.c.number < sa.bindparam("before"))
        .order_by(history.c.number.desc())
        .limit(most)
    )
    parts = (latest.filter_by(game=game, result=kind).subquery().select() for game, kind in ranges)
    return sa.union_all(*parts).order_by(sa.desc("number")).limit(most)


def _theirs(db: sa.Connection, player: str, own: Mapping[str, Mapping[str, Any]]) -> list[Listing]:
    """The tables with these ids, in that order, each with these further fields."""
    found = db.execute(_THEIRS, {"ids": list(own), "player": player}).mappings()
    # A rematch is a new table, and does not bring the old one up the list.
    rows = {row["id"]: {**row, "updated_at": row["ended_at"] or row["updated_at"]} for row in found}
    return _listings(db, [rows[table_id] | {**more} for table_id, more in own.items()])


def _anyones(db: sa.Connection, query: sa.Select[Any]) -> list[Listing]:
    return _listings(db, db.execute(query).mappings().all())


def _listings(db: sa.Connection, rows: Sequence[Mapping[Any, Any]]) -> list[Listing]:
    seated = defaultdict(list)
    for seat in db.execute(_SEATS, {"ids": [row["id"] for row in rows]}).mappings():
        seated[seat["table_id"]].append(build(Seat, seat))
    return [
        build(
            Listing,
            {**_IMPERSONAL, **row, "seats": tuple(seated[row["id"]])}
            | {"rated": row["rated"] and not row["restored"]},
        )
        for row in rows
    ]
