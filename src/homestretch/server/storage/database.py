"""Opening the database: to serve it, which brings its schema up to date, or to look after it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import filelock
import sqlalchemy as sa

from homestretch.server.storage import postgres, sqlite
from homestretch.server.storage.common import WRITING, DatabaseError

__all__ = ["WRITING", "DatabaseError", "claimed", "is_shared", "name_of", "open_database"]

_MIGRATIONS = Path(__file__).with_name("migrations")
_VERSIONS = sorted(file.name[:4] for file in _MIGRATIONS.glob("versions/[0-9]*.py"))


def is_shared(url: str) -> bool:
    """Whether several servers can use this database at once."""
    return url.partition("://")[0] in postgres.SCHEMES


def name_of(url: str) -> str:
    """The database as a message may show it: never with a password."""
    return postgres.name_of(url) if is_shared(url) else str(sqlite.path_of(url))


@contextmanager
def claimed(url: str) -> Iterator[None]:
    """Keep other servers off a SQLite file, which has no way to pass news between them."""
    with ExitStack() as held, blamed_on(name := name_of(url)):
        if not is_shared(url):
            try:
                held.enter_context(filelock.FileLock(sqlite.beside(name, ".lock"), blocking=False))
            except filelock.Timeout:
                raise DatabaseError(f"another Homestretch is using the database {name}") from None
            except OSError as error:
                raise DatabaseError(f"cannot use the database {name}: {error.strerror}") from None
        yield


def open_database(url: str) -> sa.Engine:
    """`url` is `postgresql://USER:PASSWORD@HOST/NAME`, `sqlite:///PATH`, or just the path."""
    kind, name = postgres if is_shared(url) else sqlite, name_of(url)
    with blamed_on(name), ExitStack() as on_failure:
        engine: sa.Engine = kind.engine_for(url)
        on_failure.callback(engine.dispose)
        with engine.execution_options(**{WRITING: True}).begin() as connection:
            kind.before_migrating(connection, name)
            version = _version(connection, name)
            if version is None and sa.inspect(connection).get_table_names():
                raise DatabaseError(f"{name} is some other program's database")
            if version != _VERSIONS[-1]:
                _migrate(connection)
        kind.after_migrating(engine)
        on_failure.pop_all()
    return engine


@contextmanager
def existing(url: str, *, or_older: bool = False) -> Iterator[sa.Engine]:
    """One that Homestretch has written. A server may be using it, so it is never migrated here."""
    kind, name = postgres if is_shared(url) else sqlite, name_of(url)
    if kind is sqlite and not Path(name).is_file():
        raise DatabaseError(f"there is no database {name}")
    with blamed_on(name), ExitStack() as afterwards:
        engine: sa.Engine = kind.engine_for(url)
        afterwards.callback(engine.dispose)
        with engine.begin() as connection:
            if _version(connection, name) is None:
                raise DatabaseError(f"{name} is not a database of Homestretch's")
        if not or_older and not is_current(engine):
            raise DatabaseError(
                f"{name} was written by an older Homestretch:"
                " start this version's server on it once, which upgrades it"
            )
        yield engine


def is_current(engine: sa.Engine) -> bool:
    with engine.begin() as connection:
        return _version(connection, name_of(engine.url.render_as_string())) == _VERSIONS[-1]


@contextmanager
def blamed_on(name: str) -> Iterator[None]:
    """Turn a driver's error into one line that names the database."""
    try:
        yield
    except (sa.exc.DBAPIError, sqlite3.Error) as error:
        reason = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise DatabaseError(f"cannot use the database {name}: {reason}") from None


def _migrate(connection: sa.Connection) -> None:
    # Only now, as it would stay in a server's memory for good.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def _version(connection: sa.Connection, name: str) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if version not in (None, *_VERSIONS):
        raise DatabaseError(f"{name} was written by a newer Homestretch: upgrade to open it")
    return version
