"""The analysis board's page, and what its script asks. None of it is stored."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Request
from fastapi.responses import HTMLResponse, JSONResponse

from homestretch.analysis.outlook import MOST_DEPTHS
from homestretch.web.http.context import TheAnalysis, TheCaller, TheLibrary
from homestretch.web.http.templating import render
from homestretch.web.views import analysis

router = APIRouter(include_in_schema=False, prefix="/analysis")


@router.get("")
async def page(request: Request, _: TheCaller) -> HTMLResponse:
    return render(request, "analysis.html", **analysis.page())


@router.post("/tree")
async def tree(
    request: Request, library: TheLibrary, board: TheAnalysis, caller: TheCaller
) -> JSONResponse:
    """Of the record that is the body, or of what the page's own query names."""
    query, text = request.query_params, await request.body()
    replay = await library.replay(caller, query["replay"]) if "replay" in query else None

    def answer() -> JSONResponse:
        record = replay.unsealed().record if replay else analysis.asked_for(query, text)
        return JSONResponse(analysis.opened(record, caller.voice))

    return await board.cpu.run(caller, answer)


@router.post("/scenes")
async def scenes(
    board: TheAnalysis,
    caller: TheCaller,
    position: Annotated[str, Body()],
    moves: Annotated[list[str], Body(max_length=analysis.MOST_STEPS)],
    colours: Annotated[list[Literal["red", "green", "yellow", "blue"]], Body()],
) -> JSONResponse:
    return await board.cpu.run(
        caller, lambda: JSONResponse(analysis.scenes(position, moves, colours, caller.voice))
    )


@router.post("/outlook")
async def outlook(
    request: Request,
    board: TheAnalysis,
    caller: TheCaller,
    position: Annotated[str, Body()],
    depth: Annotated[int, Body(ge=0, lt=MOST_DEPTHS)],
) -> JSONResponse:
    state = await board.cpu.run(caller, lambda: analysis.to_analyse(position))
    given_up = asyncio.create_task(_disconnection(request))
    try:
        return JSONResponse(await board.outlook(caller, state, depth, given_up))
    finally:
        given_up.cancel()


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
