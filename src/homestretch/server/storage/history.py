"""Writing down how each game ended for each player, and keeping the totals up to date."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from homestretch import games
from homestretch.server.storage import results, schema
from homestretch.server.storage.changes import among, in_parts
from homestretch.server.storage.common import upsert
from homestretch.server.storage.schema import actions, history, opponents, seats, tables, tallies
from homestretch.table.state import ERASED, INVITATION

WON, DRAWN, LOST, UNSCORED, CLOSED = RESULTS = ("won", "drawn", "lost", "unscored", "closed")
"""A game is unscored for someone who played on several sides of it, or on none."""

NOT_CLOSED = RESULTS[:-1]

_SCORES = ("ahead", "behind", "level", "partners")

# Whether whoever holds a seat has done anything at its table.
OWNER_CAME = sa.exists().where(
    actions.c.table_id == seats.c.table_id, actions.c.player == seats.c.owner
)
_SEATS = (
    sa.select(*tables.c["id", "game", "options", "maker", "origin", "places", "winners"])
    .add_columns(schema.results.c.number, *seats.c["seat", "owner", "earlier"])
    .add_columns((seats.c.owner.is_not(None) & OWNER_CAME).label("came"))
    .select_from(tables.join(seats).join(schema.results))
    .where(among(tables.c.id))
    .order_by(tables.c.id, seats.c.seat)
)

Row = Mapping[Any, Any]


def add(db: sa.Connection, table_ids: Collection[str]) -> None:
    """Enter those of these tables that are over, as their seats stand now."""
    for some in in_parts(sorted(table_ids)):
        seated = defaultdict(list)
        for seat in db.execute(_SEATS, {"ids": some}):
            seated[seat.id].append(seat)
        if rows := [row for each in seated.values() for row in _rows(each)]:
            db.execute(history.insert(), rows)
            _count(db, rows, 1)


def remove(db: sa.Connection, table_ids: Collection[str]) -> None:
    """Call this before deleting finished games, or with `add` around a change to their players."""
    for some in in_parts(sorted(table_ids)):
        chosen = history.c.table_id.in_(some)
        if not (rows := db.execute(history.select().where(chosen)).mappings().all()):
            continue
        # Whoever else changes the totals holds this too, so none of them can deadlock.
        results.lock(db)
        db.execute(history.delete().where(chosen))
        _count(db, rows, -1)
        players = sorted({row["player"] for row in rows})
        for part in (tallies, opponents):
            db.execute(part.delete().where(part.c.player.in_(players), part.c.games == 0))


def _rows(seated: Sequence[sa.Row[Any]]) -> Iterator[Row]:
    table, held = seated[0], defaultdict(list)
    listed = {table.maker, *(player for seat in seated for player in seat.earlier)}
    for seat in seated:
        if seat.came and not seat.owner.startswith(ERASED):
            held[seat.owner].append(seat.seat)
        # An invitation that was never taken up leaves no trace.
        if seat.came or (seat.owner and table.origin != INVITATION):
            listed.add(seat.owner)
    teams = _teams(table.game, json.dumps(table.options))
    sides = {
        player: (teams[own[0]], min(table.places[seat] for seat in own))
        for player, own in held.items()
        if table.places and len({teams[seat] for seat in own}) == 1
    }
    for player in sorted(each for each in listed if not each.startswith(ERASED)):
        result, place = UNSCORED if table.places else CLOSED, 0
        if player in sides:
            place = sides[player][1]
            result, place = (
                (LOST, place) if place > 1 else (WON, 1) if table.winners else (DRAWN, 0)
            )
        row = {"player": player, "game": table.game, "result": result, "place": place}
        row |= {"number": table.number, "table_id": table.id}
        yield {**row, "other": "", "score": None}
        for other in sorted(held.keys() - {player}) if player in held else ():
            yield {**row, "other": other, "score": _score(sides.get(player), sides.get(other))}


def _score(own: tuple[int, int] | None, other: tuple[int, int] | None) -> str | None:
    """Each is a team and a place."""
    if own is None or other is None:
        return None
    if own[0] == other[0]:
        return "partners"
    return "level" if own[1] == other[1] else "ahead" if own[1] < other[1] else "behind"


@lru_cache(maxsize=256)
def _teams(name: str, options: str) -> tuple[int, ...]:
    game = games.find(name)
    teams: tuple[int, ...] = game.begin({**game.shuffled, **json.loads(options)}).teams
    return teams


def _count(db: sa.Connection, rows: Sequence[Row], step: int) -> None:
    own, pairs = Counter[tuple[Any, ...]](), defaultdict(list)
    for row in rows:
        if row["result"] == CLOSED:
            continue
        if row["other"]:
            pairs[row["player"], row["other"]].append(row)
        else:
            own[row["player"], row["game"], row["result"], row["place"]] += step
    _add_to(db, tallies, [(*key, count) for key, count in own.items()])
    totals = []
    for pair, shared in pairs.items():
        scores = (step * sum(row["score"] == score for row in shared) for score in _SCORES)
        totals.append((*pair, step * len(shared), *scores, max(row["number"] for row in shared)))
    _add_to(db, opponents, totals)


def _add_to(db: sa.Connection, part: sa.Table, rows: Sequence[tuple[Any, ...]]) -> None:
    if not rows:
        return
    insert = upsert(db, part)
    sums = {c.name: c + insert.excluded[c.name] for c in part.c if not c.primary_key}
    if part is opponents:
        old, new = part.c.latest, insert.excluded.latest
        sums["latest"] = sa.case((new > old, new), else_=old)
    statement = insert.on_conflict_do_update(index_elements=part.primary_key, set_=sums)
    db.execute(statement, [dict(zip(part.c.keys(), row, strict=True)) for row in rows])
