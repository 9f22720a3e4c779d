"""The servers on a database: which are alive, who is connected to each, and their news."""

from collections.abc import Callable, Sequence
from contextlib import closing
from threading import Event
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from homestretch.server.storage import changes
from homestretch.server.storage.schema import holders, presence, servers, tables
from homestretch.server.storage.store import Store

_ADOPTED_AT_ONCE = 100
"""So that a dead server's tables are shared out among the others."""

# By the database's own time, on which all hosts agree.
_NOW = sa.cast(sa.extract("epoch", sa.func.clock_timestamp()), sa.Double)
_WAITING = tables.c.status == "waiting"


def report(store: Store) -> bool:
    """Say that this server is alive. True if it is new, or the others had taken it for dead."""
    ours = servers.c.id == store.server
    with store.writing() as db:
        if db.execute(servers.update().where(ours).values(at=_NOW)).rowcount:
            return False
        db.execute(insert(servers).values(id=store.server, at=_NOW).on_conflict_do_nothing())
        return True


def adopt(store: Store, now: float, silence: float) -> None:
    """Become the keeper of due tables whose own has been silent for so many seconds."""
    kept = sa.exists().where(servers.c.id == tables.c.keeper, servers.c.at > _NOW - silence)
    orphans = sa.select(tables.c.id).where(tables.c.due_at <= now, ~kept).limit(_ADOPTED_AT_ONCE)
    with store.writing() as db:
        if found := list(db.scalars(orphans.with_for_update(skip_locked=True))):
            db.execute(tables.update().where(tables.c.id.in_(found)).values(keeper=store.server))


def remove_silent(store: Store, now: float, silence: float) -> None:
    _remove(store, now, servers.c.at < _NOW - silence)


def leave(store: Store, now: float) -> None:
    """On SQLite, where `servers` has no rows, this also clears up after one that crashed."""
    _remove(store, now, servers.c.id == store.server)


class Visit(NamedTuple):
    table_id: str
    player: str
    is_here: bool
    left_at: float | None
    """When they left, if it was the waiting room."""
    heard: int = 0
    """The number of the next message in the chat."""
    is_looking: bool = True


def publish(store: Store, visits: Sequence[Visit]) -> None:
    """Say who has come to which tables through this server, and who has gone."""
    rows = [
        {"table": each.table_id, "who": each.player, "at": each.left_at, "next": each.heard}
        for each in visits
    ]
    here = [
        {**row, "looking": each.is_looking}
        for row, each in zip(rows, visits, strict=True)
        if each.is_here
    ]
    table, who = (sa.bindparam(name, type_=sa.String) for name in ("table", "who"))
    ours = {"table_id": table, "player": who, "server": store.server}
    theirs = (holders.c.table_id == table) & (holders.c.player == who)
    left_at = sa.bindparam("at", type_=sa.Double)
    later = sa.bindparam("next", type_=sa.Integer)
    heard = sa.case((holders.c.heard < later, later), else_=holders.c.heard)
    with store.writing() as db:
        if store.is_shared:
            changes.bump(db, {each.table_id for each in visits}, asides=tables.c.asides + 1)
        db.execute(presence.delete().filter_by(**ours), rows)
        db.execute(holders.update().where(theirs).values(left_at=left_at, heard=heard), rows)
        if here:
            db.execute(presence.insert().values(ours), here)


def listen(store: Store, tell: Callable[[list[str] | None], object], stop: Event) -> None:
    """Blocks. `tell` gets the tables that others changed, or None where any may have been."""
    pooled = store.engine.raw_connection()
    driver: Any = pooled.driver_connection
    pooled.detach()
    with closing(driver):
        driver.autocommit = True
        driver.execute(f"LISTEN {changes.CHANNEL}")
        tell(None)
        while not stop.is_set():
            for notice in driver.notifies(timeout=0.2):
                sender, *table_ids = notice.payload.split(" ")
                if sender != store.server:
                    tell(table_ids)


def _remove(store: Store, now: float, which: sa.ColumnElement[bool]) -> None:
    stranded = ~sa.exists().where(servers.c.id == presence.c.server)
    with store.writing() as db:
        db.execute(servers.delete().where(which))
        if left := set(db.scalars(sa.select(presence.c.table_id).where(stranded))):
            changes.bump(db, left, asides=tables.c.asides + 1)
            for some in changes.in_parts(sorted(left)):
                cut_off = stranded & presence.c.table_id.in_(some)
                visits = sa.select(presence.c.table_id, presence.c.player).where(cut_off)
                waiting = visits.join(tables, tables.c.id == presence.c.table_id).where(_WAITING)
                gone = sa.tuple_(holders.c.table_id, holders.c.player).in_(waiting)
                db.execute(holders.update().where(gone).values(left_at=now))
                db.execute(presence.delete().where(cut_off))
