"""A game's own puzzles, and the puzzle of the day."""

import json
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Any

from homestretch import games
from homestretch.analysis.puzzles.puzzle import Puzzle, Turn, puzzles_of

_DAY = 24 * 3600


@cache
def shipped(game: str) -> Mapping[str, Puzzle]:
    """A game's own puzzles by id, the easiest first."""
    # The tests check this file, so the offline app needs no library to do it again.
    lines = puzzles_of(games.find(game)).shipped().read_text(encoding="utf-8").splitlines()
    puzzles = (_puzzle(json.loads(line)) for line in lines)
    return {each.id: each for each in puzzles}


def of_the_day(game: str, now: float) -> Puzzle:
    """It changes at midnight UTC, and comes again only after all the others. Ids mix the grades."""
    puzzles = shipped(game)
    return puzzles[sorted(puzzles)[int(now // _DAY) % len(puzzles)]]


def _puzzle(entry: dict[str, Any]) -> Puzzle:
    given = {field.name: entry[field.name] for field in fields(Puzzle)}
    given["play"] = _turn(**entry["play"])
    return Puzzle(**given)


def _turn(wins: dict[str, Any], refuted: dict[str, str]) -> Turn:
    return Turn(
        {move: then and (then[0], _turn(**then[1])) for move, then in wins.items()}, refuted
    )
