"""What the result of a game of Octiles counts for each player."""

from collections.abc import Iterator

from homestretch.core.game import Figure
from homestretch.core.state import Move
from homestretch.octiles import paths
from homestretch.octiles.notation import Run
from homestretch.octiles.rules import OctilesState


def _home(before: OctilesState, step: Move, after: OctilesState) -> Iterator[tuple[int, int]]:
    for seat, circles in enumerate(after.options.finish_circles):
        yield seat, len(set(circles).intersection(after.runners[seat]))


def _tiles(before: OctilesState, step: Move, after: OctilesState) -> Iterator[tuple[int, int]]:
    if isinstance(step, Run):
        yield before.turn, len(paths.path_of(after.board, step))


FIGURES = (Figure("Runners home", _home, max), Figure("Longest run", _tiles, max))
