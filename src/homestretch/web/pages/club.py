"""The club's page. Each part of the club gives it a section."""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa
from babel.dates import format_interval
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from homestretch import games
from homestretch.club.seasons import Season
from homestretch.server.storage import leaderboards
from homestretch.web.api import opponents, ratings, tournaments
from homestretch.web.http.context import TheCaller, TheHost, TheRater
from homestretch.web.http.templating import render

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/club")
async def club(request: Request, host: TheHost, rater: TheRater, caller: TheCaller) -> Response:
    shown: dict[str, Any] = {}
    shown["tournaments"] = await tournaments.my_tournaments(host, caller)
    shown |= await _leaderboard(request.query_params, host, rater, caller)
    shown["bots"] = await opponents.online(host)
    return render(request, "club.html", **shown)


async def _leaderboard(
    query: Mapping[str, str], host: TheHost, rater: TheRater, caller: TheCaller
) -> dict[str, Any]:
    """The leaderboard that the address names, or else that of the game last played."""

    def last_played(db: sa.Connection) -> str:
        return max(games.GAMES, key=lambda name: leaderboards.last_played(db, name))

    def months(name: str) -> str:
        season, language = Season.read(name), caller.voice.locale
        return format_interval(season.start, season.end - 1, "yMMM", locale=language)

    game = games.find(query.get("game") or await rater.query(last_played))
    board = await ratings.leaderboard(game, host, rater, caller, query.get("season", ""))
    return {"board": board, "months": months}
