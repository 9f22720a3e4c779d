"""The puzzles' pages. The server judges each move, and keeps nothing about a solver.

The routes are plain functions, so reading a set and replaying a game happen off the event loop.
"""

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
from homestretch.web.learning import event
from homestretch.web.templating import render

router = APIRouter(include_in_schema=False, prefix="/puzzles/{name}")


def _set(game: TheGame, _: TheCaller) -> Mapping[str, Puzzle]:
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
def picture(game: TheGame, puzzle: ThePuzzle) -> Response:
    state = puzzle.position
    return Response(game.view.picture(state, state.colours), media_type="image/svg+xml")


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
def step(
    game: TheGame,
    puzzle: ThePuzzle,
    caller: TheCaller,
    moves: Annotated[list[str], Body(embed=True, max_length=MOST_TURNS)],
) -> dict[str, Any]:
    """Where the solver's moves so far lead. With none, the board to draw comes too."""
    now = attempts.attempt(puzzle, moves)
    state, view, voice = now.state, game.view, caller.voice
    answer = {
        "status": now.status,
        "turns_left": now.turns_left,
        "events": [event(game, before, move, voice) for before, move in now.latest],
        "turn": _turn(game, now, voice),
    }
    if not moves:
        answer |= {
            "board": {
                "picture": view.picture(state, state.colours),
                "geometry": view.geometry(state),
            },
            "colours": state.colours,
            "names": [voice.name("", colour) for colour in state.colours],
        }
    return answer


def _turn(game: Game[Any], now: Attempt, voice: Translator) -> dict[str, Any] | None:
    if now.turn is None:
        return None
    state, view, colours = now.state, game.view, now.state.colours
    solution = list(attempts.solution(now.turn))
    hints = puzzles_of(game).hints(state, game.read_move(state, solution[0]))
    return {
        "seat": state.turn,
        "moves": [
            {"notation": str(move), "detail": view.move(state, move)}
            for move in state.legal_moves()
        ],
        "stuck": {at: voice.sentence(why, colours) for at, why in view.stuck(state).items()},
        "hints": [{"text": voice.sentence(each.remark, colours), "at": each.at} for each in hints],
        "solution": solution,
    }
