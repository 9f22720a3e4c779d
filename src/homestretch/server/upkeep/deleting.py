"""Deleting from under running servers: a player's data, and tables that nobody wants."""

import secrets
import uuid
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from homestretch.core.errors import Refusal
from homestretch.server.storage import (
    changes,
    devices,
    history,
    notices,
    personal,
    ratings,
    schema,
    sqlite,
    tournaments,
)
from homestretch.server.storage.schema import (
    actions,
    holders,
    messages,
    metadata,
    players,
    presence,
    profiles,
    reviews,
    seats,
    tables,
    uploads,
)
from homestretch.server.storage.store import Store, Write
from homestretch.server.upkeep import joining, lookup
from homestretch.table.commands import handle
from homestretch.table.rulings import Command
from homestretch.table.state import ERASED, Kind, Status

_UNSAID = "…"


@dataclass(frozen=True, slots=True)
class Erased:
    tables_deleted: int
    """Those that were theirs alone."""
    tables_kept: int
    """Those that are someone else's too."""
    messages: int
    uploads: int


def erase(store: Store, player: str, now: float, *, dry_run: bool = False) -> Erased:
    """Games with others still replay and verify. If it is cut short, doing it again finishes it."""
    if not dry_run:
        joining.settle(store, now, player)
        # First, so that no round seats them again meanwhile.
        with store.writing() as db:
            tournaments.erase(db, player)
    with store.engine.begin() as db:
        visited = lookup.visited(db, player)
        alone = set(db.scalars(_theirs_alone(player)))
        playing = set(db.scalars(_playing(player))) - alone
        said, brought = (
            _count(db, each == player) for each in (messages.c.player, uploads.c.owner)
        )
    if dry_run:
        return Erased(len(alone), len(visited - alone), said, brought)
    for table_id in playing:
        _resign(store, table_id, player, now)
    # While their rating is still known, so that the others get what beating them was worth.
    ratings.catch_up(store)
    deleted = 0
    for some in lookup.a_few_at_a_time(visited):
        with store.writing() as db:
            changes.touch(db, some)
            history.remove(db, some)
            alone = set(db.scalars(_theirs_alone(player).where(tables.c.id.in_(some))))
            _delete_tables(db, alone)
            for table_id in db.scalars(sa.select(tables.c.id).where(tables.c.id.in_(some))).all():
                _anonymise(db, table_id, player, now)
            history.add(db, some)
        deleted += len(alone)
    with store.writing() as db:
        db.execute(profiles.delete().where(profiles.c.id == player))
        personal.erase(db, player)
        db.execute(schema.codes.delete().filter_by(player=player))
        db.execute(presence.delete().where(presence.c.player == player))
        devices.erase(db, player)
    # It stays only if they have sat down somewhere since this began.
    with suppress(sa.exc.IntegrityError), store.writing() as db:
        db.execute(players.delete().where(players.c.id == player))
    sqlite.scrub(store.engine)
    return Erased(deleted, len(visited) - deleted, said, brought)


def _theirs_alone(player: str) -> sa.Select[str]:
    shared = _others(tables.c.id, player)
    return sa.select(tables.c.id).where(tables.c.maker == player, *(~q.exists() for q in shared))


def _others(table_id: sa.Column[str] | str, player: str) -> list[sa.Select[str]]:
    """Who else has a seat at a table, and who else has lost one there to the maker's link."""
    owner, earlier = seats.c.owner, holders.c.player
    seated = (seats.c.table_id == table_id) & (owner != player) & ~owner.startswith(ERASED)
    displaced = (holders.c.table_id == table_id) & (earlier != player) & holders.c.displaced
    return [
        sa.select(owner).where(seated).order_by(seats.c.seat),
        sa.select(earlier).where(displaced).order_by(earlier),
    ]


def _playing(player: str) -> sa.Select[str]:
    seated = sa.select(seats.c.table_id).join(tables).where(seats.c.owner == player)
    return seated.where(tables.c.status == Status.PLAYING)


def _count(db: sa.Connection, where: sa.ColumnElement[bool]) -> int:
    return db.execute(sa.select(sa.func.count()).where(where)).scalar_one()


def _resign(store: Store, table_id: str, player: str, now: float) -> None:
    """So that nobody is left waiting for someone who cannot come back."""
    while table := store.load(table_id):
        changed = []
        for seat in table.seats_of(player):
            # One that was taken from someone goes back to them.
            earlier = list(table.seats[seat].earlier)
            kind, sender = (Kind.RETURN, earlier[-1]) if earlier else (Kind.RESIGN, player)
            # A seat that has finished or resigned is refused, as is any once the game is over.
            with suppress(Refusal):
                changed.append(handle(table, Command(kind, sender, seat=seat), now))
        if not changed:
            return
        store.write([Write(table, changed[0])])


