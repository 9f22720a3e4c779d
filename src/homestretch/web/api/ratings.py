"""The API's routes for ratings."""

from collections.abc import Mapping
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import Query

from homestretch import games
from homestretch.client.messages.ratings import (
    Leader,
    Leaderboard,
    OwnRating,
    RatedGame,
    SeatRating,
)
from homestretch.club.rating import Rating
from homestretch.club.seasons import Season
from homestretch.server.storage import leaderboards
from homestretch.server.storage.ratings import rating_of
from homestretch.server.storage.reading import build
from homestretch.table import view
from homestretch.table.state import Seat
from homestretch.web.api import new_router
from homestretch.web.http.context import TheCaller, TheGame, TheHost, TheRater, TheRoom, Viewer

LEADERS_SHOWN = 50


router = new_router()


@router.get("/ratings")
async def my_ratings(rater: TheRater, caller: TheCaller) -> list[OwnRating]:
    """One for each game that you have played rated."""

    def read(db: sa.Connection) -> list[OwnRating]:
        return [
            OwnRating(
                **_figures(row),
                latest=list(map(_game, leaderboards.latest(db, caller.player, row["game"]))),
            )
            for row in leaderboards.of_player(db, caller.player)
        ]

    return await rater.query(read)


@router.get("/tables/{table_id}/ratings")
async def rating_changes(room: TheRoom, rater: TheRater) -> list[RatedGame]:
    """What a finished game did to its players' ratings. It is empty if the game did not count."""
    found = await rater.query(lambda db: leaderboards.at_table(db, room.table.id))
    return list(map(_game, found))


@router.get("/tables/{table_id}/seat-ratings")
async def seat_ratings(room: TheRoom, rater: TheRater) -> list[SeatRating]:
    """Of those who sit at a rated table. It is empty for any other."""
    table = room.table
    owners = {n: seat.owner for n, seat in enumerate(table.seats) if seat.owner and table.is_rated}

    def read(db: sa.Connection) -> list[SeatRating]:
        found = {n: rating_of(db, owner, table.setup.game) for n, owner in owners.items()}
        return [
            SeatRating(seat=n, rating=r.value, uncertain=r.is_uncertain) for n, r in found.items()
        ]

    return await rater.query(read)


@router.get("/leaderboards/{name}")
async def leaderboard(
    game: TheGame,
    host: TheHost,
    rater: TheRater,
    caller: TheCaller,
    season: Annotated[str, Query(description="By default, the present one.")] = "",
) -> Leaderboard:
    """Those who played a game rated in a season, the highest first."""
    present = Season.at(host.now())
    wanted = Season.read(season) if season else present

    def read(db: sa.Connection) -> Leaderboard:
        rows = sorted(leaderboards.of_season(db, game.name, wanted), key=_is_uncertain)
        earlier, later = leaderboards.seasons_around(db, game.name, wanted)
        later = later or (present if wanted < present else None)
        return Leaderboard(
            game=game.name,
            season=str(wanted),
            earlier=earlier and str(earlier),
            later=later and str(later),
            players=len(rows),
            leaders=[
                _leader(row, rank, caller)
                for rank, row in enumerate(rows, 1)
                if rank <= LEADERS_SHOWN or row["player"] == caller.player
            ],
        )

    return await rater.query(read)


def _is_uncertain(row: Mapping[Any, Any]) -> bool:
    return Rating(row["mean"], row["deviation"]).is_uncertain


def _figures(row: Mapping[Any, Any]) -> dict[str, Any]:
    shown = {**row, "rating": Rating(row["mean"]).value, "uncertain": _is_uncertain(row)}
    return shown if games.find(row["game"]).has_dice else shown | {"skill": None, "luck": None}


def _game(row: Mapping[Any, Any]) -> RatedGame:
    return RatedGame(
        **_figures(row) | {"table": row["table_id"], "deviation": round(row["deviation"])}
    )


def _leader(row: Mapping[Any, Any], rank: int, viewer: Viewer) -> Leader:
    seat = build(Seat, {**row, "name": row["resident"] or row["name"]})
    holder = view.holder(seat, viewer.player, viewer.voice)
    return Leader(**_figures(row) | holder, rank=None if _is_uncertain(row) else rank)
