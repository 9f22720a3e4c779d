"""The puzzles' pages. The server judges each move, and keeps nothing about a solver."""

from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from homestretch.analysis.puzzles import attempts, sets
from homestretch.analysis.puzzles.attempts import Attempt
from homestretch.analysis.puzzles.puzzle import GRADES, Puzzle, puzzles_of
from homestretch.core.game import Game
from homestretch.core.puzzle import MOST_TURNS
from homestretch.web.context import TheCaller, TheGame, TheHost, no_such_page
from homestretch.web.languages import Translator
from homestretch.web.learning import board, choices, event
from homestretch.web.templating import render

router = APIRouter(include_in_schema=False, prefix="/puzzles/{name}")


def _set(game: TheGame, _: TheCaller) -> Mapping[str, Puzzle]:
    """A plain function, so that the set is read off the event loop."""
    if game.puzzles is None:
        raise no_such_page()
    return sets.shipped(game.name)


TheSet = Annotated[Mapping[str, Puzzle], Depends(_set)]


def _puzzle(puzzles: TheSet, puzzle_id: str) -> Puzzle:
    if puzzle_id not in puzzles:
        raise no_such_page()
    return puzzles[puzzle_id]


ThePuzzle = Annotated[Puzzle, Depends(_puzzle)]


@router.get("")
def every_puzzle(request: Request, game: TheGame, puzzles: TheSet, host: TheHost) -> HTMLResponse:
    numbered = list(enumerate(puzzles.values(), 1))
    grades = {grade: [(n, each) for n, each in numbered if each.grade == grade] for grade in GRADES}
    today = sets.of_the_day(game.name, host.now())
    return render(request, "puzzles.html", game=game, grades=grades, today=today)


@router.get("/today")
def puzzle_of_the_day(game: TheGame, _: TheSet, host: TheHost) -> Response:
    return RedirectResponse(f"/puzzles/{game.name}/{sets.of_the_day(game.name, host.now()).id}")


@router.get("/{puzzle_id}.svg")
async def picture(game: TheGame, puzzle: ThePuzzle, host: TheHost, caller: TheCaller) -> Response:
    drawn = await host.cpu.run(
        caller, lambda: game.view.picture(puzzle.position, puzzle.position.colours)
    )
    return Response(drawn, media_type="image/svg+xml")


@router.get("/{puzzle_id}")
def one_puzzle(
    request: Request, game: TheGame, puzzles: TheSet, puzzle: ThePuzzle, host: TheHost
) -> HTMLResponse:
    ids = list(puzzles)
    number = ids.index(puzzle.id) + 1
    return render(
        request,
        "puzzle.html",
        game=game,
        puzzle=puzzle,
        number=number,
        others=ids[number:] + ids[: number - 1],
        is_todays=puzzle is sets.of_the_day(game.name, host.now()),
    )


@router.post("/{puzzle_id}")
async def step(
    game: TheGame,
    puzzle: ThePuzzle,
    host: TheHost,
    caller: TheCaller,
    moves: Annotated[list[str], Body(embed=True, max_length=MOST_TURNS)],
) -> dict[str, Any]:
    """Where the solver's moves so far lead. With none, the board to draw comes too."""
    return await host.cpu.run(caller, lambda: _step(game, puzzle, moves, caller.voice))


def _step(game: Game[Any], puzzle: Puzzle, moves: list[str], voice: Translator) -> dict[str, Any]:
    now = attempts.attempt(puzzle, moves)
    answer = {
        "status": now.status,
        "turns_left": now.turns_left,
        "events": [event(game, before, move, voice) for before, move in now.latest],
        "turn": _turn(game, now, voice),
    }
    if not moves:
        names = [voice.name("", colour) for colour in now.state.colours]
        answer |= board(game, now.state) | {"names": names}
    return answer


def _turn(game: Game[Any], now: Attempt, voice: Translator) -> dict[str, Any] | None:
    if now.turn is None:
        return None
    state, solution = now.state, list(attempts.solution(now.turn))
    hints = puzzles_of(game).hints(state, game.read_move(state, solution[0]))
    told = [{"text": voice.sentence(each.remark, state.colours), "at": each.at} for each in hints]
    return choices(game, state, voice) | {"seat": state.turn, "hints": told, "solution": solution}
