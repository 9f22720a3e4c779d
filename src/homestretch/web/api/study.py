"""The routes and pages for replays, reviews and uploaded records."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Path, Query, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from homestretch import games
from homestretch.analysis.review.report import Review
from homestretch.client.messages import study
from homestretch.server.storage import lists, reviewed_games
from homestretch.server.storage.history import NOT_CLOSED
from homestretch.server.storage.store import Store
from homestretch.server.study.library import Library
from homestretch.server.study.reviews import Reviews
from homestretch.table.replays import Replay
from homestretch.table.view import Json
from homestretch.web.api import table_view
from homestretch.web.api.tables import REFUSALS, attachment
from homestretch.web.http.context import TheCaller, TheHost
from homestretch.web.http.templating import render
from homestretch.web.views import progress, replays

_A_FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.library = Library(app.state.host)
    app.state.reviews = Reviews(app.state.host)
    try:
        yield
    finally:
        await app.state.reviews.stop()


async def _library(request: Request) -> Library:
    library: Library = request.app.state.library
    return library


TheLibrary = Annotated[Library, Depends(_library)]


async def _replay(
    replay_id: Annotated[str, Path(description="A table's id, or an uploaded record's.")],
    library: TheLibrary,
    host: TheHost,
    caller: TheCaller,
    line: Annotated[
        str | None, Query(pattern=r"^[0-9]{1,6}-[0-9a-f]{32}$", description="As you were sent it.")
    ] = None,
) -> Replay:
    replay = await library.replay(caller, replay_id)
    if line is None or line == replay.line:
        return replay
    return await host.cpu.run(caller, lambda: replay.along(line))


TheReplay = Annotated[Replay, Depends(_replay)]
Moves = Annotated[int | None, Query(ge=0, description="After so many moves, not after all.")]

router = APIRouter(prefix="/api/v1", responses=REFUSALS, lifespan=_lifespan)
pages = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/replays/{replay_id}", response_model=study.Replay)
async def replay(replay: TheReplay, host: TheHost, caller: TheCaller) -> Json:
    """Any game so far, move by move."""
    return await host.cpu.run(caller, lambda: replays.shown(replay, caller.player, caller.voice))


@router.get("/replays/{replay_id}/positions", response_model=list[study.Scene])
async def positions(
    replay: TheReplay, host: TheHost, caller: TheCaller, first: Annotated[int, Query(ge=0)] = 0
) -> list[Json]:
    """Up to 100 positions, from that after `first` moves."""
    return await host.cpu.run(caller, lambda: replays.scenes(replay, first))


@router.post("/replays/{replay_id}/review")
async def review(
    replay: TheReplay, request: Request, host: TheHost, caller: TheCaller
) -> study.Reviewing:
    """Start the review, unless it is kept or under way. Ask again until it comes."""
    found = await request.app.state.reviews.ask(caller, replay)
    if not isinstance(found, Review):
        warming_up = host.bots.is_warming_up(replay.game)
        return study.Reviewing(progress=found, warming_up=warming_up, review=None)
    told = await host.cpu.run(caller, lambda: replays.told(replay, found, caller.voice))
    return study.Reviewing(progress=1, warming_up=False, review=study.Review(**told))


@router.get("/replays/{replay_id}/mistake", response_model=study.Mistake)
async def mistake(
    replay: TheReplay, number: int, request: Request, host: TheHost, caller: TheCaller
) -> Json:
    """A move that the review calls a slip or worse: the alternatives, and both lines played out."""
    found = await request.app.state.reviews.ask(caller, replay)
    return await host.cpu.run(caller, lambda: replays.mistake(replay, found, number, caller.voice))


@router.post("/replays/{replay_id}/exercise")
async def exercise(
    replay: TheReplay, sent: study.Attempt, host: TheHost, caller: TheCaller
) -> study.Exercise | None:
    """Say how a try at one of your own mistakes went, and be dealt the next, if there is one."""
    tried = (host.store, caller.player, replay.id, sent.number, host.now())
    dealt = await asyncio.to_thread(reviewed_games.note_try, *tried, solved=sent.solved)
    return study.Exercise(**asdict(dealt)) if dealt else None


@router.get("/replays/{replay_id}/record", response_class=PlainTextResponse)
async def replay_record(
    replay: TheReplay, host: TheHost, caller: TheCaller, moves: Moves = None
) -> Response:
    """The game as a record, to keep or to go on from."""
    name, text = await host.cpu.run(caller, lambda: replays.record_file(replay, moves))
    return PlainTextResponse(text, headers=attachment(name))


@router.get("/replays/{replay_id}/picture", response_class=Response)
async def picture(
    replay: TheReplay, host: TheHost, caller: TheCaller, moves: Moves = None
) -> Response:
    """A position as SVG."""
    name, drawn = await host.cpu.run(caller, lambda: replays.picture_file(replay, moves))
    return Response(drawn, media_type="image/svg+xml", headers=attachment(name))


@router.post("/records", status_code=201, openapi_extra=_A_FILE)
async def upload(request: Request, library: TheLibrary, caller: TheCaller) -> list[study.Upload]:
    """Keep each game of a file, which is the request's body. If one is faulty, none is kept."""
    kept = await library.add(caller, await request.body())
    return [study.Upload(**asdict(each), warnings=list(odd)) for each, odd in kept.items()]


@router.get("/records")
async def my_records(library: TheLibrary, caller: TheCaller) -> list[study.Upload]:
    """Your uploads, the latest first."""
    return [study.Upload(**asdict(each), warnings=[]) for each in await library.of_player(caller)]


@router.delete("/records/{record_id}", status_code=204)
async def delete_record(record_id: str, library: TheLibrary, caller: TheCaller) -> None:
    """Delete one of your uploads."""
    await library.delete(caller, record_id)


def for_profile(store: Store, player: str) -> Json:
    with store.engine.begin() as db:
        return progress.page(
            {name: reviewed_games.latest(db, player, name) for name in games.GAMES}
        )


@pages.get("/replays/{replay_id}")
async def replay_page(request: Request, replay: TheReplay) -> Response:
    return render(request, "replay.html", **replays.page(replay))


@pages.get("/records")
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
