"""SQLite: one file, and one server."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from homestretch.server.storage.common import WRITING, DatabaseError

_GIVE = "give sqlite:///PATH or postgresql://USER@HOST/NAME"


def path_of(url: str) -> Path:
    scheme, separator, _ = url.partition("://")
    path = url.removeprefix("sqlite:///") if separator else url
    # A mistyped address must not become a file, least of all one named after a password.
    if separator and scheme != "sqlite" and re.fullmatch(r"[\w+]+", scheme):
        raise DatabaseError(f"{scheme} is not a database that can be used: {_GIVE}")
    if path in ("", ":memory:") or re.search(r"://|\0|^postgres(ql)?:|\b(password|dbname)=", path):
        raise DatabaseError(f"the database must be a file or an address: {_GIVE}")
    return Path(path).expanduser()


def engine_for(url: str) -> sa.Engine:
    path = path_of(url)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            # It holds the secrets behind the dice of games in progress.
            path.touch(mode=0o600)
    except OSError as error:
        raise DatabaseError(f"cannot use the database {path}: {error.strerror}") from None
    # Errors must not quote a row either, for the same reason.
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        hide_parameters=True,
        max_overflow=-1,
        connect_args={"timeout": 30, "isolation_level": None},
    )
    sa.event.listen(engine, "connect", _prepare)
    sa.event.listen(engine, "begin", _begin)
    return engine


def before_migrating(connection: sa.Connection, name: str) -> None:
    """A transaction that writes has the file to itself already."""


def after_migrating(engine: sa.Engine) -> None:
    # Only now, as it alters the file, which might have been another program's.
    with closing(engine.raw_connection()) as raw:
        raw.cursor().execute("PRAGMA journal_mode = WAL")


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    # FULL: an action that has been acknowledged survives a power cut too.
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")


def _begin(connection: sa.Connection) -> None:
    # A writer takes its lock first: SQLite fails one that reads, and then finds another ahead.
    writing = connection.get_execution_options().get(WRITING)
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
