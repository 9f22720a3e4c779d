"""PostgreSQL: any number of servers, on any number of hosts."""

import select
from typing import Any

import sqlalchemy as sa

from homestretch.core.extras import needs
from homestretch.server.storage.common import WRITING, DatabaseError

SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")

_MIGRATING = int.from_bytes(b"homestre")
"""The key of an advisory lock."""

# A connection that has gone silent is given up in seconds, where the system would take hours.
_DEFAULTS = {
    "application_name": "homestretch",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
# And the database does the same, so that the locks of a host that has died are let go.
_SESSION = (
    "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"
)


def name_of(url: str) -> str:
    return _parsed(url).set(drivername="postgresql", query={}).render_as_string()


def engine_for(url: str) -> sa.Engine:
    with needs("postgres", "PostgreSQL"):
        import psycopg

    def begin(connection: sa.Connection) -> None:
        # A reader sees one moment, as on SQLite. A writer waits for the rows that it locks.
        levels, writing = psycopg.IsolationLevel, connection.get_execution_options().get(WRITING)
        driver: Any = connection.connection.driver_connection
        driver.isolation_level = levels.READ_COMMITTED if writing else levels.REPEATABLE_READ

    address = _parsed(url)
    query = {**_DEFAULTS, **address.query, "client_encoding": "utf8"}
    engine = sa.create_engine(
        address.set(drivername="postgresql+psycopg", query=query),
        hide_parameters=True,
        # Threads bound the number of connections, and none of them ever has to wait for one.
        max_overflow=-1,
        pool_use_lifo=True,
        use_native_hstore=False,
    )
    sa.event.listen(engine, "connect", _prepare)
    sa.event.listen(engine, "checkout", _check)
    sa.event.listen(engine, "begin", begin)
    sa.event.listen(engine, "handle_error", _explain)
    return engine


def limit_transactions(engine: sa.Engine) -> None:
    """Have the database take back this process's locks, should it freeze while it has any."""

    def limit(connection: Any, _: object) -> None:
        connection.execute("SET idle_in_transaction_session_timeout = '10s'")
        connection.commit()

    sa.event.listen(engine, "connect", limit)
    engine.dispose()


def before_migrating(connection: sa.Connection, name: str) -> None:
    if (encoding := connection.scalar(sa.text("SHOW server_encoding"))) != "UTF8":
        raise DatabaseError(f"{name} is in {encoding}: make it with createdb -E UTF8 -T template0")
    # Of servers that start together one migrates, and the others wait and find it done.
    connection.execute(sa.text(f"SELECT pg_advisory_xact_lock({_MIGRATING})"))


def after_migrating(engine: sa.Engine) -> None:
    """Nothing is left to do."""


def _parsed(url: str) -> sa.URL:
    try:
        address = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        address = None
    # Past an unescaped @, the rest of a password would be taken for the host, and shown.
    if address is None or "@" in f"{address.host}{address.database}" or "\0" in url:
        raise DatabaseError(
            "that is not a database's address: give postgresql://USER:PASSWORD@HOST:PORT/NAME,"
            " with any @ in the password written as %40"
        )
    return address


def _prepare(connection: Any, _: object) -> None:
    connection.execute(_SESSION)
    # An action is acknowledged only once it is on disk, whatever the database's default.
    if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
        connection.execute("SET synchronous_commit = on")
    connection.commit()


def _check(connection: Any, *_: object) -> None:
    """An idle connection with something to read has been hung up on. This costs no round trip."""
    if hasattr(select, "poll"):
        poll = select.poll()
        poll.register(connection.fileno(), select.POLLIN)
        readable = bool(poll.poll(0))
    else:
        readable = bool(select.select([connection], [], [], 0)[0])
    if readable:
        raise sa.exc.InvalidatePoolError


def _explain(context: sa.engine.ExceptionContext) -> BaseException | None:
    cause, error = context.original_exception, context.sqlalchemy_exception
    # PostgreSQL's detail quotes the failing row, which may hold the secret behind the dice.
    if error and (diagnosis := getattr(cause, "diag", None)) and diagnosis.message_primary:
        cause.args = error.args = (diagnosis.message_primary,)
    # A session that timed out, or a database turned replica, is an outage like any other.
    if isinstance(error, sa.exc.InternalError | sa.exc.InterfaceError):
        return sa.exc.OperationalError(None, None, cause)
    return None
