"""Sets of puzzles: their files, of one JSON object a line, and the puzzle of the day."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from homestretch import games
from homestretch.analysis.puzzles.puzzle import Puzzle, PuzzleError, puzzles_of

_DAY = 24 * 3600
_PUZZLE = TypeAdapter(Puzzle)


def written(puzzles: Iterable[Puzzle]) -> str:
    """The id and the grade are for whoever reads the file: both follow from the rest."""
    entries = ({"id": each.id, "grade": each.grade, **asdict(each)} for each in puzzles)
    return "".join(json.dumps(entry, separators=(",", ":")) + "\n" for entry in entries)


def read(file: Path) -> list[Puzzle]:
    puzzles = []
    with file.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    puzzles.append(_PUZZLE.validate_json(line))
            except ValidationError as error:
                fault = error.errors()[0]
                reason = ": ".join((*map(str, fault["loc"][:1]), fault["msg"]))
                raise PuzzleError(f"{file}: line {number} is not a puzzle: {reason}") from None
    if not puzzles:
        raise PuzzleError(f"{file} holds no puzzles")
    return puzzles


@cache
def shipped(game: str) -> Mapping[str, Puzzle]:
    """A game's own puzzles by id, the easiest first."""
    return {each.id: each for each in read(puzzles_of(games.find(game)).shipped())}


def of_the_day(game: str, now: float) -> Puzzle:
    """It changes at midnight UTC, and comes again only after all the others. Ids mix the grades."""
    puzzles = shipped(game)
    return puzzles[sorted(puzzles)[int(now // _DAY) % len(puzzles)]]
