"""The lessons."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse

from homestretch.core.game import Lesson
from homestretch.web.http.context import TheCaller, TheGame, TheHost
from homestretch.web.http.templating import render
from homestretch.web.views import lessons

router = APIRouter(include_in_schema=False)


async def _lesson(game: TheGame, number: str) -> Lesson[Any]:
    return lessons.numbered(game, number)


TheLesson = Annotated[Lesson[Any], Depends(_lesson)]


@router.get("/learn/{name}")
async def learn(request: Request, game: TheGame, _: TheCaller) -> HTMLResponse:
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
    return await host.cpu.run(caller, lambda: lessons.step(game, lesson, caller.voice))
