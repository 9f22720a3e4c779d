"""Reading and writing tournaments. A write names the version that it was decided on."""

from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any, NamedTuple

import sqlalchemy as sa

from homestretch.club.tournament import Entrant, Entry, Pairing, Terms, Tournament
from homestretch.core.errors import OverLimit
from homestretch.server.storage.common import upsert
from homestretch.server.storage.reading import build
from homestretch.server.storage.schema import bans, entrants, pairings, players, tables, tournaments
from homestretch.table.state import Status

_LISTED = 30
_ITS_TABLE = tables.c.id == pairings.c.at_table
_IS_OPEN = pairings.c.is_open == sa.true()

# Built once, as every open page and every tick asks.
_VERSION = sa.select(tournaments.c.version).where(tournaments.c.id == sa.bindparam("id"))
_TABLES = (
    sa.select(*tables.c["id", "status", "asked", "places"])
    .join(pairings, _ITS_TABLE)
    .where(pairings.c.tournament == sa.bindparam("id"), _IS_OPEN)
)
_DUE = sa.union(
    sa.select(tournaments.c.id).where(tournaments.c.due_at <= sa.bindparam("now")),
    sa.select(pairings.c.tournament)
    .outerjoin(tables, _ITS_TABLE)
    .where(_IS_OPEN, tables.c.id.is_(None) | (tables.c.status == Status.OVER)),
)
_TAKING_PART = sa.union(
    sa.select(entrants.c.tournament).where(
        entrants.c.player == sa.bindparam("player"),
        entrants.c.entry.in_((Entry.IN, Entry.PENDING)),
    ),
    sa.select(tournaments.c.id).where(
        tournaments.c.organiser == sa.bindparam("player"), tournaments.c.round > 0
    ),
)
_EXPECTING = (
    sa.select(tournaments.c.id)
    .where(
        tournaments.c.id.in_(_TAKING_PART),
        tournaments.c.is_over == sa.false(),
        tournaments.c.updated_at + tournaments.c.wait > sa.bindparam("since", type_=sa.Double),
    )
    .order_by(tournaments.c.updated_at.desc())
    .limit(3)
)


class Progress(NamedTuple):
    """Of the table of an open pairing."""

    status: str
    awaited: list[int]
    """The seats whose entrants have yet to come."""
    places: list[int] | None


def version(db: sa.Connection, tournament_id: str) -> int | None:
    found: int | None = db.scalar(_VERSION, {"id": tournament_id})
    return found


def load(db: sa.Connection, tournament_id: str) -> Tournament:
    row = db.execute(tournaments.select().filter_by(id=tournament_id)).mappings().one()

    def parts(part: sa.Table) -> sa.MappingResult:
        query = part.select().filter_by(tournament=tournament_id).order_by(*part.primary_key)
        return db.execute(query).mappings()

    ban = db.execute(bans.select().filter_by(player=row["organiser"])).first()
    return build(
        Tournament,
        {
            **row,
            "organiser_is_banned": ban is not None,
            "terms": build(Terms, row),
            "entrants": {each["number"]: build(Entrant, each) for each in parts(entrants)},
            "pairings": tuple(build(Pairing, each) for each in parts(pairings)),
        },
    )


def progress(db: sa.Connection, tournament_id: str) -> dict[str, Progress]:
    """By table. One that has been deleted is missing."""
    return {
        table: Progress(status, asked or [] if status == Status.WAITING else [], places)
        for table, status, asked, places in db.execute(_TABLES, {"id": tournament_id})
    }


def due(db: sa.Connection, now: float) -> list[str]:
    """Those with something to do by now, or with a table that has just ended."""
    return list(db.scalars(_DUE, {"now": now}))


def of_player(db: sa.Connection, player: str) -> Sequence[sa.Row[Any]]:
    """Those that they organise or have entered: the unfinished first, and then the latest."""
    entered = sa.select(entrants.c.tournament).where(
        entrants.c.player == player, entrants.c.entry != Entry.GONE
    )
    theirs = (tournaments.c.organiser == player) | tournaments.c.id.in_(entered)
    order = tournaments.c.is_over, tournaments.c.created_at.desc()
    return db.execute(tournaments.select().where(theirs).order_by(*order).limit(_LISTED)).all()


def expecting(db: sa.Connection, player: str, since: float) -> list[str]:
    """The last few that they play in or run, that had news or waited for someone since then."""
    return list(db.scalars(_EXPECTING, {"player": player, "since": since}))


def add(db: sa.Connection, event: Tournament, most: int) -> None:
    enrol = upsert(db, players).values(id=event.organiser, created_at=event.created_at)
    db.execute(enrol.on_conflict_do_nothing())
    # Locked, so that requests sent together are counted one after another.
    db.execute(players.select().filter_by(id=event.organiser).with_for_update(key_share=True))
    theirs = sa.select(sa.func.count()).select_from(tournaments)
    if db.execute(theirs.filter_by(organiser=event.organiser, is_over=False)).scalar_one() >= most:
        raise OverLimit(
            "too-many-tournaments",
            "You have {count} unfinished tournaments. End some first.",
            count=most,
        )
    row = {**_row(event), **asdict(event.terms), "updated_at": event.created_at}
    db.execute(tournaments.insert(), row)


