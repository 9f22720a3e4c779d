"""The lessons. A step comes with every move's result, so this page holds no rules either."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse

from homestretch.core.game import Game, Lesson
from homestretch.core.state import Move, State
from homestretch.web.context import TheCaller, TheGame, TheHost, no_such_page
from homestretch.web.languages import Translator
from homestretch.web.templating import render

router = APIRouter(include_in_schema=False)


async def _lesson(game: TheGame, number: str) -> Lesson[Any]:
    numbered = {str(at): lesson for at, lesson in enumerate(game.lessons, 1)}
    if number not in numbered:
        raise no_such_page()
    return numbered[number]


TheLesson = Annotated[Lesson[Any], Depends(_lesson)]


@router.get("/learn/{name}")
async def lessons(request: Request, game: TheGame, _: TheCaller) -> HTMLResponse:
    return render(request, "learn.html", game=game)


@router.get("/learn/{name}/{number}.svg")
async def illustration(
    game: TheGame, lesson: TheLesson, host: TheHost, caller: TheCaller
) -> Response:
    drawn = await host.cpu.run(
        caller, lambda: game.view.illustration(lesson.position, lesson.solution)
    )
    return Response(drawn, media_type="image/svg+xml")


@router.get("/learn/{name}/{number}.json")
async def step(
    game: TheGame, lesson: TheLesson, host: TheHost, caller: TheCaller
) -> dict[str, Any]:
    return await host.cpu.run(caller, lambda: _step(game, lesson, caller.voice))


def _step(game: Game[Any], lesson: Lesson[Any], voice: Translator) -> dict[str, Any]:
    start, state = lesson.start, lesson.position
    step = board(game, start) | choices(game, state, voice)
    for shown, move in zip(step["moves"], state.legal_moves(), strict=True):
        shown |= {"solves": lesson.solves(move), "event": event(game, state, move, voice)}
    roll = lesson.roll and event(game, start, game.read_move(start, lesson.roll), voice)
    return step | {"position": game.view.position(start), "roll": roll}


def board(game: Game[Any], state: State) -> dict[str, Any]:
    view, colours = game.view, state.colours
    drawn = {"picture": view.picture(state, colours), "geometry": view.geometry(state)}
    return {"board": drawn, "colours": colours}


def choices(game: Game[Any], state: State, voice: Translator) -> dict[str, Any]:
    view, moves = game.view, state.legal_moves()
    return {
        "moves": [{"notation": str(move), "detail": view.move(state, move)} for move in moves],
        "stuck": {at: voice.sentence(why, state.colours) for at, why in view.stuck(state).items()},
    }


def event(game: Game[Any], before: State, move: Move, voice: Translator) -> dict[str, Any]:
    """A move as a board animates it, away from any table."""
    after = before.play(move)
    story = game.view.story(before, move, after)
    return {
        "kind": "roll" if before.is_chance else "move",
        "seat": before.turn,
        "detail": story.detail,
        "sentences": [voice.sentence(remark, before.colours) for remark in story.remarks],
        "position": game.view.position(after),
    }
