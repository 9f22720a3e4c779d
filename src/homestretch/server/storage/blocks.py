"""Muting and blocking. Either hides a person's chat, and blocking also keeps the two apart."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from homestretch.core.errors import OverLimit
from homestretch.server.storage import access_changes, figures
from homestretch.server.storage.common import upsert
from homestretch.server.storage.schema import blocks
from homestretch.table.tokens import hashed

MOST = 200

_IS_BLOCK = ~blocks.c.mute_only


class Blocked(NamedTuple):
    key: str
    """It means something to this player only, so it gives nobody's id away."""
    name: str
    mute_only: bool
    at: float


def kept_apart(db: sa.Connection, players: Collection[str]) -> set[frozenset[str]]:
    """The pairs among these players in which one has blocked the other."""
    among = blocks.c.player.in_(players) & blocks.c.other.in_(players)
    rows = db.execute(sa.select(blocks.c.player, blocks.c.other).where(among, _IS_BLOCK))
    return {frozenset(row) for row in rows}


def is_blocked(db: sa.Connection, player: str, by: Collection[str]) -> bool:
    theirs = sa.exists().where(blocks.c.other == player, blocks.c.player.in_(by), _IS_BLOCK)
    return bool(db.scalar(sa.select(theirs)))


def of_player(db: sa.Connection, player: str) -> list[Blocked]:
    rows = db.execute(blocks.select().filter_by(player=player).order_by(blocks.c.at.desc()))
    return [Blocked(_key(player, row.other), row.name, row.mute_only, row.at) for row in rows]


def add(
    db: sa.Connection, player: str, other: str, name: str, now: float, *, mute_only: bool = False
) -> None:
    """`name` is the one that the player saw. Muting someone who is blocked changes nothing."""
    rest = sa.select(sa.func.count()).where(blocks.c.player == player, blocks.c.other != other)
    if db.execute(rest).scalar_one() >= MOST:
        raise OverLimit(
            "too-many-blocks", "You can mute or block at most {count} people.", count=MOST
        )
    row = {"player": player, "other": other, "name": name, "mute_only": mute_only, "at": now}
    stronger = {"mute_only": blocks.c.mute_only if mute_only else False}
    insert = upsert(db, blocks).values(row)
    db.execute(insert.on_conflict_do_update(index_elements=["player", "other"], set_=stronger))
    access_changes.add(db)


def whose(db: sa.Connection, player: str, key: str) -> str:
    """The id behind the key of someone who is blocked, or of an opponent."""
    others = db.scalars(sa.select(blocks.c.other).filter_by(player=player)).all()
    listed = (other for other in others if _key(player, other) == key)
    return next(listed, None) or figures.whose(db, player, key)


def remove(db: sa.Connection, player: str, other: str) -> None:
    if db.execute(blocks.delete().filter_by(player=player, other=other)).rowcount:
        access_changes.add(db)


def join(db: sa.Connection, old: str, new: str) -> None:
    """Nobody blocks themselves."""
    db.execute(
        blocks.delete().where(blocks.c.player.in_((old, new)), blocks.c.other.in_((old, new)))
    )


def _key(player: str, other: str) -> str:
    return hashed(f"{player} {other}")[:16]
