"""A lesson's step comes with every move's result, so that its page holds no rules either."""

from collections.abc import Sequence
from typing import Any

from homestretch.core.game import Game, Lesson
from homestretch.core.state import Move, State
from homestretch.table.view import board_of
from homestretch.web.languages import Translator
from homestretch.web.views.refusals import no_such_page


def numbered(game: Game[Any], number: str) -> Lesson[Any]:
    lessons = {str(at): lesson for at, lesson in enumerate(game.lessons, 1)}
    if number not in lessons:
        raise no_such_page()
    return lessons[number]


def step(game: Game[Any], lesson: Lesson[Any], voice: Translator) -> dict[str, Any]:
    start, state = lesson.start, lesson.position
    told = board(game, start) | choices(game, state, voice)
    for shown, move in zip(told["moves"], state.legal_moves(), strict=True):
        shown |= {"solves": lesson.solves(move), "event": event(game, state, move, voice)}
    roll = lesson.roll and event(game, start, game.read_move(start, lesson.roll), voice)
    return told | {"position": game.view.position(start), "roll": roll}


def board(game: Game[Any], state: State) -> dict[str, Any]:
    return {"board": board_of(game, state, state.colours), "colours": state.colours}


def choices(
    game: Game[Any], state: State, voice: Translator, colours: Sequence[str] = ()
) -> dict[str, Any]:
    view, moves, colours = game.view, state.legal_moves(), colours or state.colours
    return {
        "moves": [{"notation": str(move), "detail": view.move(state, move)} for move in moves],
        "stuck": {at: voice.sentence(why, colours) for at, why in view.stuck(state).items()},
    }


def event(
    game: Game[Any], before: State, move: Move, voice: Translator, colours: Sequence[str] = ()
) -> dict[str, Any]:
    """A move as a board animates it, away from any table."""
    after, colours = before.play(move), colours or before.colours
    story = game.view.story(before, move, after)
    return {
        "kind": "roll" if before.is_chance else "move",
        "seat": before.turn,
        "detail": story.detail,
        "sentences": [voice.sentence(remark, colours) for remark in story.remarks],
        "position": game.view.position(after),
    }
