"""The API's routes for replays, reviews and uploaded records."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from homestretch.analysis.review.report import Review
from homestretch.client import study
from homestretch.web.api import REFUSALS, attachment
from homestretch.web.context import TheCaller, TheHost
from homestretch.web.study import present
from homestretch.web.study.context import TheLibrary, TheReplay

Moves = Annotated[int | None, Query(ge=0, description="After so many moves, not after all.")]

_A_FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}

router = APIRouter(prefix="/api/v1", responses=REFUSALS)


@router.get("/replays/{replay_id}")
async def replay(replay: TheReplay, library: TheLibrary, caller: TheCaller) -> study.Replay:
    """Any game so far, move by move."""
    return await library.read(caller, lambda: present.replay(replay, caller))


@router.get("/replays/{replay_id}/positions")
async def positions(
    replay: TheReplay,
    library: TheLibrary,
    caller: TheCaller,
    first: Annotated[int, Query(ge=0)] = 0,
) -> list[study.Scene]:
    """Up to 100 positions, from that after `first` moves."""
    return await library.read(caller, lambda: present.scenes(replay, first))


@router.post("/replays/{replay_id}/review")
async def review(
    replay: TheReplay, request: Request, library: TheLibrary, host: TheHost, caller: TheCaller
) -> study.Reviewing:
    """Start the review, unless it is kept or under way. Ask again until it comes."""
    found = await request.app.state.reviews.ask(caller, replay)
    if not isinstance(found, Review):
        warming_up = host.bots.is_warming_up(replay.game)
        return study.Reviewing(progress=found, warming_up=warming_up, review=None)
    told = await library.read(caller, lambda: present.review(replay, found, caller))
    return study.Reviewing(progress=1, warming_up=False, review=told)


@router.get("/replays/{replay_id}/record", response_class=PlainTextResponse)
async def replay_record(
    replay: TheReplay, library: TheLibrary, caller: TheCaller, moves: Moves = None
) -> Response:
    """The game as a record, to keep or to go on from."""
    text = await library.read(caller, lambda: str(replay.unsealed().cut_to(moves).record))
    return PlainTextResponse(text, headers=attachment(f"{replay.game.name}-{replay.id}.txt"))


@router.get("/replays/{replay_id}/picture", response_class=Response)
async def picture(
    replay: TheReplay, library: TheLibrary, caller: TheCaller, moves: Moves = None
) -> Response:
    """A position as SVG."""
    states = (await library.read(caller, lambda: replay.unsealed().cut_to(moves))).states
    name = f"{replay.game.name}-{replay.id}-{len(states) - 1}.svg"
    drawn = replay.game.view.picture(states[-1], replay.colours)
    return Response(drawn, media_type="image/svg+xml", headers=attachment(name))


@router.post("/records", status_code=201, openapi_extra=_A_FILE)
async def upload(request: Request, library: TheLibrary, caller: TheCaller) -> list[study.Upload]:
    """Keep each game of a file, which is the request's body. If one is faulty, none is kept."""
    kept = await library.add(caller, await request.body())
    return [present.upload(each, warnings) for each, warnings in kept.items()]


@router.get("/records")
async def my_records(library: TheLibrary, caller: TheCaller) -> list[study.Upload]:
    """Your uploads, the latest first."""
    return [present.upload(each) for each in await library.of_player(caller)]


@router.delete("/records/{record_id}", status_code=204)
async def delete_record(record_id: str, library: TheLibrary, caller: TheCaller) -> None:
    """Delete one of your uploads."""
    await library.delete(caller, record_id)
