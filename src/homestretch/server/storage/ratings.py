"""Counting each rated game once, and reading a player's rating."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any

import sqlalchemy as sa

from homestretch import games
from homestretch.club.rating import Match, Rating, after, matches
from homestretch.core.outcome import Outcome
from homestretch.server.storage import results, schema
from homestretch.server.storage.history import OWNER_CAME
from homestretch.server.storage.schema import actions, ratings, seats, tables
from homestretch.server.storage.store import Store
from homestretch.table.state import ERASED, Kind

_FOLLOWER = "ratings"


def rating_of(db: sa.Connection, player: str, game: str) -> Rating:
    """A newcomer's, if they have no rated game."""
    theirs = sa.select(*ratings.c[Rating._fields]).filter_by(player=player, game=game)
    row = db.execute(theirs.order_by(ratings.c.number.desc()).limit(1)).first()
    return Rating(*row) if row else Rating()


def catch_up(store: Store, looked_to: int = 0) -> int:
    """Count whatever has ended. Give the answer back as `looked_to` to skip what was seen.

    Where no game is rated, nothing is ever written.
    """
    with store.engine.begin() as db:
        new = results.behind(db, _FOLLOWER)
        unseen = schema.results.c.number >= max(new.start, looked_to + 1)
        waiting = db.scalar(
            sa.select(tables.c.id).join(schema.results).where(unseen, tables.c.rated)
        )
    while waiting:
        with store.writing() as db:
            if not results.follow(db, _FOLLOWER, partial(_count, db)):
                break
    return new.stop - 1


def unreviewed(store: Store, but_for: Collection[str]) -> str | None:
    """The table that has waited longest for its luck to be known."""
    waiting = ratings.c.luck.is_(None) & ratings.c.table_id.not_in(but_for)
    query: sa.Select[str] = sa.select(ratings.c.table_id).where(waiting).order_by("number")
    with store.engine.begin() as db:
        return db.scalar(query.limit(1))


def note_luck(store: Store, table_id: str, luck: Sequence[float]) -> None:
    with store.writing() as db:
        hold(db)
        for seat, theirs in enumerate(luck):
            db.execute(ratings.update().filter_by(table_id=table_id, seat=seat).values(luck=theirs))


def hold(db: sa.Connection) -> None:
    """Count no game until this transaction ends."""
    if db.scalar(sa.select(sa.exists().where(tables.c.rated))):
        results.hold(db, _FOLLOWER)


def join(db: sa.Connection, old: str, new: str) -> None:
    """Count both players' games again as one's, against the others' ratings as they stood."""
    hold(db)
    if not db.scalar(sa.select(sa.exists().where(ratings.c.player == old))):
        return
    both = ratings.c.player.in_((old, new))
    rows = db.execute(ratings.select().where(both).order_by(ratings.c.number)).mappings().all()
    db.execute(ratings.delete().where(both))
    seats_held, now = Counter(row["number"] for row in rows), dict[str, Rating]()
    for row in rows:
        if seats_held[row["number"]] == 1:
            before = now.get(row["game"], Rating())
            now[row["game"]] = _add(db, {**row, "player": new}, before, Match(*row["match"]))


def _count(db: sa.Connection, table: sa.Row[Any]) -> None:
    if not (table.rated and table.places) or table.restored:
        return
    game = games.find(table.game)
    teams = game.new({**game.shuffled, **table.options}).teams
    came = sa.select(seats.c.seat, seats.c.owner).where(seats.c.table_id == table.id, OWNER_CAME)
    owners = {row.seat: row.owner for row in db.execute(came)}
    # Someone has two seats only if two profiles have joined since they sat down.
    held = Counter(owners.values())
    before = {n: rating_of(db, who, game.name) for n, who in owners.items() if held[who] == 1}
    outcome = Outcome(tuple(table.places), resigned=_resigned(db, table.id))
    for seat, match in matches(teams, outcome, before).items():
        if not owners[seat].startswith(ERASED):
            row = {"player": owners[seat], "game": game.name, "number": table.number}
            row |= {"table_id": table.id, "seat": seat, "at": table.at}
            row |= {"won": seat in table.winners, "par": 1 / len(set(teams))}
            _add(db, {**row, "luck": None if game.has_dice else 0}, before[seat], match)


def _resigned(db: sa.Connection, table_id: str) -> tuple[int, ...]:
    gave_up = (actions.c.kind == Kind.RESIGN) | (actions.c.data["how"].as_string() == "forfeit")
    return tuple(db.scalars(sa.select(actions.c.seat).filter_by(table_id=table_id).where(gave_up)))


def _add(db: sa.Connection, row: Mapping[Any, Any], before: Rating, match: Match) -> Rating:
    rating = after(before, match)
    change = rating.value - before.value
    db.execute(ratings.insert(), {**row, **rating._asdict(), "change": change, "match": match})
    return rating
