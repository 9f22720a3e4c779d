"""The records that players have brought from elsewhere."""

from collections.abc import Mapping
from dataclasses import asdict, fields

import sqlalchemy as sa

from homestretch.server.storage.schema import uploads
from homestretch.server.storage.store import Store
from homestretch.table.uploads import Upload


def add(store: Store, texts: Mapping[Upload, str], most: int) -> bool:
    """One player's uploads, unless they would then have more than `most`."""
    owner = next(iter(texts)).owner
    with store.writing() as db:
        if store.is_shared:
            # Files that are sent together must not each be counted without the others.
            db.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext(owner))))
        held = set(db.scalars(sa.select(uploads.c.id).where(uploads.c.owner == owner)))
        new = [{**asdict(up), "text": texts[up]} for up in texts if up.id not in held]
        fits = len(held) + len(new) <= most
        if new and fits:
            db.execute(uploads.insert(), new)
    return fits


def exists(store: Store, upload_id: str) -> bool:
    with store.engine.begin() as db:
        return bool(db.scalar(sa.select(sa.exists().where(uploads.c.id == upload_id))))


def text_of(store: Store, upload_id: str) -> str | None:
    with store.engine.begin() as db:
        text: str | None = db.scalar(sa.select(uploads.c.text).where(uploads.c.id == upload_id))
    return text


def of_player(store: Store, owner: str) -> list[Upload]:
    """The latest first."""
    columns = (uploads.c[field.name] for field in fields(Upload))
    query = sa.select(*columns).where(uploads.c.owner == owner)
    with store.engine.begin() as db:
        rows = db.execute(query.order_by(uploads.c.created_at.desc(), uploads.c.title))
        return [Upload(*row) for row in rows]


def delete(store: Store, upload_id: str, owner: str) -> bool:
    theirs = (uploads.c.id == upload_id) & (uploads.c.owner == owner)
    with store.writing() as db:
        return bool(db.execute(uploads.delete().where(theirs)).rowcount)
