"""Which resident bots there are, and which of them are online."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from homestretch.server.storage import profiles
from homestretch.server.storage.common import upsert
from homestretch.server.storage.devices import Device
from homestretch.server.storage.reading import build
from homestretch.server.storage.schema import residents

ONLINE_SECONDS = 15
"""How long one is online after it was last heard from."""

_SHOWN = 50
_WRITTEN_EVERY = 5


@dataclass(frozen=True, slots=True)
class Resident:
    id: str
    """What others know it by. Its player's id is never shown."""
    player: str
    name: str
    games: Sequence[str]
    seen_at: float

    def is_stale(self, now: float) -> bool:
        return abs(now - self.seen_at) >= _WRITTEN_EVERY


def of_player(db: sa.Connection, player: str) -> Resident | None:
    row = db.execute(residents.select().filter_by(player=player)).mappings().first()
    return None if row is None else build(Resident, row)


def online(db: sa.Connection, now: float, ids: Sequence[str] | None = None) -> list[Resident]:
    """Those of longest standing first, so that a flood of new ones crowds nobody out."""
    query = residents.select().where(residents.c.seen_at > now - ONLINE_SECONDS)
    query = query if ids is None else query.where(residents.c.id.in_(ids))
    rows = db.execute(query.order_by(*residents.c["created_at", "name"]).limit(_SHOWN))
    return [build(Resident, row) for row in rows.mappings()]


def register(
    db: sa.Connection, device: Device, name: str, games: Sequence[str], now: float
) -> None:
    """Its profile gets the name too."""
    profiles.write(db, device.player, replace(profiles.enrol(db, device, now), name=name))
    row = {"name": name, "games": list(games), "seen_at": now}
    new = {"player": device.player, "id": secrets.token_hex(6), "created_at": now}
    insert = upsert(db, residents).values(**new, **row)
    db.execute(insert.on_conflict_do_update(index_elements=["player"], set_=row))


def note_seen(db: sa.Connection, player: str, at: float) -> None:
    db.execute(residents.update().filter_by(player=player).values(seen_at=at))
