"""A game's own puzzles, and the puzzle of the day."""

import json
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

from homestretch import games
from homestretch.analysis.puzzles.puzzle import Estimate, Puzzle, Rollout, Turn, puzzles_of

_DAY = 24 * 3600


@cache
def shipped(game: str) -> Mapping[str, Puzzle]:
    """A game's own puzzles by id, the easiest first."""
    return _read(puzzles_of(games.find(game)).shipped())


@cache
def retired(game: str) -> Mapping[str, Puzzle]:
    """Those of earlier releases that are no longer offered, but that links still lead to."""
    file = puzzles_of(games.find(game)).shipped().with_name("retired.jsonl")
    return _read(file) if file.exists() else {}


def first_rating(game: str) -> int:
    """A new solver's: a quarter of the way up the set, so that there are puzzles on both sides."""
    ratings = [each.rating for each in shipped(game).values()]
    return round(ratings[len(ratings) // 4], -2)


def of_the_day(game: str, now: float) -> Puzzle:
    """It changes at midnight UTC, and comes again only after all the others. Ids mix the grades."""
    puzzles = shipped(game)
    return puzzles[sorted(puzzles)[int(now // _DAY) % len(puzzles)]]


def _read(file: Path) -> dict[str, Puzzle]:
    # The tests check these files, so the offline app needs no library to do it again.
    entries = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    return {each.id: each for each in map(_puzzle, entries)}


def _puzzle(entry: dict[str, Any]) -> Puzzle:
    given = {field.name: entry[field.name] for field in fields(Puzzle) if field.name in entry}
    given["play"] = _turn(**entry["play"])
    if rollout := entry.get("rollout"):
        moves = {move: Estimate(**each) for move, each in rollout["moves"].items()}
        given["rollout"] = Rollout(**rollout | {"moves": moves})
    return Puzzle(**given)


def _turn(wins: dict[str, Any], refuted: dict[str, str]) -> Turn:
    return Turn(
        {move: then and (then[0], _turn(**then[1])) for move, then in wins.items()}, refuted
    )
