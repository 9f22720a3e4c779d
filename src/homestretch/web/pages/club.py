"""The club's page. Each part of the club gives it a section."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from homestretch.web.api import opponents, ratings, tournaments
from homestretch.web.http.context import TheCaller, TheHost
from homestretch.web.http.templating import render

pages = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@pages.get("/club")
async def club(request: Request, host: TheHost, caller: TheCaller) -> Response:
    shown: dict[str, Any] = {}
    shown["tournaments"] = await tournaments.my_tournaments(host, caller)
    shown |= await ratings.for_club(request, caller)
    shown["bots"] = await opponents.online(host)
    return render(request, "club.html", **shown)
