"""The routes for ratings, and what the club's page and the profile show of them."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Annotated, Any, TypeVar

import sqlalchemy as sa
from babel.dates import format_interval
from fastapi import APIRouter, FastAPI, Query, Request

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
from homestretch.server.rater import Rater
from homestretch.server.storage import leaderboards
from homestretch.server.storage.ratings import rating_of
from homestretch.server.storage.reading import build
from homestretch.table import view
from homestretch.table.state import Seat
from homestretch.web.api.tables import REFUSALS
from homestretch.web.http.context import TheCaller, TheGame, TheRoom, Viewer
from homestretch.web.views import rating_graph

T = TypeVar("T")

LEADERS_SHOWN = 50


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.rater = Rater(app.state.host, app.state.library, app.state.reviews)
    app.state.host.routinely(app.state.rater.attend)
    yield


router = APIRouter(prefix="/api/v1", responses=REFUSALS, lifespan=_lifespan)


@router.get("/ratings")
async def my_ratings(request: Request, caller: TheCaller) -> list[OwnRating]:
    """One for each game that you have played rated."""

    def read(db: sa.Connection) -> list[OwnRating]:
        return [
            OwnRating(
                **_figures(row),
                latest=list(map(_game, leaderboards.latest(db, caller.player, row["game"]))),
            )
            for row in leaderboards.of_player(db, caller.player)
        ]

    return await _reading(request, read)


@router.get("/tables/{table_id}/ratings")
async def rating_changes(room: TheRoom, request: Request) -> list[RatedGame]:
    """What a finished game did to its players' ratings. It is empty if the game did not count."""
    found = await _reading(request, lambda db: leaderboards.at_table(db, room.table.id))
    return list(map(_game, found))


@router.get("/tables/{table_id}/seat-ratings")
async def seat_ratings(room: TheRoom, request: Request) -> list[SeatRating]:
    """Of those who sit at a rated table. It is empty for any other."""
    table = room.table
    owners = {n: seat.owner for n, seat in enumerate(table.seats) if seat.owner and table.is_rated}

    def read(db: sa.Connection) -> list[SeatRating]:
        found = {n: rating_of(db, owner, table.setup.game) for n, owner in owners.items()}
        return [
            SeatRating(seat=n, rating=r.value, uncertain=r.is_uncertain) for n, r in found.items()
        ]

    return await _reading(request, read)


@router.get("/leaderboards/{name}")
async def leaderboard(
    game: TheGame,
    request: Request,
    caller: TheCaller,
    season: Annotated[str, Query(description="By default, the present one.")] = "",
) -> Leaderboard:
    """Those who played a game rated in a season, the highest first."""
    present = Season.at(request.app.state.host.now())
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

    return await _reading(request, read)


async def for_club(request: Request, caller: Viewer) -> dict[str, Any]:
    """The leaderboard that the address names, or else that of the game last played."""

    def last_played(db: sa.Connection) -> str:
        return max(games.GAMES, key=lambda name: leaderboards.last_played(db, name))

    def months(name: str) -> str:
        season, language = Season.read(name), caller.voice.language.replace("-", "_")
        return format_interval(season.start, season.end - 1, "yMMM", locale=language)

    game = games.find(request.query_params.get("game") or await _reading(request, last_played))
    board = await leaderboard(game, request, caller, request.query_params.get("season", ""))
    return {"board": board, "months": months}


async def for_profile(request: Request, caller: Viewer) -> dict[str, Any]:
    return {"ratings": await my_ratings(request, caller), "graph_of": rating_graph.lay_out}


async def _reading(request: Request, read: Callable[[sa.Connection], T]) -> T:
    def in_thread() -> T:
        with request.app.state.host.store.engine.begin() as db:
            return read(db)

    await request.app.state.rater.catch_up()
    return await asyncio.to_thread(in_thread)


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
