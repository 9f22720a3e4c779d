"""Who may use the server: bans, members, and the keys of admins and invitations."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple

import sqlalchemy as sa

from homestretch.server.storage import access_changes, changes
from homestretch.server.storage.common import upsert
from homestretch.server.storage.schema import (
    access_keys,
    bans,
    blocks,
    counters,
    entrants,
    members,
    players,
    presence,
    profiles,
)
from homestretch.table.state import ERASED
from homestretch.table.tokens import hashed

_MEMBERS_ONLY = "members only"
_IS_MEMBERS_ONLY = (counters.c.name == _MEMBERS_ONLY) & (counters.c.value > 0)


class Purpose(StrEnum):
    ADMIN_LINK = auto()
    ADMIN = auto()
    INVITATION = auto()


SECONDS = {Purpose.ADMIN_LINK: 600, Purpose.ADMIN: 30 * 86_400, Purpose.INVITATION: 7 * 86_400}


class Access(NamedTuple):
    is_banned: bool = False
    needs_invitation: bool = False
    muted: frozenset[str] = frozenset()
    """Those whose chat this player does not want."""


def _facts(kind: str, player: sa.Column[str], other: sa.Column[str]) -> sa.Select[str, str, str]:
    return sa.select(sa.literal(kind), player, other)


# One statement, built once, as on PostgreSQL every request runs it.
_FACTS = sa.union_all(
    _facts("ban", bans.c.player, bans.c.player).where(changes.among(bans.c.player)),
    _facts("member", members.c.player, members.c.player).where(changes.among(members.c.player)),
    _facts("mute", blocks.c.player, blocks.c.other).where(changes.among(blocks.c.player)),
    _facts("setting", counters.c.name, counters.c.name).where(_IS_MEMBERS_ONLY),
)


def look_up(db: sa.Connection, ids: Sequence[str]) -> dict[str, Access]:
    found = defaultdict[tuple[str, str], set[str]](set)
    for some in changes.in_parts(ids):
        for kind, player, other in db.execute(_FACTS, {"ids": some}):
            found[kind, player].add(other)
    is_closed = ("setting", _MEMBERS_ONLY) in found
    return {
        player: Access(
            ("ban", player) in found,
            is_closed and ("member", player) not in found,
            frozenset(found.get(("mute", player), ())),
        )
        for player in ids
    }


def ban(db: sa.Connection, player: str, now: float) -> None:
    """The invitation by which they came is withdrawn, or it would bring them straight back."""
    db.execute(upsert(db, bans).values(player=player, at=now).on_conflict_do_nothing())
    theirs = sa.select(members.c.invitation).filter_by(player=player)
    db.execute(access_keys.delete().where(access_keys.c.id.in_(theirs)))
    access_changes.add(db)


def unban(db: sa.Connection, player: str) -> None:
    db.execute(bans.delete().filter_by(player=player))
    access_changes.add(db)


def is_members_only(db: sa.Connection) -> bool:
    return bool(db.scalar(sa.select(sa.exists().where(_IS_MEMBERS_ONLY))))


def set_members_only(db: sa.Connection, is_on: bool) -> None:
    insert = upsert(db, counters).values(name=_MEMBERS_ONLY, value=int(is_on))
    db.execute(insert.on_conflict_do_update(index_elements=["name"], set_={"value": int(is_on)}))
    access_changes.add(db)


def is_member(db: sa.Connection, player: str) -> bool:
    return db.execute(members.select().filter_by(player=player)).first() is not None


def add_member(db: sa.Connection, player: str, now: float, invitation: str | None = None) -> None:
    row = {"player": player, "invitation": invitation, "at": now}
    db.execute(upsert(db, members).values(row).on_conflict_do_nothing())
    access_changes.add(db)


def add_everyone(db: sa.Connection, now: float) -> None:
    """All who have played here, have a profile, are entrants or are watching become members."""
    for column in (players.c.id, profiles.c.id, presence.c.player, entrants.c.player):
        known = sa.select(column, sa.literal(now)).where(~column.startswith(ERASED)).distinct()
        insert = upsert(db, members).from_select(["player", "at"], known)
        db.execute(insert.on_conflict_do_nothing())
    access_changes.add(db)


def add_key(db: sa.Connection, purpose: Purpose, now: float, uses: int = 1, note: str = "") -> str:
    """Only its hash is stored."""
    db.execute(access_keys.delete().where(access_keys.c.expires_at <= now))
    key = secrets.token_urlsafe(24)
    row = {"id": hashed(key), "purpose": purpose, "uses_left": uses, "note": note}
    db.execute(access_keys.insert().values(expires_at=now + SECONDS[purpose], **row))
    return key


def has_key(db: sa.Connection, purpose: Purpose, key: str, now: float) -> bool:
    this = sa.exists().where(_works(purpose, now), access_keys.c.id == hashed(key))
    return bool(db.scalar(sa.select(this)))


def use_key(db: sa.Connection, purpose: Purpose, key: str, now: float) -> bool:
    """True no more often than it may be used, however many try at once."""
    this = access_keys.update().where(_works(purpose, now), access_keys.c.id == hashed(key))
    return bool(db.execute(this.values(uses_left=access_keys.c.uses_left - 1)).rowcount)


def keys(db: sa.Connection, purpose: Purpose, now: float) -> Sequence[sa.Row[Any]]:
    working = access_keys.select().where(_works(purpose, now))
    return db.execute(working.order_by(access_keys.c.expires_at.desc())).all()


def remove_keys(db: sa.Connection, purposes: Collection[Purpose], only: str | None = None) -> None:
    """`only` is the hash of one."""
    chosen = access_keys.delete().where(access_keys.c.purpose.in_(purposes))
    db.execute(chosen if only is None else chosen.filter_by(id=only))


def _works(purpose: Purpose, now: float) -> sa.ColumnElement[bool]:
    key = access_keys.c
    return (key.purpose == purpose) & (key.expires_at > now) & (key.uses_left > 0)
