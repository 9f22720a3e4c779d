"""Who is who, and where they have been. An operator knows a player by a name or a table."""

import re
import time
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

import sqlalchemy as sa

from homestretch.core.errors import HomestretchError, quoted
from homestretch.server.storage import devices
from homestretch.server.storage.schema import (
    entrants,
    holders,
    messages,
    players,
    profiles,
    seats,
    tables,
    tournaments,
    uploads,
)
from homestretch.table.state import ERASED

SHORT_ID = 12
"""As much of a player's id as it takes to tell them from everyone else."""

_TABLES_AT_ONCE = 20
_BREATH_SECONDS = 0.05


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    names: list[str]
    tables: list[str]
    """Where they have a seat, the latest first."""
    last_said: str | None
    devices: list[str]
    """Those signed in to their profile, the one last used first."""


def find(engine: sa.Engine, clue: str) -> list[Person]:
    """Everyone at the table with this link or id, a tournament's organiser, or all of this name."""
    with engine.begin() as db:
        return [_person(db, player) for player in ids(db, clue)]


def ids(db: sa.Connection, clue: str) -> list[str]:
    found = _linked(db, _id_in(clue)) or _named(db, clue)
    return sorted(player for player in found if not player.startswith(ERASED))


def whole_id(engine: sa.Engine, start: str) -> str:
    if not re.fullmatch(f"[0-9a-f]{{{SHORT_ID},64}}", start):
        raise HomestretchError(
            f"{quoted(start)} is not a player's id: `homestretch players` lists them"
        )
    columns = (players.c.id, profiles.c.id, entrants.c.player, messages.c.player, uploads.c.owner)
    with engine.begin() as db:
        query = sa.union(*(sa.select(each).where(each.startswith(start)) for each in columns))
        found: list[str] = list(db.scalars(query))
    if len(found) != 1:
        many = "several players have ids that begin" if found else "no player has the id"
        raise HomestretchError(f"{many} {start}")
    return found[0]


def visited(db: sa.Connection, player: str) -> set[str]:
    """Every table that names the player."""
    where = (sa.select(part.c.table_id).filter_by(player=player) for part in (holders, messages))
    return set(db.scalars(sa.union(*where)))


def a_few_at_a_time(table_ids: Collection[str]) -> Iterator[list[str]]:
    """SQLite has one writer at a time and no queue, so this leaves gaps for the players' moves."""
    ids = sorted(table_ids)
    for start in range(0, len(ids), _TABLES_AT_ONCE):
        if start:
            time.sleep(_BREATH_SECONDS)
        yield ids[start : start + _TABLES_AT_ONCE]


def _id_in(clue: str) -> str:
    try:
        return urlsplit(clue).path.rstrip("/").rpartition("/")[2]
    except ValueError:
        return clue


def _linked(db: sa.Connection, id_: str) -> set[str]:
    organiser = tournaments.c.organiser
    query = sa.union(
        sa.select(tables.c.maker).where(tables.c.id == id_),
        sa.select(seats.c.owner).where(seats.c.table_id == id_, seats.c.owner.is_not(None)),
        sa.select(messages.c.player).where(messages.c.table_id == id_),
        sa.select(organiser).where(tournaments.c.id == id_, organiser.is_not(None)),
    )
    return set(db.scalars(query))


def _named(db: sa.Connection, name: str) -> set[str]:
    # Compared here, as SQLite knows the capitals of English only.
    wanted = unicodedata.normalize("NFC", " ".join(name.split())).casefold()
    names = (seats.c["owner", "name"], profiles.c["id", "name"], entrants.c["player", "name"])
    named = (sa.select(who, given).where(who.is_not(None), given != "") for who, given in names)
    rows = db.execute(sa.union(*named))
    return {owner for owner, given in rows if given.casefold() == wanted}


def _person(db: sa.Connection, player: str) -> Person:
    seated = sa.select(seats.c.name, seats.c.table_id).join(tables).where(seats.c.owner == player)
    rows = db.execute(seated.order_by(tables.c.updated_at.desc(), seats.c.seat)).all()
    said = sa.select(messages.c.text).where(messages.c.player == player)
    own = db.scalar(sa.select(profiles.c.name).where(profiles.c.id == player))
    return Person(
        player,
        list(dict.fromkeys(filter(None, (own, *(row.name for row in rows))))),
        list(dict.fromkeys(row.table_id for row in rows)),
        db.scalar(said.order_by(messages.c.at.desc(), messages.c.number.desc()).limit(1)),
        [row.label for row in devices.of_player(db, player)],
    )
