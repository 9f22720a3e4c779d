"""SQLite: one file, and one server.

Before 3.51.3, SQLite can lose a commit that one connection makes while another begins a
checkpoint (its "WAL-reset bug"). So no connection checkpoints by itself, and ours hold the
write lock.
"""

import logging
import os
import re
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import sqlalchemy as sa

from homestretch.server.storage.common import WRITING, DatabaseError

_GIVE = "give sqlite:///PATH or postgresql://USER@HOST/NAME"
_BUSY_SECONDS = 30
_LOOK_SECONDS = 0.1
_LOG_BYTES = 4 << 20
# The first two let an acknowledged action survive a power cut: macOS needs both.
_PRAGMAS = f"""
    PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 0;
    PRAGMA journal_size_limit = {_LOG_BYTES}
"""

logger = logging.getLogger(__name__)


def path_of(url: str) -> Path:
    scheme, separator, _ = url.partition("://")
    path = url.removeprefix("sqlite:///") if separator else url
    # A mistyped address must not become a file, least of all one named after a password.
    if separator and scheme != "sqlite" and re.fullmatch(r"[\w+]+", scheme):
        raise DatabaseError(f"{scheme} is not a database that can be used: {_GIVE}")
    if path in ("", ":memory:") or re.search(r"://|\0|^postgres(ql)?:|\b(password|dbname)=", path):
        raise DatabaseError(f"the database must be a file or an address: {_GIVE}")
    return Path(path).expanduser()


def beside(path: object, suffix: str) -> Path:
    """A file that goes with the database, wherever a symbolic link to it may lie."""
    return Path(os.path.realpath(str(path)) + suffix)


def engine_for(url: str) -> sa.Engine:
    path = path_of(url)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            # It holds the secrets behind the dice of games in progress.
            path.touch(mode=0o600)
    except OSError as error:
        raise DatabaseError(f"cannot use the database {path}: {error.strerror}") from None
    if path.stat().st_nlink > 1 and not beside(path, "-wal").exists():
        _check_unused(path)
    # Errors must not quote a row, which may hold such a secret.
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        hide_parameters=True,
        max_overflow=-1,
        connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
    )
    sa.event.listen(engine, "connect", lambda connection, _: connection.executescript(_PRAGMAS))
    sa.event.listen(engine, "begin", _begin)
    return engine


def before_migrating(connection: sa.Connection, name: str) -> None:
    """A transaction that writes has the file to itself already."""


def after_migrating(engine: sa.Engine) -> None:
    # Only now, as it alters the file, which might have been another program's.
    with closing(engine.raw_connection()) as raw:
        raw.cursor().execute("PRAGMA journal_mode = WAL")
    closed = threading.Event()
    thread = threading.Thread(target=_keep_log_short, args=(engine, closed), daemon=True)
    sa.event.listen(engine, "engine_disposed", lambda _: closed.set())
    sa.event.listen(engine, "engine_disposed", lambda _: thread.join())
    thread.start()


def scrub(engine: sa.Engine) -> None:
    """Leave no trace of deleted rows in the file or its log. On PostgreSQL it does nothing."""
    if engine.dialect.name != "sqlite":
        return
    give_up = time.monotonic() + _BUSY_SECONDS
    try:
        # Emptying the log would hold up every move while it waited for a reader, as a backup.
        while not (_checkpoint(engine) and _empty_log(engine)):
            if time.monotonic() > give_up:
                raise sqlite3.OperationalError("it is still being read")
            time.sleep(_LOOK_SECONDS)
    except sqlite3.Error as error:
        logger.warning("deleted data stays in the database's files for now: %s", error)


def _keep_log_short(engine: sa.Engine, closed: threading.Event) -> None:
    log = beside(engine.url.database, "-wal")
    while not closed.wait(_LOOK_SECONDS):
        # On a full disk, the next write says what is wrong.
        with suppress(OSError, sqlite3.Error):
            if log.stat().st_size > _LOG_BYTES:
                _checkpoint(engine)


def _checkpoint(engine: sa.Engine) -> bool:
    """Copy the log into the file, and say whether readers let all of it be copied."""
    with closing(_connect(engine)) as writer, closing(_connect(engine)) as copier:
        writer.execute("BEGIN IMMEDIATE")
        busy, logged, copied = copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return not busy and logged == copied


def _empty_log(engine: sa.Engine) -> bool:
    with closing(_connect(engine)) as db:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def _connect(engine: sa.Engine) -> sqlite3.Connection:
    db = sqlite3.connect(str(engine.url.database), _BUSY_SECONDS, isolation_level=None)
    db.executescript(_PRAGMAS)
    return db


def _check_unused(path: Path) -> None:
    """Each hard link would get a log of its own, and two logs ruin the file."""
    with closing(sqlite3.connect(path, timeout=0)) as db:
        try:
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA schema_version")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            said = f"another Homestretch is using the database {path}, under another name"
            raise DatabaseError(said) from None


def _begin(connection: sa.Connection) -> None:
    # A writer takes its lock first: SQLite fails one that reads, and then finds another ahead.
    writing = connection.get_execution_options().get(WRITING)
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
