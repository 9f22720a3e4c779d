"""What both kinds of database share."""

import re

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from homestretch.core.errors import HomestretchError

WRITING = "homestretch_writing"
"""The execution option of a transaction that will write."""

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class DatabaseError(HomestretchError):
    """A database that cannot be used. It is left as it was."""


class Text(sa.TypeDecorator[str]):
    """PostgreSQL takes no NUL, and neither database half a surrogate pair, even to look one up."""

    impl = sa.String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)


def upsert(db: sa.Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that can say what to do on a conflict."""
    return postgresql.insert(table) if db.dialect.name == "postgresql" else sqlite.insert(table)
