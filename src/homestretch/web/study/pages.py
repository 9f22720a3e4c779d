"""The pages for going through a game, and for bringing records in."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from homestretch.core.bot import LEVELS
from homestretch.web.api import my_tables
from homestretch.web.context import TheCaller, TheHost
from homestretch.web.study.context import TheLibrary, TheReplay
from homestretch.web.templating import render

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/replays/{replay_id}")
async def replay(request: Request, replay: TheReplay) -> Response:
    return render(request, "replay.html", replay=replay, game=replay.game, levels=LEVELS)


@router.get("/records")
async def records(
    request: Request, library: TheLibrary, host: TheHost, caller: TheCaller
) -> Response:
    return render(
        request,
        "records.html",
        uploads=await library.of_player(caller),
        finished=[table for table in await my_tables(host, caller) if table.places],
        most_bytes=host.limits.upload_bytes,
    )
