"""Reading ratings: a table's changes, a player's games, and the leaders of a season."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from homestretch.club.seasons import Season
from homestretch.server.storage.schema import bans, ratings, residents, seats

Rows = Sequence[sa.RowMapping]

GAMES_SHOWN = 200

_WON = sa.cast(ratings.c.won, sa.Integer)
_SKILL = _WON - ratings.c.luck - ratings.c.par
"""Null, as `luck` is, until the game has been reviewed. An average leaves those out."""
_GAMES = sa.select(ratings, _SKILL.label("skill"))


def at_table(db: sa.Connection, table_id: str) -> Rows:
    return _all(db, _GAMES.where(ratings.c.table_id == table_id).order_by(ratings.c.seat))


def latest(db: sa.Connection, player: str, game: str) -> Rows:
    """The oldest first."""
    theirs = _GAMES.where(ratings.c.player == player, ratings.c.game == game)
    return _all(db, theirs.order_by(ratings.c.number.desc()).limit(GAMES_SHOWN))[::-1]


def of_player(db: sa.Connection, player: str) -> Rows:
    return _all(db, _totals(ratings.c.player == player).order_by("game"))


def of_season(db: sa.Connection, game: str, season: Season) -> Rows:
    """The highest first, each with the columns of their last seat in it."""
    during = (ratings.c.at >= season.start) & (ratings.c.at < season.end)
    seat = (seats.c.table_id == ratings.c.table_id) & (seats.c.seat == ratings.c.seat)
    is_welcome = ratings.c.player.not_in(sa.select(bans.c.player))
    query = _totals(ratings.c.game == game, during, is_welcome).add_columns(seats).join(seats, seat)
    as_bot = sa.select(residents.c.name).where(residents.c.player == ratings.c.player)
    query = query.add_columns(as_bot.scalar_subquery().label("resident"))
    return _all(db, query.order_by(ratings.c.mean.desc(), ratings.c.number, ratings.c.seat))


def seasons_around(db: sa.Connection, game: str, season: Season) -> list[Season | None]:
    """The nearest earlier one and the nearest later one that have a rated game."""
    at, played = ratings.c.at, ratings.c.game == game
    earlier = db.scalar(sa.select(sa.func.max(at)).where(played, at < season.start))
    later = db.scalar(sa.select(sa.func.min(at)).where(played, at >= season.end))
    return [None if each is None else Season.at(each) for each in (earlier, later)]


def last_played(db: sa.Connection, game: str) -> float:
    return db.scalar(sa.select(sa.func.max(ratings.c.at)).where(ratings.c.game == game)) or 0


def _totals(*which: sa.ColumnElement[bool]) -> sa.Select[Any]:
    """For each player and game, with the rating after the last of those rows."""
    sums = sa.select(
        *ratings.c["player", "game"],
        sa.func.max(ratings.c.number).label("last"),
        sa.func.count().label("games"),
        sa.func.sum(_WON).label("won"),
        sa.func.sum(ratings.c.change).label("change"),
        sa.func.avg(ratings.c.luck).label("luck"),
        sa.func.avg(_SKILL).label("skill"),
    )
    each = sums.where(*which).group_by(*ratings.c["player", "game"]).subquery()
    is_last = sa.and_(
        ratings.c.player == each.c.player,
        ratings.c.game == each.c.game,
        ratings.c.number == each.c.last,
    )
    return sa.select(each, *ratings.c["mean", "deviation"]).join_from(each, ratings, is_last)


def _all(db: sa.Connection, query: sa.Select[Any]) -> Rows:
    return db.execute(query).mappings().all()
