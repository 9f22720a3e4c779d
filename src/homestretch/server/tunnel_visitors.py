"""Those who play through a tunnel. Its address is new at each start, so they lose their cookies."""

from dataclasses import dataclass

import sqlalchemy as sa

from homestretch.server.storage import codes, profiles, schema
from homestretch.server.storage.common import upsert
from homestretch.server.storage.devices import Device
from homestretch.server.storage.schema import holders, joins, seats, subscriptions, tables, visitors
from homestretch.server.storage.store import Store
from homestretch.table.state import Status

DOMAIN = ".trycloudflare.com"

_MOST = 40
_CODE_SECONDS = 24 * 3600
_REMEMBERED_SECONDS = 60 * 24 * 3600
_NO_DEVICE = "the host's terminal"
_IS_OVER = tables.c.status == Status.OVER


@dataclass(frozen=True, slots=True)
class SignInLink:
    """A visitor as at their latest table, an unfinished one if they have any."""

    name: str
    game: str
    others: list[str]
    is_over: bool
    code: str
    """It signs one device in as them."""


def note(store: Store, player: str, now: float) -> None:
    with store.writing() as db:
        insert = upsert(db, visitors).values(player=player, at=now)
        db.execute(insert.on_conflict_do_update(index_elements=["player"], set_={"at": now}))


def start_afresh(store: Store) -> None:
    """End the codes and notices that lead to an earlier address, and forget who only watched."""
    with store.writing() as db:
        db.execute(schema.codes.delete().filter_by(device=_NO_DEVICE))
        db.execute(subscriptions.delete().where(subscriptions.c.site.endswith(DOMAIN)))
        has_played = sa.exists().where(holders.c.player == visitors.c.player)
        db.execute(visitors.delete().where(~has_played))


def sign_in_links(store: Store, now: float) -> list[SignInLink]:
    """For those with an unfinished game, and then those who have played lately."""
    seated = sa.select(seats.c.seat).join(tables).where(seats.c.owner == visitors.c.player)
    is_awaited = seated.where(~_IS_OVER).exists()
    is_recent = seated.exists() & (visitors.c.at > now - _REMEMBERED_SECONDS)
    is_joining = visitors.c.player.in_(sa.select(joins.c.old))
    chosen = sa.select(visitors.c.player).where(is_awaited | is_recent, ~is_joining)
    latest = chosen.order_by(sa.case((is_awaited, 0), else_=1), visitors.c.at.desc()).limit(_MOST)
    with store.writing() as db:
        return [_sign_in_link(db, player, now) for player in db.scalars(latest).all()]


def _sign_in_link(db: sa.Connection, player: str, now: float) -> SignInLink:
    theirs = sa.select(tables).join(seats).where(seats.c.owner == player)
    table = db.execute(theirs.order_by(_IS_OVER, tables.c.updated_at.desc()).limit(1)).one()
    people = seats.select().where(seats.c.table_id == table.id, seats.c.owner.is_not(None))
    own: list[str] = []
    others: list[str] = []
    for seat in db.execute(people.order_by(seats.c.seat)):
        (own if seat.owner == player else others).append(seat.name or seat.colour.title())
    if not profiles.lock(db, player):
        profiles.enrol(db, Device(player, player), now)
    code = codes.add_sign_in(db, Device(_NO_DEVICE, player), now, _CODE_SECONDS)
    return SignInLink(" and ".join(own), table.game, others, table.status == Status.OVER, code)
