"""The lessons. A step comes with every move's result, so this page holds no rules either."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from homestretch.core.game import Game, Lesson
from homestretch.core.state import Move, State
from homestretch.web.context import TheCaller, TheGame, no_such_page
from homestretch.web.languages import Translator
from homestretch.web.templating import render

router = APIRouter(include_in_schema=False)


@router.get("/learn/{name}")
async def lessons(request: Request, game: TheGame) -> HTMLResponse:
    return render(request, "learn.html", game=game)


@router.get("/learn/{name}/{number:int}.svg")
async def illustration(game: TheGame, number: int) -> Response:
    lesson = _lesson(game, number)
    drawn = game.view.illustration(lesson.position, lesson.solution)
    return Response(drawn, media_type="image/svg+xml")


@router.get("/learn/{name}/{number:int}.json")
async def step(game: TheGame, number: int, caller: TheCaller) -> dict[str, Any]:
    lesson, view, voice = _lesson(game, number), game.view, caller.voice
    start, state = lesson.start, lesson.position
    colours = state.colours
    return {
        "board": {"picture": view.picture(start, colours), "geometry": view.geometry(start)},
        "colours": colours,
        "position": view.position(start),
        "roll": lesson.roll and event(game, start, game.read_move(start, lesson.roll), voice),
        "stuck": {at: voice.sentence(why, colours) for at, why in view.stuck(state).items()},
        "moves": [
            {
                "notation": str(move),
                "detail": view.move(state, move),
                "solves": lesson.solves(move),
                "event": event(game, state, move, voice),
            }
            for move in state.legal_moves()
        ],
    }


def _lesson(game: Game[Any], number: int) -> Lesson[Any]:
    if not 1 <= number <= len(game.lessons):
        raise no_such_page()
    return game.lessons[number - 1]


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
