"""Devices that have asked for notices, what waits for their players, and what each was told."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import sqlalchemy as sa

from homestretch.server.storage import access, devices
from homestretch.server.storage.common import upsert
from homestretch.server.storage.reading import build
from homestretch.server.storage.schema import (
    actions,
    holders,
    invitations,
    notices,
    presence,
    push_keys,
    seats,
    subscriptions,
    tables,
)
from homestretch.server.storage.store import Store
from homestretch.table.permissions.common import OVER_DAYS
from homestretch.table.state import ERASED, INVITATION, REMATCH, Kind, Status

TURN, OFFER = "turn", "offer"

_FRESH_SECONDS = 24 * 3600


@dataclass(frozen=True, slots=True)
class Subscription:
    device: str
    player: str
    service: str
    endpoint: str
    p256dh: str
    auth: str
    site: str
    """The address at which the device opened this server."""
    language: str
    created_at: float


class Key(NamedTuple):
    """Of one notice."""

    device: str
    table_id: str
    kind: str
    """A turn, an offer, a rematch or an invitation."""
    event: int
    """The index of the event that brought it about, which tells one turn from the next."""


class Wanted(NamedTuple):
    stale_at: float
    is_looking: bool


def _last_event(*which: sa.ColumnElement[bool]) -> sa.ScalarSelect[int]:
    earlier = sa.select(actions.c["index"]).where(actions.c.table_id == tables.c.id, *which)
    return earlier.order_by(actions.c["index"].desc()).limit(1).correlate(tables).scalar_subquery()


_other, _cause = seats.alias(), actions.alias()
# Adding nothing keeps SQLite off the index of owners, which holds every finished game too.
_THEIR_SEAT = (seats.c.table_id == holders.c.table_id) & (seats.c.owner + "" == holders.c.player)
# As in a list of tables, an invitation lapses with its sender.
_STANDS = (
    (tables.c.status != Status.WAITING)
    | (tables.c.origin != INVITATION)
    | sa.exists().where(
        invitations.c.table_id == tables.c.id,
        invitations.c.player == holders.c.player,
        invitations.c.inviter != holders.c.player,
    )
)
# Bots mind no waiting, so a game with nobody else in it is left out.
_WAITING = (
    sa.select(seats.c.seat, *tables.c["id", "status", "origin", "awaiting", "asked"])
    .select_from(holders.join(tables).join(seats, _THEIR_SEAT))
    .where(
        holders.c.is_over == sa.false(),
        (tables.c.awaiting == seats.c.seat) | (tables.c.asked.is_not(None) & _STANDS),
        sa.exists().where(
            _other.c.table_id == tables.c.id,
            _other.c.owner != holders.c.player,
            ~_other.c.owner.startswith(ERASED),
        ),
    )
)
_OF_PLAYER = _WAITING.where(holders.c.player == sa.bindparam("player"))
# A turn lasts through its own rolls and moves, however many a six brings.
_TURN_BEGAN = _last_event(
    actions.c.kind.in_((Kind.START, Kind.UNDO))
    | (actions.c.kind.in_((Kind.ROLL, Kind.MOVE)) & (actions.c.seat != tables.c.awaiting))
)
_IS_SLOW = tables.c.clock.is_(None) | (tables.c.clock >= OVER_DAYS)
_OF_SUBSCRIBERS = (
    _WAITING.join(subscriptions, subscriptions.c.player == holders.c.player)
    .add_columns(subscriptions.c.device, subscriptions.c.player, tables.c.due_at)
    .add_columns(subscriptions.c.created_at.label("subscribed_at"), tables.c.created_at)
    .add_columns(_cause.c["index"].label("event"), _cause.c.at)
    .where(_IS_SLOW | (tables.c.status == Status.WAITING))
    .where(tables.c.due_at.is_not(None) | (tables.c.updated_at > sa.bindparam("fresh_since")))
    # Said twice, so that SQLite starts from the subscribers and not from everybody's tables.
    .where(holders.c.player.in_(sa.select(subscriptions.c.player).correlate(None)))
)
_TURNS, _QUESTIONS = (
    _OF_SUBSCRIBERS.where(which).outerjoin(
        _cause, (_cause.c.table_id == tables.c.id) & (_cause.c["index"] == event)
    )
    for which, event in (
        (tables.c.awaiting == seats.c.seat, _TURN_BEGAN),
        (tables.c.asked.is_not(None), _last_event(actions.c.kind == Kind.OFFER)),
    )
)
_LOOKING = sa.select(presence.c.player, presence.c.table_id).where(presence.c.looking)


def waiting_for(db: sa.Connection, player: str) -> list[str]:
    """The tables at which other people wait for this player."""
    rows = db.execute(_OF_PLAYER, {"player": player})
    return sorted({row.id for row in rows if row.seat in (row.awaiting, *(row.asked or ()))})


def wanted(db: sa.Connection, now: float, player: str | None = None) -> dict[Key, Wanted]:
    """Every notice that would be true now, for one player or for all. Some may be stale."""
    found, given = {}, {"fresh_since": now - _FRESH_SECONDS}
    whose = subscriptions.c.player == player if player else sa.true()
    subscribers = sa.select(subscriptions.c.player).where(whose)
    looking = set(map(tuple, db.execute(_LOOKING.where(presence.c.player.in_(subscribers)))))
    rows = [(TURN, row) for row in db.execute(_TURNS.where(whose), given)] + [
        (row.origin if row.status == Status.WAITING else OFFER, row)
        for row in db.execute(_QUESTIONS.where(whose), given)
        if row.seat in row.asked
    ]
    allowed = access.look_up(db, list({row.player for _, row in rows})) if rows else {}
    for kind, row in rows:
        if allowed[row.player].is_banned or allowed[row.player].needs_invitation:
            continue
        since = row.at or row.created_at
        stale_at = (kind == TURN and row.due_at) or since + _FRESH_SECONDS
        # Turning notices on does not bring one for each game that was waiting already.
        if row.subscribed_at <= since:
            is_looking = (row.player, row.id) in looking or (
                kind == REMATCH and _sees_rematch(db, row, looking)
            )
            key = Key(row.device, row.id, kind, row.event or 0)
            found[key] = Wanted(stale_at, is_looking)
    return found


def _sees_rematch(db: sa.Connection, row: sa.Row[Any], looking: set[tuple[str, ...]]) -> bool:
    """The result of the game before it shows a rematch too."""
    in_view = [table_id for player, table_id in looking if player == row.player]
    made = sa.select(actions.c.data).where(actions.c.table_id.in_(in_view))
    return bool(in_view) and {"table": row.id} in db.scalars(made.filter_by(kind=Kind.REMATCH))


def told(db: sa.Connection) -> dict[Key, sa.Row[Any]]:
    return {Key(*row[: len(Key._fields)]): row for row in db.execute(notices.select())}


def record(
    store: Store,
    new: dict[Key, dict[str, Any]],
    changed: dict[Key, dict[str, Any]],
    ended: set[Key],
) -> None:
    """Other servers do the same, so nothing here undoes a claim."""
    # If a device has unsubscribed meanwhile, the next round does the rest.
    with suppress(sa.exc.IntegrityError), store.writing() as db:
        # In one order, so that no two servers deadlock.
        for key in sorted({*new, *changed, *ended}):
            if key in new:
                insert = upsert(db, notices).values(**key._asdict(), **new[key])
                db.execute(insert.on_conflict_do_nothing())
            elif key in changed:
                db.execute(_unsent(key).values(changed[key]))
            else:
                db.execute(notices.delete().filter_by(**key._asdict()))


def claim(store: Store, key: Key, now: float) -> int | None:
    """Mark it as sent. Only one caller gets a number, which says how often it has been tried."""
    due = _unsent(key).where(notices.c.due_at <= now).values(sent=True, tries=notices.c.tries + 1)
    with store.writing() as db:
        if not db.execute(due).rowcount:
            return None
        return int(db.scalars(sa.select(notices.c.tries).filter_by(**key._asdict())).one())


def put_off(store: Store, key: Key, due_at: float) -> None:
    with store.writing() as db:
        db.execute(notices.update().filter_by(**key._asdict()).values(sent=False, due_at=due_at))


def _unsent(key: Key) -> sa.Update:
    return notices.update().filter_by(**key._asdict(), sent=False)


def subscription_of(db: sa.Connection, device: str) -> Subscription | None:
    row = db.execute(subscriptions.select().filter_by(device=device)).mappings().first()
    return build(Subscription, row) if row else None


def subscribe(store: Store, new: Subscription) -> None:
    """A browser has one endpoint, so any other device with the same is one that it used to be."""
    row = asdict(new)
    renewed = {name: value for name, value in row.items() if name != "created_at"}
    with store.writing() as db:
        devices.check(db, devices.Device(new.device, new.player))
        before = (subscriptions.c.endpoint == new.endpoint) & (subscriptions.c.device != new.device)
        db.execute(subscriptions.delete().where(before))
        insert = upsert(db, subscriptions).values(row)
        db.execute(insert.on_conflict_do_update(index_elements=["device"], set_=renewed))


def set_language(store: Store, device: str, language: str) -> None:
    with store.writing() as db:
        db.execute(subscriptions.update().filter_by(device=device).values(language=language))


def unsubscribe(store: Store, **which: str) -> None:
    with store.writing() as db:
        db.execute(subscriptions.delete().filter_by(**which))


def prune(db: sa.Connection, before: float) -> None:
    """Old subscriptions of players with no table, to whom nothing would ever be sent."""
    has_table = sa.exists().where(holders.c.player == subscriptions.c.player)
    db.execute(subscriptions.delete().where(subscriptions.c.created_at < before, ~has_table))


def signing_keys(store: Store, make: Callable[[], Sequence[str]]) -> tuple[str, str]:
    """The private and the public key, as PEM. They are made when first needed, and never change."""
    stored = sa.select(push_keys.c.private, push_keys.c.public)
    with store.engine.begin() as db:
        row = db.execute(stored).first()
    if row is None:
        private, public = make()
        with store.writing() as db:
            insert = upsert(db, push_keys).values(id=1, private=private, public=public)
            db.execute(insert.on_conflict_do_nothing())
            row = db.execute(stored).one()
    return row.private, row.public