def _anonymise(db: sa.Connection, table_id: str, player: str, now: float) -> None:
    # A log must still tell a person's moves from a bot's. This id is no token's, and as each
    # table gets its own, nothing links one of their games to another.
    nobody = ERASED + secrets.token_hex(16)
    _unsay(db, table_id, player, nobody)
    logged = (actions.c.table_id == table_id) & (actions.c.player == player)
    db.execute(actions.update().where(logged).values(player=nobody))

    this, here = tables.c.id == table_id, seats.c.table_id == table_id
    theirs = here & (seats.c.owner == player)
    status, maker = db.execute(sa.select(tables.c.status, tables.c.maker).where(this)).one()
    if maker == player:
        heirs = [heir for query in _others(table_id, player) for heir in db.scalars(query)]
        db.execute(tables.update().where(this).values(maker=heirs[0]))
    db.execute(holders.delete().where(holders.c.table_id == table_id, holders.c.player == player))
    for seat in db.execute(seats.select().where(here)).all():
        row = seats.update().where(here, seats.c.seat == seat.seat)
        if (name := seat.earlier.pop(player, None)) is not None:
            # Whoever took the seat over may have kept the name that was on it.
            earlier = {who: "" if was == name else was for who, was in seat.earlier.items()}
            kept = {"name": "", "face": ""} if seat.name == name else {}
            db.execute(row.values(earlier=earlier, **kept))
        if (wins := seat.wins.pop(player, None)) is not None:
            db.execute(row.values(wins={**seat.wins, nobody: wins}))
    keeps_seat = status != Status.WAITING and _count(db, theirs)
    if keeps_seat:
        db.execute(players.insert().values(id=nobody, created_at=now))
    owner = nobody if keeps_seat else None
    db.execute(seats.update().where(theirs).values(owner=owner, name="", face="", key=None))


def _unsay(db: sa.Connection, table_id: str, player: str, nobody: str) -> None:
    here = messages.c.table_id == table_id
    theirs = here & (messages.c.player == player)
    # The latest leaves a mark, as open pages would skip a new message that reused its number.
    latest = db.scalar(sa.select(sa.func.max(messages.c.number)).where(here))
    mark = {"player": nobody, "id": uuid.uuid4().hex, "name": "", "text": _UNSAID}
    db.execute(messages.update().where(theirs, messages.c.number == latest).values(mark))
    db.execute(messages.delete().where(theirs))


@dataclass(frozen=True, slots=True)
class Pruned:
    tables: list[str]
    reviews: int


def prune(store: Store, before: float, *, dry_run: bool = False) -> Pruned:
    """Tables with no result at which nothing has happened since `before`, and older reviews."""
    abandoned = sa.select(tables.c.id).where(
        tables.c.places.is_(None),
        tables.c.updated_at < before,
        # A tournament's game that was ruled on, or that nobody came to, is one of its records.
        tables.c.tournament.is_(None) | (tables.c.status != Status.OVER),
        # While a clock runs the game is going on, however slowly.
        tables.c.due_at.is_(None),
        ~sa.exists().where(messages.c.table_id == tables.c.id, messages.c.at >= before),
        ~sa.exists().where(presence.c.table_id == tables.c.id),
    )
    old = reviews.c.updated_at < before
    with store.engine.begin() as db:
        found = sorted(db.scalars(abandoned))
        keys = list(db.scalars(sa.select(reviews.c.key).where(old)))
    if dry_run:
        return Pruned(found, len(keys))
    deleted: list[str] = []
    for some in lookup.a_few_at_a_time(found):
        with store.writing() as db:
            changes.touch(db, some)
            # Someone may have come back in the meantime.
            still = sorted(db.scalars(abandoned.where(tables.c.id.in_(some))))
            _delete_tables(db, still)
        deleted += still
    with store.writing() as db:
        devices.forget(db, schema.devices.c.used_at < before)
        notices.prune(db, before)
        tournaments.prune(db, before)
        pruned = Pruned(deleted, db.execute(reviews.delete().where(old)).rowcount)
    sqlite.scrub(store.engine)
    return pruned


def _delete_tables(db: sa.Connection, table_ids: Collection[str]) -> None:
    """With all that belongs to them. Call `changes.touch` first."""
    for part in reversed(metadata.sorted_tables):
        if "table_id" in part.c:
            db.execute(part.delete().where(part.c.table_id.in_(table_ids)))
    db.execute(tables.delete().where(tables.c.id.in_(table_ids)))
