"""Where a player's ratings fall on their graph, in hundredths of its width and height."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from homestretch.client.messages.ratings import RatedGame

_STEPS = (25, 50, 100, 200, 500, 1000)
_MOST_BANDS = 4


class Graph(NamedTuple):
    line: str
    """As an SVG polyline's points, from the rating before the first game."""
    doubt: str
    """A polygon that reaches one deviation to each side of the line."""
    levels: list[int]
    """The ratings to label, evenly spaced from the top to the bottom."""


def lay_out(games: Sequence[RatedGame]) -> Graph:
    ratings = [games[0].rating - games[0].change, *(game.rating for game in games)]
    doubts = [game.deviation for game in (games[0], *games)]
    low, high = min(ratings) - min(doubts), max(ratings) + min(doubts)
    step = next((each for each in _STEPS if each * _MOST_BANDS >= high - low), _STEPS[-1])
    bottom, top = math.floor(low / step) * step, math.ceil(high / step) * step

    def points(side: int) -> list[str]:
        return [
            f"{100 * n / len(games):.1f},{100 * (top - rating - side * doubt) / (top - bottom):.1f}"
            for n, (rating, doubt) in enumerate(zip(ratings, doubts, strict=True))
        ]

    doubt = [*points(1), *reversed(points(-1))]
    return Graph(" ".join(points(0)), " ".join(doubt), list(range(top, bottom - 1, -step)))
