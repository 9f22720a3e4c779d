"""What the analysis board shows of the engine's view of a position, as plain JSON."""

from statistics import fmean
from typing import Any, Protocol, runtime_checkable

from homestretch import games
from homestretch.analysis.lines import with_lines
from homestretch.analysis.review.judge import open_place
from homestretch.core.bot import Budget
from homestretch.core.engine import Chances, MoveValue
from homestretch.core.game import Game
from homestretch.core.state import State
from homestretch.core.view import Detail

_WORK = (1, 5, 25, 100)
"""At each depth, as a multiple of a review's."""
_WORK_WITH_ROLLS = (1, 512)
"""A search over dice sees only so many rolls ahead, and gets there in one quick step."""
MOST_DEPTHS = len(_WORK)
_MOVES_SHOWN = 3


@runtime_checkable
class CaptureView(Protocol):
    """The view of a game in which pieces are captured."""

    def at_risk(self, state: Any, /) -> list[Detail]:
        """The pieces that can be captured, each with its `risk` and the point it is `at`."""


def outlook(state: State, depth: int) -> Detail:
    """The best few moves, or else every roll with its best move, in a game that is not over.

    Chances are of the best place that is still open.
    """
    game = games.find(state.game)
    place = open_place(game, state)
    multiples = _WORK_WITH_ROLLS if game.has_dice else _WORK
    depth = min(depth, len(multiples) - 1)
    values = with_lines(state, Budget(work=multiples[depth] * game.standards.work(state)))
    rolls = list(state.chance_outcomes().values())
    if rolls:
        values.sort(key=lambda value: rolls.index(value.move))
    expected = [_of_place(value.chances, place) for value in (values if rolls else values[:1])]
    return {
        "depth": depth,
        "depths": len(multiples),
        "place": place,
        "chances": [fmean(each) for each in zip(*expected, strict=True)],
        "lines": [_line(game, state, value) for value in values[: len(rolls) or _MOVES_SHOWN]],
        "risks": game.view.at_risk(state) if isinstance(game.view, CaptureView) else [],
    }


def _of_place(chances: Chances, place: int) -> list[float]:
    return [each[place - 1] for each in chances.places] if chances.places else list(chances.wins)


def _line(game: Game[Any], state: State, value: MoveValue) -> Detail:
    """Its `move` is the one to draw: the first, or the one that a roll allows."""
    steps: list[Detail] = []
    drawn, drawn_at = None, int(state.is_chance)
    for move in (value.move, *value.replies):
        if len(steps) == drawn_at and not state.is_chance:
            drawn = {"notation": str(move), "detail": game.view.move(state, move)}
        steps.append({"move": str(move), "seat": state.turn, "is_roll": state.is_chance})
        state = state.play(move)
    return {"chance": value.worth, "move": drawn, "steps": steps}
