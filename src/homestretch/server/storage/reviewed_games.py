"""What the reviews of finished games say about each of their players."""

from dataclasses import asdict, fields

import sqlalchemy as sa

from homestretch.analysis.review import progress
from homestretch.analysis.review.progress import Exercise, ReviewedGame
from homestretch.analysis.review.report import Review
from homestretch.server.storage.common import upsert
from homestretch.server.storage.schema import results, reviewed_games, seats
from homestretch.server.storage.store import Store
from homestretch.table.state import ERASED

_GAMES = sa.select(*reviewed_games.c[tuple(each.name for each in fields(ReviewedGame))])


def add(store: Store, table_id: str, review: Review) -> None:
    """Once for a table, so that a review that is redone brings no solved exercise back."""
    with store.engine.begin() as db:
        if db.execute(_GAMES.filter_by(table_id=table_id)).first():
            return
        if not _rows(db, table_id, review, sa.select(seats.c.owner)):
            return
    with store.writing() as db:
        # Held, so that nobody is erased or joined between reading their id and writing it.
        if rows := _rows(db, table_id, review, sa.select(seats.c.owner).with_for_update(read=True)):
            db.execute(upsert(db, reviewed_games).on_conflict_do_nothing(), rows)


def latest(db: sa.Connection, player: str, game: str) -> list[ReviewedGame]:
    query = _GAMES.filter_by(player=player, game=game).order_by(reviewed_games.c.at.desc())
    return [ReviewedGame(*row) for row in db.execute(query.limit(progress.LATEST))]


def note_try(
    store: Store, player: str, table_id: str, number: int, now: float, *, solved: bool
) -> Exercise | None:
    """Gives the next exercise in that kind of game."""
    own = sa.select(*reviewed_games.c["seat", "game"], *_GAMES.selected_columns)
    own = own.filter_by(table_id=table_id, player=player).with_for_update()
    with store.writing() as db:
        if not (rows := db.execute(own).all()):
            raise progress.not_your_exercise()
        for seat, _, *stored in rows:
            left = ReviewedGame(*stored).tried(number, now, solved=solved).exercises
            row = reviewed_games.update().filter_by(table_id=table_id, seat=seat)
            db.execute(row.values(exercises=left))
        return progress.deal(latest(db, player, rows[0].game))


def _rows(
    db: sa.Connection, table_id: str, review: Review, owners: sa.Select[str]
) -> list[dict[str, object]]:
    at = db.scalar(sa.select(results.c.at).filter_by(table_id=table_id))
    if at is None:
        return []
    held = db.scalars(owners.filter_by(table_id=table_id).order_by(seats.c.seat)).all()
    return [
        asdict(each) | {"seat": seat, "player": held[seat], "game": review.game.name}
        for seat, each in progress.of_people(table_id, at, review, held).items()
        if not held[seat].startswith(ERASED)
    ]
