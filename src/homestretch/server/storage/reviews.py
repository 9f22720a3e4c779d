"""Kept reviews. A row with no result is some process's claim to be working on it."""

from typing import Any

import sqlalchemy as sa

from homestretch.server.storage.schema import reviews
from homestretch.server.storage.store import Store

_UNFINISHED = reviews.c.result.is_(None)


def find(store: Store, key: str) -> tuple[float, Any]:
    """Its progress, and its result if it has one."""
    query = sa.select(reviews.c.progress, reviews.c.result).where(reviews.c.key == key)
    with store.engine.begin() as db:
        row = db.execute(query).first()
    return (row.progress, row.result) if row else (0.0, None)


def claim(store: Store, key: str, now: float, silence: float) -> bool:
    """Whether the review is now the caller's to work on."""
    lapsed = (reviews.c.key == key) & _UNFINISHED & (reviews.c.updated_at < now - silence)
    try:
        with store.writing() as db:
            db.execute(reviews.delete().where(lapsed))
            db.execute(reviews.insert(), {"key": key, "progress": 0.0, "updated_at": now})
    except sa.exc.IntegrityError:
        return False
    return True


def note(store: Store, key: str, now: float, progress: float, result: Any = None) -> None:
    values = {"progress": progress, "updated_at": now, "result": result}
    with store.writing() as db:
        db.execute(reviews.update().where(reviews.c.key == key, _UNFINISHED), values)


def give_up(store: Store, key: str) -> None:
    with store.writing() as db:
        db.execute(reviews.delete().where(reviews.c.key == key, _UNFINISHED))
