"""The players who are looking for a game, and seating those who suit each other."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from random import Random

import sqlalchemy as sa

from homestretch.core.errors import Untimely
from homestretch.server.storage.blocks import kept_apart
from homestretch.server.storage.common import upsert
from homestretch.server.storage.ratings import rating_of
from homestretch.server.storage.reading import build
from homestretch.server.storage.schema import searches
from homestretch.server.storage.store import Store
from homestretch.table import making
from homestretch.table.making import Guest
from homestretch.table.rulings import Change

CLOCK = 60
"""Seconds for a move, as a stranger may walk away."""

_GONE_AFTER = 3
"""Seconds without a word. A page asks every second."""
_FORGOTTEN_AFTER = 24 * 3600
_NEAR = 100
_WIDER_EACH_SECOND = 25
_LOCK = sa.select(sa.func.pg_advisory_xact_lock(0x5EA7C4))


@dataclass(frozen=True, slots=True)
class Search:
    player: str
    id: str
    game: str
    players: int
    name: str
    face: str
    rating: float
    began_at: float
    seen_at: float
    table_id: str | None = None

    def suits(self, other: "Search", now: float) -> bool:
        """Each must have been heard from since the other came, and so has not left unnoticed."""
        began_at = max(self.began_at, other.began_at)
        reach = _NEAR + _WIDER_EACH_SECOND * (now - began_at)
        is_near = abs(self.rating - other.rating) <= reach
        return is_near and min(self.seen_at, other.seen_at) >= began_at


def plan_for(game: str, players: int) -> making.Plan:
    seats = [making.SeatPlan(open=True)] * players
    return making.Plan(game, seats=seats, clock=CLOCK, hints=False, rated=True)


def of_player(store: Store, player: str) -> Search | None:
    with store.engine.begin() as db:
        return _read(db, player)


def begin(store: Store, guest: Guest, game: str, players: int, now: float) -> Search:
    """It takes the place of the player's other search, unless that has a table."""
    with _alone(store) as db:
        db.execute(searches.delete().where(searches.c.seen_at < now - _FORGOTTEN_AFTER))
        if (earlier := _read(db, guest.player)) and earlier.table_id:
            return earlier
        rating = rating_of(db, guest.player, game).mean
        search = Search(
            guest.player, secrets.token_hex(8), game, players, *guest[1:], rating, now, now
        )
        row = asdict(search)
        insert = upsert(db, searches).values(row)
        db.execute(insert.on_conflict_do_update(index_elements=["player"], set_=row))
    return search


def look(store: Store, player: str, search_id: str, now: float, entropy: making.Entropy) -> Search:
    """Note that the player is still there, and seat them if there are others who suit."""
    with _alone(store) as db:
        if (search := _read(db, player)) is None or search.id != search_id:
            raise Untimely("search-ended", "This search has ended, or has gone on elsewhere.")
        if search.table_id:
            return search
        search = replace(search, seen_at=now)
        db.execute(searches.update().filter_by(player=player).values(seen_at=now))
        others = searches.select().filter_by(
            game=search.game, players=search.players, table_id=None
        )
        others = others.where(searches.c.seen_at >= now - _GONE_AFTER, searches.c.player != player)
        waiting = [build(Search, row) for row in db.execute(others).mappings()]
        apart = kept_apart(db, [each.player for each in (search, *waiting)])
        if not (group := _group(search, waiting, now, apart)):
            return search
        Random(entropy(16)).shuffle(group)
        table = making.make(plan_for(search.game, search.players), group[0].player, now, entropy)
        guests = {seat: Guest(each.player, each.name, each.face) for seat, each in enumerate(group)}
        store.add(db, Change(making.holding(table, guests)))
        seated = searches.c.player.in_([each.player for each in group])
        db.execute(searches.update().where(seated).values(table_id=table.id))
    return replace(search, table_id=table.id)


def end(store: Store, player: str, search_id: str) -> Search | None:
    """Gives it as it stood."""
    with _alone(store) as db:
        if (search := _read(db, player)) is None or search.id != search_id:
            return None
        if search.table_id is None:
            db.execute(searches.delete().filter_by(player=player))
        return search


def drop(store: Store, table_id: str, players: Collection[str]) -> None:
    """End the searches that led these players to a table."""
    with _alone(store) as db:
        theirs = searches.c.player.in_(players)
        db.execute(searches.delete().where(theirs).filter_by(table_id=table_id))


def resume(store: Store, table_id: str, player: str) -> None:
    """A game came to nothing, so the player goes on looking. Their wait still counts."""
    with _alone(store) as db:
        theirs = searches.update().filter_by(player=player, table_id=table_id)
        db.execute(theirs.values(table_id=None))


def _group(
    search: Search, waiting: Sequence[Search], now: float, apart: Collection[frozenset[str]]
) -> list[Search] | None:
    """The nearest in rating, and of equals the first to come. Each must suit all the others."""
    ranked = sorted(waiting, key=lambda each: (abs(each.rating - search.rating), each.began_at))
    group = [search]
    for other in ranked:
        if all(
            each.suits(other, now) and frozenset((each.player, other.player)) not in apart
            for each in group
        ):
            group.append(other)
            if len(group) == search.players:
                return group
    return None


def _read(db: sa.Connection, player: str) -> Search | None:
    row = db.execute(searches.select().filter_by(player=player)).mappings().first()
    return None if row is None else build(Search, row)


@contextmanager
def _alone(store: Store) -> Iterator[sa.Connection]:
    """One transaction at a time, on all servers together, so that nobody is seated twice."""
    with store.writing() as db:
        if store.is_shared:
            db.execute(_LOCK)
        yield db
