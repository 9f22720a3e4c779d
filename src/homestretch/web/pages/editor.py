"""The position editor's page, and what it asks."""

from typing import Annotated

from fastapi import APIRouter, Body, Request
from fastapi.responses import HTMLResponse

from homestretch.core.options import Value
from homestretch.table.view import Json
from homestretch.web.http.context import TheCaller, TheHost
from homestretch.web.http.templating import render
from homestretch.web.views import editor

router = APIRouter(include_in_schema=False, prefix="/editor")

Text = Annotated[str, Body(embed=True)]


@router.get("")
async def page(request: Request, _: TheCaller) -> HTMLResponse:
    return render(request, "editor.html", **editor.page())


@router.post("/board")
async def board(game: Text, switches: dict[str, Value], host: TheHost, caller: TheCaller) -> Json:
    return await host.cpu.run(caller, lambda: editor.board(game, switches))


@router.post("/check")
async def check(position: Text, host: TheHost, caller: TheCaller) -> Json:
    return await host.cpu.run(caller, lambda: editor.check(position, caller.voice))
