"""Which player each device is. One with no row is a guest, whose id is the device's own."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from homestretch.core.errors import Forbidden
from homestretch.server.storage import access_changes, changes, personal
from homestretch.server.storage.common import upsert
from homestretch.server.storage.schema import codes, devices, profiles

_SOME = sa.select(devices.c.id, devices.c.player, devices.c.used_at).where(
    changes.among(devices.c.id)
)


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    """The hash of its token."""
    player: str
    label: str = ""


def signed_out() -> Forbidden:
    return Forbidden("signed-out", "This device has been signed out. Reload the page.")


def look_up(db: sa.Connection, ids: Sequence[str]) -> list[tuple[str | None, float | None]]:
    """For each, its player unless it is signed out, and when it was last used if that is kept."""
    parts = (db.execute(_SOME, {"ids": some}) for some in changes.in_parts(ids))
    found = {row.id: (row.player, row.used_at) for rows in parts for row in rows}
    return [found.get(each, (each, None)) for each in ids]


def check(db: sa.Connection, device: Device) -> None:
    """For a request that was already under way when its device was signed out."""
    if look_up(db, [device.id])[0][0] != device.player:
        raise signed_out()


def of_player(db: sa.Connection, player: str) -> Sequence[sa.Row[Any]]:
    """The one last used first."""
    theirs = devices.select().where(devices.c.player == player)
    return db.execute(theirs.order_by(devices.c.used_at.desc(), devices.c.id)).all()


def replace(db: sa.Connection, old_id: str, new: Device, now: float, *, same: bool) -> None:
    """A device signs in. What it had asked for stays with it if it is the `same` person's."""
    db.execute(codes.delete().filter_by(device=old_id))
    for column in personal.OF_A_DEVICE if same else ():
        db.execute(column.table.update().where(column == old_id).values({column: new.id}))
    sign_out(db, [] if same and old_id == new.id else [old_id])
    row = {"player": new.player, "label": new.label, "created_at": now, "used_at": now}
    insert = upsert(db, devices).values(id=new.id, **row)
    db.execute(insert.on_conflict_do_update(index_elements=["id"], set_=row))


def note_use(db: sa.Connection, ids: Collection[str], now: float) -> None:
    for each in sorted(ids):
        signed_in = (devices.c.id == each) & devices.c.player.is_not(None)
        db.execute(devices.update().where(signed_in).values(used_at=now))


def sign_out(db: sa.Connection, ids: Collection[str]) -> None:
    """The row stays, or the device that began a profile would be that player again."""
    db.execute(devices.update().where(devices.c.id.in_(ids)).values(player=None, label=""))
    for column in personal.OF_A_DEVICE:
        db.execute(column.table.delete().where(column.in_(ids)))
    access_changes.add(db)


def erase(db: sa.Connection, player: str) -> None:
    """Call this once the player's profile is deleted."""
    ids = [row.id for row in of_player(db, player)]
    sign_out(db, ids)
    forget(db, devices.c.id.in_([player, *ids]))


def forget(db: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    """Let signed-out devices be guests again, where that opens no profile to them."""
    began_one = sa.exists().where(profiles.c.id == devices.c.id)
    db.execute(devices.delete().where(which, devices.c.player.is_(None), ~began_one))
