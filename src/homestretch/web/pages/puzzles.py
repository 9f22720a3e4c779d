"""The puzzles' pages."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from homestretch.analysis.puzzles.puzzle import Puzzle
from homestretch.core.puzzle import MOST_TURNS
from homestretch.web.http.context import TheCaller, TheGame, TheHost
from homestretch.web.http.templating import render
from homestretch.web.views import puzzles

router = APIRouter(include_in_schema=False, prefix="/puzzles/{name}")


def _puzzle(game: TheGame, puzzle_id: str, _: TheCaller) -> Puzzle:
    """Plain functions, here and below, so that the set is read off the event loop."""
    return puzzles.find(game, puzzle_id)


ThePuzzle = Annotated[Puzzle, Depends(_puzzle)]


@router.get("")
def every_puzzle(request: Request, game: TheGame, host: TheHost, _: TheCaller) -> HTMLResponse:
    return render(request, "puzzles.html", **puzzles.list_page(game, host.now()))


@router.get("/today")
def puzzle_of_the_day(game: TheGame, host: TheHost, _: TheCaller) -> Response:
    return RedirectResponse(f"/puzzles/{game.name}/{puzzles.today(game, host.now()).id}")


@router.get("/{puzzle_id}.svg")
async def picture(game: TheGame, puzzle: ThePuzzle, host: TheHost, caller: TheCaller) -> Response:
    drawn = await host.cpu.run(caller, lambda: puzzles.picture(game, puzzle))
    return Response(drawn, media_type="image/svg+xml")


@router.get("/{puzzle_id}")
def one_puzzle(request: Request, game: TheGame, puzzle: ThePuzzle, host: TheHost) -> HTMLResponse:
    return render(request, "puzzle.html", **puzzles.page(game, puzzle, host.now()))


@router.post("/{puzzle_id}")
async def step(
    game: TheGame,
    puzzle: ThePuzzle,
    host: TheHost,
    caller: TheCaller,
    moves: Annotated[list[str], Body(embed=True, max_length=MOST_TURNS)],
) -> dict[str, Any]:
    return await host.cpu.run(caller, lambda: puzzles.step(game, puzzle, moves, caller.voice))
