"""Where a player's reviewed games fall on their graph, in hundredths of its width and height."""

from collections.abc import Mapping, Sequence
from typing import Any

from homestretch.analysis.review.progress import Progress, ReviewedGame
from homestretch.analysis.review.skill import GRADES


def page(reviewed: Mapping[str, Sequence[ReviewedGame]]) -> dict[str, Any]:
    """For `progress.html`, given the latest of each kind of game."""
    found = [Progress.of(game, each) for game, each in reviewed.items()]
    return {"progress": [(each, _graph(each)) for each in found if each.graded or each.exercise]}


def _graph(progress: Progress) -> dict[str, Any]:
    def points(levels: Sequence[float]) -> list[str]:
        top = len(GRADES) - 1
        return [
            f"{100 * (at + 0.5) / len(levels):.1f},{100 * (top - level) / top:.1f}"
            for at, level in enumerate(levels)
        ]

    games = points([skill.level for _, skill in progress.graded])
    return {"grades": list(GRADES)[::-1], "games": games, "trend": points(progress.trend)}
