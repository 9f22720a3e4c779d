"""Opening the database, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from homestretch.server.storage import postgres, sqlite
from homestretch.server.storage.common import WRITING, DatabaseError

__all__ = ["WRITING", "DatabaseError", "claimed", "is_shared", "name_of", "open_database"]


def is_shared(url: str) -> bool:
    """Whether several servers can use this database at once."""
    return url.partition("://")[0] in postgres.SCHEMES


def name_of(url: str) -> str:
    """The database as a message may show it: never with a password."""
    return postgres.name_of(url) if is_shared(url) else str(sqlite.path_of(url))


@contextmanager
def claimed(url: str) -> Iterator[None]:
    """Keep other servers off a SQLite file, which has no way to pass news between them."""
    if is_shared(url):
        yield
        return
    path = sqlite.path_of(url)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(f"{path}.lock", blocking=False).acquire()
    except filelock.Timeout:
        raise DatabaseError(f"another Homestretch is using the database {path}") from None
    except OSError as error:
        raise DatabaseError(f"cannot use the database {path}: {error.strerror}") from None
    with lock:
        yield


def open_database(url: str) -> sa.Engine:
    """`url` is `postgresql://USER:PASSWORD@HOST/NAME`, `sqlite:///PATH`, or just the path."""
    kind, name = postgres if is_shared(url) else sqlite, name_of(url)
    engine: sa.Engine = kind.engine_for(url)
    try:
        with engine.execution_options(**{WRITING: True}).begin() as connection:
            kind.before_migrating(connection, name)
            _migrate(connection, name)
        kind.after_migrating(engine)
    except sa.exc.DBAPIError as error:
        engine.dispose()
        reason = str(error.orig).strip().partition("\n")[0]
        raise DatabaseError(f"cannot use the database {name}: {reason}") from None
    except DatabaseError:
        engine.dispose()
        raise
    return engine


def _migrate(connection: sa.Connection, name: str) -> None:
    config = Config()
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    version = MigrationContext.configure(connection).get_current_revision()
    if version is None and sa.inspect(connection).get_table_names():
        raise DatabaseError(f"{name} is some other program's database")
    if version is not None and version not in known:
        raise DatabaseError(f"{name} was written by a newer Homestretch: upgrade to open it")
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
