"""The people and tables on the admin's page."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from homestretch.server.storage import access, profiles
from homestretch.server.storage.schema import (
    bans,
    entrants,
    members,
    messages,
    presence,
    servers,
    tables,
)
from homestretch.table.state import Status

SHOWN = 100
"""Of each list. A search finds anyone else."""


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    last_said: str | None
    tables: list[str]
    """Those that they have open."""
    is_banned: bool


def people(db: sa.Connection, ids: Iterable[str]) -> list[Person]:
    ids, at = list(ids)[:SHOWN], defaultdict(list)
    visits = sa.select(presence.c.player, presence.c.table_id).where(presence.c.player.in_(ids))
    for player, table_id in db.execute(visits.distinct().order_by(presence.c.table_id)):
        at[player].append(table_id)
    latest = sa.select(messages.c.text).order_by(messages.c.at.desc(), messages.c.number.desc())
    entered = sa.select(entrants.c.name).limit(1)
    return [
        Person(
            player,
            profiles.name_and_face(db, player)[0]
            or db.scalar(entered.filter_by(player=player))
            or "",
            db.scalar(latest.filter_by(player=player).limit(1)),
            at[player],
            allowed.is_banned,
        )
        for player, allowed in access.look_up(db, ids).items()
    ]


def here(db: sa.Connection) -> list[Person]:
    """Those with a table open, on any server."""
    ids = db.scalars(sa.select(presence.c.player).distinct().order_by("player").limit(SHOWN))
    return sorted(people(db, ids), key=lambda each: (not each.name, each.name.casefold()))


def banned(db: sa.Connection) -> list[Person]:
    return people(db, db.scalars(sa.select(bans.c.player).order_by(bans.c.at.desc()).limit(SHOWN)))


def invited(db: sa.Connection) -> list[Person]:
    """The members who came by invitation, the newest first."""
    query = sa.select(members.c.player).where(members.c.invitation.is_not(None))
    return people(db, db.scalars(query.order_by(members.c.at.desc()).limit(SHOWN)))


def counts(db: sa.Connection) -> dict[str, int]:
    count = sa.select(sa.func.count())
    queries = {
        "here": sa.select(sa.func.count(presence.c.player.distinct())),
        "members": count.where(members.c.player.not_in(sa.select(bans.c.player))),
        "servers": count.select_from(servers),
        "waiting": count.where(tables.c.status == Status.WAITING),
        "playing": count.where(tables.c.status == Status.PLAYING),
    }
    return {name: db.execute(query).scalar_one() for name, query in queries.items()}
