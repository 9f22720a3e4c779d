"""Opening the database, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from homestretch.core.errors import HomestretchError

WRITING = "homestretch_writing"
"""The execution option of a transaction that will write."""


class DatabaseError(HomestretchError):
    """A database that cannot be used. It is left as it was."""


@contextmanager
def claimed(url: str) -> Iterator[None]:
    """Keep other servers off a database. Two would never hear of each other's moves."""
    path = _sqlite_path(url)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = filelock.FileLock(f"{path}.lock", blocking=False).acquire()
    except filelock.Timeout:
        raise DatabaseError(f"another Homestretch is using the database {path}") from None
    with lock:
        yield


def open_database(url: str) -> sa.Engine:
    """`url` is `sqlite:///PATH`, or just the path."""
    path = _sqlite_path(url)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It holds the secrets behind the dice of games in progress.
        path.touch(mode=0o600)
    # Errors must not quote a row either, for the same reason.
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        hide_parameters=True,
        connect_args={"timeout": 30, "isolation_level": None},
    )
    sa.event.listen(engine, "connect", _prepare)
    sa.event.listen(engine, "begin", _begin)
    try:
        _migrate(engine, path)
    except sa.exc.DBAPIError as error:
        engine.dispose()
        raise DatabaseError(f"cannot use the database {path}: {error.orig}") from error
    except DatabaseError:
        engine.dispose()
        raise
    return engine


def _sqlite_path(url: str) -> Path:
    scheme, separator, _ = url.partition("://")
    path = url.removeprefix("sqlite:///") if separator else url
    if separator and scheme != "sqlite":
        raise DatabaseError(f"{scheme} is not a database that can be used: give sqlite:///PATH")
    if path in ("", ":memory:") or "://" in path:
        raise DatabaseError("the database must be a file: give sqlite:///PATH")
    return Path(path).expanduser()


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    # FULL: an action that has been acknowledged survives a power cut too.
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")


def _begin(connection: sa.Connection) -> None:
    # A writer takes its lock first: SQLite fails one that reads, and then finds another ahead.
    writing = connection.get_execution_options().get(WRITING)
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")


def _migrate(engine: sa.Engine, path: Path) -> None:
    config = Config()
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.execution_options(**{WRITING: True}).begin() as connection:
        version = MigrationContext.configure(connection).get_current_revision()
        if version is None and sa.inspect(connection).get_table_names():
            raise DatabaseError(f"{path} is some other program's database")
        if version is not None and version not in known:
            raise DatabaseError(f"{path} was written by a newer Homestretch: upgrade to open it")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    raw = engine.raw_connection()
    try:
        raw.cursor().execute("PRAGMA journal_mode = WAL")
    finally:
        raw.close()
