"""The pages for a replay, and for a player's records."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from homestretch.server.storage import lists
from homestretch.server.storage.history import NOT_CLOSED
from homestretch.web.api import table_view
from homestretch.web.api.study import TheReplay
from homestretch.web.http.context import TheCaller, TheHost, TheLibrary
from homestretch.web.http.templating import render
from homestretch.web.views import replays

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/replays/{replay_id}")
async def replay_page(request: Request, replay: TheReplay) -> Response:
    return render(request, "replay.html", **replays.page(replay))


@router.get("/records")
async def records_page(
    request: Request, library: TheLibrary, host: TheHost, caller: TheCaller
) -> Response:
    found = await asyncio.to_thread(lists.of_player, host.store.engine, caller.player, NOT_CLOSED)
    return render(
        request,
        "records.html",
        uploads=await library.of_player(caller),
        finished=[table_view.listing(table, caller) for table in found.tables if table.places],
        most_bytes=host.limits.upload_bytes,
    )
