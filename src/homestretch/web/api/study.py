"""The API's routes for replays, reviews and uploaded records."""

import asyncio
from dataclasses import asdict
from typing import Annotated

from fastapi import Depends, Path, Query, Request, Response
from fastapi.responses import PlainTextResponse

from homestretch.analysis.review.report import Review
from homestretch.client.messages import study
from homestretch.server.storage import reviewed_games
from homestretch.table.replays import Replay
from homestretch.table.view import Json
from homestretch.web.api import attachment, new_router
from homestretch.web.http.context import TheCaller, TheHost, TheLibrary, TheReviews
from homestretch.web.views import replays

_A_FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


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

router = new_router()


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
    replay: TheReplay, reviews: TheReviews, host: TheHost, caller: TheCaller
) -> study.Reviewing:
    """Start the review, unless it is kept or under way. Ask again until it comes."""
    found = await reviews.ask(caller, replay)
    if not isinstance(found, Review):
        warming_up = host.bots.is_warming_up(replay.game)
        return study.Reviewing(progress=found, warming_up=warming_up, review=None)
    told = await host.cpu.run(caller, lambda: replays.told(replay, found, caller.voice))
    return study.Reviewing(progress=1, warming_up=False, review=study.Review(**told))


@router.get("/replays/{replay_id}/mistake", response_model=study.Mistake)
async def mistake(
    replay: TheReplay, number: int, reviews: TheReviews, host: TheHost, caller: TheCaller
) -> Json:
    """A move that the review calls a slip or worse: the alternatives, and both lines played out."""
    found = await reviews.ask(caller, replay)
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
