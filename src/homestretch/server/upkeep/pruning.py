"""Deleting the tables that nobody will come back to. A game with a result is never among them."""

from dataclasses import dataclass

import sqlalchemy as sa

from homestretch.server.storage import changes, sqlite
from homestretch.server.storage.schema import messages, presence, reviews, tables
from homestretch.server.storage.store import Store
from homestretch.server.upkeep.deleting import a_few_at_a_time, delete_tables


@dataclass(frozen=True, slots=True)
class Pruned:
    tables: list[str]
    reviews: int


def prune(store: Store, before: float, *, dry_run: bool = False) -> Pruned:
    """Tables with no result at which nothing has happened since `before`, and older reviews."""
    abandoned = sa.select(tables.c.id).where(
        tables.c.places.is_(None),
        tables.c.updated_at < before,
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
    for some in a_few_at_a_time(found):
        with store.writing() as db:
            changes.touch(db, some)
            # Someone may have come back in the meantime.
            still = sorted(db.scalars(abandoned.where(tables.c.id.in_(some))))
            delete_tables(db, still)
        deleted += still
    with store.writing() as db:
        pruned = Pruned(deleted, db.execute(reviews.delete().where(old)).rowcount)
    sqlite.scrub(store.engine)
    return pruned
