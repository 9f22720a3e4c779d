"""The servers that share a PostgreSQL: which are alive, and who is connected to each."""

from collections.abc import Mapping

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from homestretch.server.storage import changes
from homestretch.server.storage.schema import presence, servers, tables
from homestretch.server.storage.store import Store

_ADOPTED_AT_ONCE = 100
"""So that the tables of a dead server are shared out among the living."""

# By the database's own time, on which all hosts agree.
_NOW = sa.cast(sa.extract("epoch", sa.func.clock_timestamp()), sa.Double)


def report(store: Store) -> bool:
    """Say that this server is alive. True if it was not on the roster, or had been struck off."""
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


def strike_off_silent(store: Store, silence: float) -> None:
    _strike_off(store, servers.c.at < _NOW - silence)


def leave(store: Store) -> None:
    _strike_off(store, servers.c.id == store.server)


def publish(store: Store, connected: Mapping[str, Mapping[str, float]]) -> None:
    """For each of these tables, who is at it through this server, and since when."""
    ours = presence.c.table_id.in_(connected) & (presence.c.server == store.server)
    rows = [
        {"table_id": table_id, "server": store.server, "player": player, "since": since}
        for table_id, present in connected.items()
        for player, since in present.items()
    ]
    with store.writing() as db:
        changes.bump(db, connected, asides=tables.c.asides + 1)
        db.execute(presence.delete().where(ours))
        if rows:
            db.execute(presence.insert(), rows)


def _strike_off(store: Store, which: sa.ColumnElement[bool]) -> None:
    stranded = ~sa.exists().where(servers.c.id == presence.c.server)
    with store.writing() as db:
        db.execute(servers.delete().where(which))
        if left := set(db.scalars(sa.select(presence.c.table_id).where(stranded))):
            changes.bump(db, left, asides=tables.c.asides + 1)
            for some in changes.in_parts(sorted(left)):
                db.execute(presence.delete().where(stranded, presence.c.table_id.in_(some)))
