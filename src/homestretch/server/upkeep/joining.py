"""Giving all that one player has to another, as when a guest signs in.

The row in `joins` comes first, with the sign-in. So if this is cut short, any server finishes it.
"""

from collections.abc import Collection
from contextlib import suppress

import sqlalchemy as sa

from homestretch.server.storage import changes, history, personal
from homestretch.server.storage.common import upsert
from homestretch.server.storage.schema import (
    actions,
    holders,
    joins,
    messages,
    players,
    seats,
    tables,
)
from homestretch.server.storage.store import Store
from homestretch.server.upkeep.lookup import a_few_at_a_time, visited

_SETTLED_AFTER = 60
"""Seconds, by which no request of the old player's is still under way."""


def begin(db: sa.Connection, old: str, new: str, now: float) -> None:
    db.execute(joins.update().where(joins.c.new == old).values(new=new))
    row = {"new": new, "at": now}
    insert = upsert(db, joins).values(old=old, **row)
    db.execute(insert.on_conflict_do_update(index_elements=["old"], set_=row))


def join(store: Store, old: str, new: str, now: float) -> None:
    """Where both sat at one table, the new player holds both seats."""
    with store.engine.begin() as db:
        theirs = visited(db, old)
    for some in a_few_at_a_time(theirs):
        with store.writing() as db:
            changes.touch(db, some)
            enrol = upsert(db, players).values(id=new, created_at=now)
            db.execute(enrol.on_conflict_do_nothing())
            history.remove(db, some)
            _hand_over(db, some, old, new)
            history.add(db, some)
    with store.writing() as db:
        personal.join(db, old, new)
    # It stays only if they have sat down somewhere since this began.
    with suppress(sa.exc.IntegrityError), store.writing() as db:
        db.execute(players.delete().where(players.c.id == old))


def settle(store: Store, now: float, player: str | None = None) -> None:
    """Go over joins a last time: those that are due, or those into this player."""
    which = joins.c.new == player if player else joins.c.at < now - _SETTLED_AFTER
    with store.engine.begin() as db:
        begun = db.execute(joins.select().where(which)).all()
    for old, new, _ in begun:
        join(store, old, new, now)
        with store.writing() as db:
            db.execute(joins.delete().filter_by(old=old, new=new))


def _hand_over(db: sa.Connection, table_ids: Collection[str], old: str, new: str) -> None:
    for column in (actions.c.player, messages.c.player, seats.c.owner):
        theirs = column.table.c.table_id.in_(table_ids) & (column == old)
        db.execute(column.table.update().where(theirs).values({column: new}))
    made = tables.c.id.in_(table_ids) & (tables.c.maker == old)
    db.execute(tables.update().where(made).values(maker=new))

    displaced = set()
    for seat in db.execute(seats.select().where(seats.c.table_id.in_(table_ids))).all():
        earlier: dict[str, str] = {}
        for who, name in seat.earlier.items():
            earlier.setdefault(new if who == old else who, name)
        # Nobody has a claim to a seat that they hold.
        earlier.pop(seat.owner, None)
        wins = dict(seat.wins)
        if old in wins:
            # Not the sum: whoever came back to their seat by a link was given its wins then.
            wins[new] = max(wins.pop(old), wins.get(new, 0))
        if (earlier, wins) != (seat.earlier, seat.wins):
            row = seats.update().filter_by(table_id=seat.table_id, seat=seat.seat)
            db.execute(row.values(earlier=earlier, wins=wins))
        if new in earlier:
            displaced.add(seat.table_id)

    here = holders.c.table_id.in_(table_ids)
    had_both = list(db.scalars(sa.select(holders.c.table_id).where(here, holders.c.player == new)))
    db.execute(holders.delete().where(holders.c.table_id.in_(had_both), holders.c.player == old))
    # One of the two may hold a seat there, which could not be played by someone who is removed.
    kept = holders.update().where(holders.c.table_id.in_(had_both), holders.c.player == new)
    db.execute(kept.values(removed=False))
    both = holders.update().where(here, holders.c.player.in_((old, new)))
    db.execute(both.values(player=new, displaced=holders.c.table_id.in_(displaced)))
