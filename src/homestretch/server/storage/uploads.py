"""The records that players have brought from elsewhere."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields

import sqlalchemy as sa

from homestretch.server.storage.schema import uploads
from homestretch.server.storage.store import Store


@dataclass(frozen=True, slots=True)
class Upload:
    id: str
    owner: str
    game: str
    title: str
    created_at: float


def add(store: Store, texts: Mapping[Upload, str], most: int) -> bool:
    """One player's uploads, unless they would then have more than `most`."""
    owner = next(iter(texts)).owner
    for last_try in (False, True):
        try:
            with store.writing() as db:
                held = set(db.scalars(sa.select(uploads.c.id).where(uploads.c.owner == owner)))
                new = [{**asdict(up), "text": texts[up]} for up in texts if up.id not in held]
                if len(held) + len(new) > most:
                    return False
                if new:
                    db.execute(uploads.insert(), new)
            break
        except sa.exc.IntegrityError:
            # The same file was sent twice at once.
            if last_try:
                raise
    return True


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
