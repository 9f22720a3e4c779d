"""After the faults: the ratings and the tournaments against the games that were played."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import isclose
from typing import Any

import sqlalchemy as sa

from benchmarks.fault_players import Notes
from homestretch.club.rating import Match, Rating, after
from homestretch.club.tournament import Pairing, Tournament
from homestretch.server.storage import ratings, schema, tournaments
from homestretch.server.storage.store import Store

WRONGS = (
    "games not counted exactly once for each seat if rated, and never if not",
    "ratings that do not follow from the one before",
    "rounds lost, or in which not every entrant is paired exactly once",
    "pairings whose table has other players or another result",
    "tournaments' tables that no pairing has",
)


def audit(engine: sa.Engine, notes: Notes) -> Counter[str]:
    # As the next server would, since the last was killed.
    ratings.catch_up(Store(engine))
    with engine.begin() as db:
        tables = {row.id: row for row in db.execute(schema.tables.select())}
        owners = {(row.table_id, row.seat): row.owner for row in db.execute(schema.seats.select())}
        rows = db.execute(schema.ratings.select().order_by("number")).all()
        ids = db.scalars(sa.select(schema.tournaments.c.id)).all()
        events = [tournaments.load(db, each) for each in ids]
    rated = {each.id for each in tables.values() if each.rated and each.places}
    due = Counter((*seat, owner) for seat, owner in owners.items() if seat[0] in rated)
    counted = Counter((row.table_id, row.seat, row.player) for row in rows)
    games = [(event, each) for event in events for each in event.pairings if len(each.entrants) > 1]
    paired = {(event.id, each.round, each.at_table) for event, each in games}

    def matches_its_table(event: Tournament, pairing: Pairing) -> bool:
        if (table := tables.get(pairing.at_table)) is None:
            return pairing.is_open and not pairing.at_table
        players = [event.entrants[each].player for each in pairing.entrants]
        is_theirs = players == [owners[table.id, seat] for seat in range(len(players))]
        return is_theirs and (pairing.is_open or pairing.places == table.places is not None)

    in_use = {table for *_, table in paired}
    wrongs = (
        len({table for table, *_ in (due - counted) + (counted - due)}),
        _broken_ratings(rows),
        len(notes.paired - paired) + sum(map(_broken_rounds, events)),
        sum(not matches_its_table(*each) for each in games),
        sum(bool(each.tournament) and each.id not in in_use for each in tables.values()),
    )
    counts = {
        "rated games finished": len(rated),
        "rounds of tournaments started": sum(each.round for each in events),
        "tournaments finished": sum(each.is_over for each in events),
    }
    return Counter({**counts, **dict(zip(WRONGS, wrongs, strict=True))})


def _broken_ratings(rows: Sequence[sa.Row[Any]]) -> int:
    latest, broken = defaultdict[tuple[str, str], Rating](Rating), 0
    for row in rows:
        expected = after(latest[row.player, row.game], Match(*row.match))
        latest[row.player, row.game] = stored = Rating(row.mean, row.deviation, row.games)
        broken += not all(map(isclose, stored, expected))
    return broken


def _broken_rounds(event: Tournament) -> int:
    return sum(
        sorted(n for each in event.pairings if each.round == number for n in each.entrants)
        != sorted(event.entrants)
        for number in range(1, event.round + 1)
    )
