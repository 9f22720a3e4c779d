"""Opening a database to look after it. A server may be using it, so it is never migrated here."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from homestretch.server.storage import postgres, schema, sqlite
from homestretch.server.storage.database import DatabaseError, is_shared, name_of
from homestretch.server.storage.store import Store


@contextmanager
def existing(url: str) -> Iterator[sa.Engine]:
    """One that this Homestretch or an older one has written."""
    name = name_of(url)
    if not is_shared(url) and not sqlite.path_of(url).is_file():
        raise DatabaseError(f"there is no database {name}")
    engine = postgres.engine_for(url) if is_shared(url) else sqlite.engine_for(url)
    try:
        with blamed_on(name):
            if (version := _version(engine)) is None:
                raise DatabaseError(f"{name} is not a database of Homestretch's")
            if version not in _versions():
                raise DatabaseError(
                    f"{name} was written by a newer Homestretch: upgrade to open it"
                )
            yield engine
    finally:
        engine.dispose()


@contextmanager
def current(url: str) -> Iterator[Store]:
    with existing(url) as engine:
        if not is_current(engine):
            raise DatabaseError(
                f"{name_of(url)} was written by an older Homestretch:"
                " start this version's server on it once, which upgrades it"
            )
        yield Store(engine)


def is_current(engine: sa.Engine) -> bool:
    return _version(engine) == _versions()[0]


@contextmanager
def blamed_on(name: str) -> Iterator[None]:
    try:
        yield
    except sa.exc.DBAPIError as error:
        reason = str(error.orig).strip().partition("\n")[0]
        raise DatabaseError(f"cannot use the database {name}: {reason}") from None


def _version(engine: sa.Engine) -> str | None:
    with engine.begin() as db:
        return MigrationContext.configure(db).get_current_revision()


def _versions() -> list[str]:
    """The latest first."""
    scripts = ScriptDirectory(str(Path(schema.__file__).with_name("migrations")))
    return [script.revision for script in scripts.walk_revisions()]