def save(db: sa.Connection, before: Tournament, after: Tournament, now: float) -> bool:
    """False, with nothing written, if it is no longer as `before`. Otherwise it is due at once."""
    row = _row(after) | {"version": before.version + 1, "updated_at": now, "due_at": 0}
    if not db.execute(_unchanged(before).values(row)).rowcount:
        return False
    if before.draft and before.draft != after.draft:
        drafted = pairings.c.round > before.round
        db.execute(pairings.delete().where(pairings.c.tournament == after.id, drafted))
    kept = before.pairings if before.draft == after.draft else before.started
    old = {(each.round, each.number): each for each in kept}
    new_pairings = [each for each in after.pairings if old.get((each.round, each.number)) != each]
    new_entrants = [each for n, each in after.entrants.items() if before.entrants.get(n) != each]
    for part, changed in ((entrants, new_entrants), (pairings, new_pairings)):
        if rows := [{"tournament": after.id, **asdict(each)} for each in changed]:
            insert = upsert(db, part)
            values = {c.name: insert.excluded[c.name] for c in part.c if not c.primary_key}
            replacing = insert.on_conflict_do_update(index_elements=part.primary_key, set_=values)
            db.execute(replacing, rows)
    return True


def put_off(db: sa.Connection, event: Tournament, until: float | None) -> None:
    db.execute(_unchanged(event).values(due_at=until))


def erase(db: sa.Connection, player: str) -> None:
    """Their results stay, under no name. What they organised goes on by itself."""
    theirs = touch(db, player)
    gone = {"player": None, "name": "", "face": "", "entry": Entry.GONE}
    db.execute(entrants.update().filter_by(player=player).values(gone))
    orphaned = {"organiser": None, "name": "", "automatic": True}
    db.execute(tournaments.update().filter_by(organiser=player).values(orphaned))
    anyone = sa.exists().where(
        entrants.c.tournament == tournaments.c.id, entrants.c.player.is_not(None)
    )
    _delete(db, tournaments.c.id.in_(theirs) & tournaments.c.organiser.is_(None) & ~anyone)


def withdraw(db: sa.Connection, player: str) -> None:
    """For someone who is banned, so that nothing waits for them. Their results stay."""
    touch(db, player)
    running = sa.select(tournaments.c.id).where(tournaments.c.is_over == sa.false())
    theirs = entrants.update().filter_by(player=player).where(entrants.c.tournament.in_(running))
    for before, after in ((Entry.IN, Entry.OUT), (Entry.PENDING, Entry.GONE)):
        db.execute(theirs.filter_by(entry=before).values(entry=after))


def join(db: sa.Connection, old: str, new: str) -> None:
    """Where both have entered, one entry goes on: that which is still in, or else the first."""
    for tournament_id in touch(db, old):
        both = entrants.select().where(entrants.c.player.in_((old, new)))
        rows = db.execute(both.filter_by(tournament=tournament_id).order_by("number")).all()
        # Whom the organiser has withdrawn must not come back this way.
        order = [Entry.REMOVED, Entry.IN, Entry.OUT, Entry.PENDING, Entry.GONE]
        for row in sorted(rows, key=lambda each: order.index(each.entry))[1:]:
            second = entrants.update().filter_by(tournament=tournament_id, number=row.number)
            db.execute(second.values(entry=Entry.GONE))


def prune(db: sa.Connection, before: float) -> None:
    """Those that never began."""
    _delete(db, (tournaments.c.round == 0) & (tournaments.c.updated_at < before))


def touch(db: sa.Connection, player: str) -> list[str]:
    """Hold off writes to a player's tournaments, have them read again, and drop their drafts."""
    entered = sa.select(entrants.c.tournament).filter_by(player=player)
    theirs = sa.select(tournaments.c.id, tournaments.c.round).where(
        (tournaments.c.organiser == player) | tournaments.c.id.in_(entered)
    )
    found = db.execute(theirs.order_by(tournaments.c.id).with_for_update()).all()
    for tournament_id, started in found:
        this = tournaments.update().filter_by(id=tournament_id)
        db.execute(this.values(version=tournaments.c.version + 1, due_at=0))
        draft = pairings.delete().filter_by(tournament=tournament_id)
        db.execute(draft.where(pairings.c.round > started))
    return [row.id for row in found]


def _delete(db: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    for each in db.scalars(sa.select(tournaments.c.id).where(which).with_for_update()).all():
        for part in (pairings, entrants):
            db.execute(part.delete().filter_by(tournament=each))
        db.execute(tournaments.delete().filter_by(id=each))


def _unchanged(event: Tournament) -> sa.Update:
    return tournaments.update().filter_by(id=event.id, version=event.version)


def _row(event: Tournament) -> dict[str, Any]:
    row = {f.name: getattr(event, f.name) for f in fields(event) if f.name in tournaments.c}
    return row | ({"code": None} if event.is_over else {})
