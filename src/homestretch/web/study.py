"""The routes and pages for replays, reviews and uploaded records."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Path, Query, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from homestretch.analysis.review.highlights import highlights
from homestretch.analysis.review.judge import Choice
from homestretch.analysis.review.report import Review
from homestretch.client import messages, study
from homestretch.core.bot import LEVELS
from homestretch.core.remarks import Remark
from homestretch.records.record import handovers, options_of
from homestretch.server.study.library import Library
from homestretch.server.study.replays import Replay
from homestretch.server.study.reviews import Reviews
from homestretch.table.view import holder
from homestretch.web.api import REFUSALS, attachment, my_tables
from homestretch.web.context import TheCaller, TheHost, Viewer
from homestretch.web.templating import render

_SCENES = 100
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


@router.get("/replays/{replay_id}")
async def replay(replay: TheReplay, host: TheHost, caller: TheCaller) -> study.Replay:
    """Any game so far, move by move."""
    return await host.cpu.run(caller, lambda: _shown(replay, caller))


@router.get("/replays/{replay_id}/positions")
async def positions(
    replay: TheReplay, host: TheHost, caller: TheCaller, first: Annotated[int, Query(ge=0)] = 0
) -> list[study.Scene]:
    """Up to 100 positions, from that after `first` moves."""
    return await host.cpu.run(caller, lambda: _scenes(replay, first))


@router.post("/replays/{replay_id}/review")
async def review(
    replay: TheReplay, request: Request, host: TheHost, caller: TheCaller
) -> study.Reviewing:
    """Start the review, unless it is kept or under way. Ask again until it comes."""
    found = await request.app.state.reviews.ask(caller, replay)
    if not isinstance(found, Review):
        warming_up = host.bots.is_warming_up(replay.game)
        return study.Reviewing(progress=found, warming_up=warming_up, review=None)
    told = await host.cpu.run(caller, lambda: _told(replay, found, caller))
    return study.Reviewing(progress=1, warming_up=False, review=told)


@router.get("/replays/{replay_id}/record", response_class=PlainTextResponse)
async def replay_record(
    replay: TheReplay, host: TheHost, caller: TheCaller, moves: Moves = None
) -> Response:
    """The game as a record, to keep or to go on from."""
    text = await host.cpu.run(caller, lambda: str(replay.unsealed().cut_to(moves).record))
    return PlainTextResponse(text, headers=attachment(f"{replay.game.name}-{replay.id}.txt"))


@router.get("/replays/{replay_id}/picture", response_class=Response)
async def picture(
    replay: TheReplay, host: TheHost, caller: TheCaller, moves: Moves = None
) -> Response:
    """A position as SVG."""
    cut = await host.cpu.run(caller, lambda: replay.unsealed().cut_to(moves))
    drawn = await host.cpu.run(caller, lambda: cut.game.view.picture(cut.record.final, cut.colours))
    name = f"{cut.game.name}-{cut.id}-{len(cut.record.moves)}.svg"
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


@pages.get("/replays/{replay_id}")
async def replay_page(request: Request, replay: TheReplay) -> Response:
    game, changes = replay.game, handovers(replay.record)
    return render(
        request, "replay.html", replay=replay, game=game, levels=LEVELS, handovers=changes
    )


@pages.get("/records")
async def records_page(
    request: Request, library: TheLibrary, host: TheHost, caller: TheCaller
) -> Response:
    return render(
        request,
        "records.html",
        uploads=await library.of_player(caller),
        finished=[table for table in await my_tables(host, caller) if table.places],
        most_bytes=host.limits.upload_bytes,
    )


def _shown(replay: Replay, reader: Viewer) -> study.Replay:
    game, record, states, outcome = replay.game, replay.record, replay.states, replay.record.outcome
    comments = defaultdict(list)
    for at, comment in record.comments:
        comments[at].append(comment)
    hinted = record.tags.get("Hints", "").split()
    return study.Replay(
        id=replay.id,
        game=game.name,
        options=game.settle(options_of(record)),
        line=replay.line,
        at_table=replay.at_table,
        sealed=replay.sealed,
        seats=[
            messages.Holder(**holder(seat, reader.player, reader.voice)) for seat in replay.seats
        ],
        teams=list(record.start.teams),
        hinted=[seat for seat in range(len(replay.seats)) if str(seat) in hinted],
        board=messages.Board(
            picture=game.view.picture(record.start, replay.colours),
            geometry=game.view.geometry(record.start),
        ),
        steps=[
            study.Step(
                kind="roll" if before.is_chance else "move",
                seat=before.turn,
                move=str(move),
                sentences=_sentences(replay, reader, game.view.story(before, move, after).remarks),
            )
            for before, move, after in zip(states, record.moves, states[1:], strict=False)
        ],
        comments={at: " ".join(said) for at, said in comments.items()},
        outcome=messages.Outcome.model_validate(outcome, from_attributes=True) if outcome else None,
    )


def _scenes(replay: Replay, first: int) -> list[study.Scene]:
    view, states, moves = replay.game.view, replay.states, replay.record.moves
    return [
        study.Scene(
            number=at,
            detail=view.story(states[at - 1], moves[at - 1], states[at]).detail if at else {},
            position=view.position(states[at]),
            over=states[at].places is not None,
            turn=states[at].turn,
        )
        for at in range(first, min(first + _SCENES, len(states)))
    ]


def _told(replay: Replay, review: Review, reader: Viewer) -> study.Review:
    def told(at: int, choice: Choice) -> study.Choice:
        game, state = replay.game, replay.states[at]
        detail = game.view.move(state, game.read_move(state, choice.best))
        return study.Choice(
            grade=review.grade(choice),
            place=choice.place,
            chance=choice.chance,
            best=messages.Move(notation=choice.best, detail=detail),
            best_chance=choice.best_chance,
            reasons=_sentences(replay, reader, review.reasons(choice)),
        )

    return study.Review(
        verdicts=[
            study.Verdict(
                wins=list(verdict.wins),
                luck=verdict.luck[verdict.seat] if verdict.luck else None,
                choice=told(at, verdict.choice) if verdict.choice else None,
            )
            for at, verdict in enumerate(review.verdicts)
        ],
        accounts=[study.Account(**asdict(review.account(seat))) for seat in range(review.players)],
        turning_points=review.turning_points(),
        big_rolls=review.big_rolls(),
        highlights=study.Highlights(**asdict(highlights(replay.record, review))),
    )


def _sentences(replay: Replay, reader: Viewer, remarks: Iterable[Remark]) -> list[str]:
    names = [reader.voice.name(seat.name, seat.colour) for seat in replay.seats]
    return [reader.voice.sentence(remark, replay.colours, names) for remark in remarks]
