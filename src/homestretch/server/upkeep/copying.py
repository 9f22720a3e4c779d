"""Backing up, restoring and moving. A backup is a SQLite database, whatever it was taken from."""

import hashlib
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import filelock
import sqlalchemy as sa

from homestretch.server.storage import schema, sqlite
from homestretch.server.storage.database import (
    DatabaseError,
    blamed_on,
    claimed,
    existing,
    is_current,
    is_shared,
    name_of,
    open_database,
)
from homestretch.server.storage.store import Store

Counts = dict[str, int]
"""The rows of each of the database's tables."""
Rows = list[tuple[Any, ...]]

_ROWS_AT_ONCE = 2_000
_MARK_RESTORED = "UPDATE tables SET restored = true WHERE status <> 'over'"
"""Such a game may end after the backup was taken, and show its secret."""
_MOMENTARY = (schema.servers, schema.presence, schema.searches, schema.codes, schema.access_keys)
"""A code or key that came back from a backup would work a second time."""
_KEPT = [part for part in schema.metadata.sorted_tables if part not in _MOMENTARY]


def back_up(url: str, file: Path) -> Counts:
    """The database at one moment, while servers carry on. The file appears whole or not at all."""
    if os.path.lexists(file):
        raise DatabaseError(f"{file} is there already, and a backup never replaces a file")
    if not file.parent.is_dir():
        raise DatabaseError(f"there is no folder {file.parent}")
    with _draft_in(file.parent) as draft:
        try:
            if is_shared(url):
                with existing(url) as source:
                    _fill(str(draft), source, called=str(file))
            else:
                _snapshot(url, draft)
            counts = _checked(draft)
        except sqlite3.Error as error:
            raise DatabaseError(f"cannot back {name_of(url)} up to {file}: {error}") from None
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.rename(file)
    return counts


def restore(source: str, target: str, *, is_backup: bool = True) -> Counts:
    """Copy everything into an empty database, or nothing. The source is left as it is."""
    with _up_to_date(source) as engine, claimed(target):
        return _fill(target, engine, called=name_of(target), is_backup=is_backup)


def move(source: str, target: str) -> Counts:
    """As `restore`, but not from under a server, whose later moves would be left behind."""
    if name_of(source) == name_of(target):
        raise DatabaseError(f"{name_of(source)} cannot be moved onto itself")
    with existing(source, or_older=True), claimed(source):
        return restore(source, target, is_backup=False)


@contextmanager
def _up_to_date(url: str) -> Iterator[sa.Engine]:
    """An older file is upgraded in a copy, so that its own version can still open it."""
    with existing(url, or_older=not is_shared(url)) as engine:
        if is_current(engine):
            yield engine
            return
    with _draft_in(Path(tempfile.gettempdir())) as copy:
        _snapshot(url, copy)
        open_database(str(copy)).dispose()
        with existing(str(copy)) as engine:
            yield engine


@contextmanager
def _draft_in(folder: Path) -> Iterator[Path]:
    """A private place for a copy. Those of commands that were killed are cleared away first."""
    for left in folder.glob(".backup-*/draft.db"):
        # The system frees a lock however its holder ends. A busy one raises an OSError too.
        with suppress(OSError):
            filelock.FileLock(left.with_name("lock"), blocking=False).acquire().lock.release()
            shutil.rmtree(left.parent)
    with (
        tempfile.TemporaryDirectory(prefix=".backup-", dir=folder) as private,
        filelock.FileLock(Path(private, "lock")),
    ):
        yield Path(private, "draft.db").absolute()


def _snapshot(url: str, file: Path) -> None:
    # It holds the secrets behind the dice of games in progress.
    file.touch(mode=0o600)
    with existing(url, or_older=True), closing(sqlite3.connect(sqlite.path_of(url), 30)) as source:
        try:
            # Unlike a copy of the pages, this leaves behind the remains of deleted rows.
            source.execute("VACUUM INTO ?", [str(file)])
        except sqlite3.Error as error:
            raise DatabaseError(f"cannot copy the database {name_of(url)}: {error}") from None


def _checked(file: Path) -> Counts:
    with closing(sqlite3.connect(file)) as db:
        # One file with no log beside it, which opens even from a read-only disk.
        db.execute("PRAGMA journal_mode = DELETE")
        if (verdict := db.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict)
        there = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        if db.execute(
            "SELECT 1 FROM pragma_table_info('tables') WHERE name = 'restored'"
        ).fetchall():
            with db:
                db.execute(_MARK_RESTORED)
        names = [part.name for part in _KEPT if part.name in there]
        return {name: db.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0] for name in names}


def _fill(url: str, source: sa.Engine, *, called: str, is_backup: bool = False) -> Counts:
    target = open_database(url)
    try:
        with source.begin() as old, blamed_on(called), Store(target).writing() as new:
            # The first migration wrote a heartbeat. The source's tells how long play was stopped.
            new.execute(schema.pulse.delete())
            if any(new.execute(part.select().limit(1)).first() for part in _KEPT):
                raise DatabaseError(f"{called} is not empty: give a new database")
            counts = {part.name: _copy(part, old, new) for part in _KEPT}
            if is_backup:
                new.exec_driver_sql(_MARK_RESTORED)
            if is_shared(url):
                for part in _KEPT:
                    new.exec_driver_sql(f'ANALYZE "{part.name}"')
            return counts
    finally:
        target.dispose()


def _copy(part: sa.Table, old: sa.Connection, new: sa.Connection) -> int:
    """Copy one table's rows, and read them back to see that they are the same."""
    count = written = 0
    for rows in _batches(part, old):
        _insert(part, new, rows)
        count += len(rows)
        written += _digest(rows)
    if sum(map(_digest, _batches(part, new))) != written:
        raise DatabaseError(f"the copy of {part.name} differs from its source, so nothing was kept")
    return count


def _insert(part: sa.Table, db: sa.Connection, rows: Rows) -> None:
    """By the driver's own fastest way, as a club's logs run to millions of rows."""
    into = '"{}" ("{}")'.format(part.name, '", "'.join(part.c.keys()))
    if db.dialect.name == "sqlite":
        db.exec_driver_sql(f"INSERT INTO {into} VALUES ({', '.join('?' * len(part.c))})", rows)
        return
    cursor: Any = db.connection.cursor()
    try:
        with cursor, cursor.copy(f"COPY {into} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
    except db.dialect.loaded_dbapi.Error as error:
        raise sa.exc.DBAPIError(None, None, error) from None


def _batches(part: sa.Table, db: sa.Connection) -> Iterator[Rows]:
    """JSON comes as its text, which is all that a copy needs."""
    columns = [each.cast(sa.String) if isinstance(each.type, sa.JSON) else each for each in part.c]
    with blamed_on(name_of(db.engine.url.render_as_string())):
        query = sa.select(*columns).execution_options(yield_per=_ROWS_AT_ONCE)
        with db.execute(query) as result:
            yield from (list(map(tuple, rows)) for rows in result.partitions())


def _digest(rows: Rows) -> int:
    """A sum, as two databases need not give their rows in the same order."""
    return sum(int.from_bytes(hashlib.sha256(ascii(row).encode()).digest()) for row in rows)
