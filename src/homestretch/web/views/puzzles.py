"""The puzzles' pages and steps. Each move is judged afresh, and nothing is kept of a solver."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from homestretch.analysis.puzzles import attempts, sets
from homestretch.analysis.puzzles.attempts import Attempt
from homestretch.analysis.puzzles.puzzle import GRADES, Puzzle, best_moves_of, puzzles_of
from homestretch.core.game import POSITION, Game
from homestretch.web.languages import Translator
from homestretch.web.views.lessons import board, choices, event
from homestretch.web.views.refusals import no_such_page
from homestretch.web.views.terms import nearest_preset

_REASONS_SHOWN = 3


def set_of(game: Game[Any]) -> Mapping[str, Puzzle]:
    if game.puzzles is None:
        raise no_such_page()
    return sets.shipped(game.name)


def find(game: Game[Any], puzzle_id: str) -> Puzzle:
    if (puzzle := set_of(game).get(puzzle_id) or sets.retired(game.name).get(puzzle_id)) is None:
        raise no_such_page()
    return puzzle


def today(game: Game[Any], now: float) -> Puzzle:
    set_of(game)
    return sets.of_the_day(game.name, now)


def list_page(game: Game[Any], now: float) -> dict[str, Any]:
    numbered = list(enumerate(set_of(game).values(), 1))
    grades = {grade: [(n, each) for n, each in numbered if each.grade == grade] for grade in GRADES}
    return {
        "game": game,
        "grades": grades,
        "retired": list(enumerate(sets.retired(game.name).values(), 1)),
        "today": today(game, now),
        "rated": _rated(game),
    }


def page(game: Game[Any], puzzle: Puzzle, now: float) -> dict[str, Any]:
    ids = list(set_of(game))
    given = puzzle.options
    options = game.position(given[POSITION])[1] if POSITION in given else game.settle(given)
    return {
        "game": game,
        "puzzle": puzzle,
        "number": ids.index(puzzle.id) + 1 if puzzle.id in ids else None,
        "is_todays": puzzle is today(game, now),
        "rated": _rated(game),
        "options": options,
        "preset": nearest_preset(game, options)[0],
    }


def _rated(game: Game[Any]) -> dict[str, Any]:
    ratings = {each.id: each.rating for each in set_of(game).values()}
    return {"start": sets.first_rating(game.name), "ratings": ratings}


def picture(game: Game[Any], puzzle: Puzzle) -> str:
    return game.view.picture(puzzle.position, puzzle.position.colours)


def step(game: Game[Any], puzzle: Puzzle, moves: list[str], voice: Translator) -> dict[str, Any]:
    """Where the solver's moves so far lead. With none, the board to draw comes too."""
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
    elif puzzle.rollout:
        answer["figures"] = _figures(game, puzzle, str(now.latest[0][1]), voice)
    return answer


def _turn(game: Game[Any], now: Attempt, voice: Translator) -> dict[str, Any] | None:
    if now.turn is None:
        return None
    state, solution = now.state, list(attempts.solution(now.turn))
    hints = puzzles_of(game).hints(state, game.read_move(state, solution[0]))
    told = [{"text": voice.sentence(each.remark, state.colours), "at": each.at} for each in hints]
    return choices(game, state, voice) | {"seat": state.turn, "hints": told, "solution": solution}


def _figures(game: Game[Any], puzzle: Puzzle, played: str, voice: Translator) -> dict[str, Any]:
    """What the rollouts found, and what is wrong with the move played or else the natural one."""
    assert puzzle.rollout is not None
    state, rollout, [best] = puzzle.position, puzzle.rollout, puzzle.play.wins
    wrong = game.read_move(state, rollout.natural if played == best else played)
    lure = best_moves_of(game).natural(state).get(wrong)
    reasons = list(game.standards.reasons(state, wrong, game.read_move(state, best)))
    why = [lure, *reasons[:_REASONS_SHOWN]]
    offered = {each["notation"]: each for each in choices(game, state, voice)["moves"]}
    return {
        "games": rollout.games,
        "rows": [{"move": offered[move], **asdict(each)} for move, each in rollout.moves.items()],
        "played": played,
        "against": str(wrong),
        "why": [voice.sentence(each, state.colours) for each in why if each],
    }
