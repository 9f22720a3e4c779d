"""Files of puzzles, with one JSON object a line."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from homestretch.analysis.puzzles.puzzle import Puzzle, PuzzleError
from homestretch.core.puzzle import MOST_TURNS


@dataclass(frozen=True)
class _Checked(Puzzle):
    turns: Annotated[int, Field(ge=1, le=MOST_TURNS)]
    moves: Annotated[str, Field(pattern=r"\S")]


_PUZZLE = TypeAdapter(_Checked)


def written(puzzles: Iterable[Puzzle]) -> str:
    """The id and the grade are for whoever reads the file: both follow from the rest."""
    return "".join(json.dumps(_entry(each), separators=(",", ":")) + "\n" for each in puzzles)


def _entry(puzzle: Puzzle) -> dict[str, object]:
    given = {name: value for name, value in asdict(puzzle).items() if value is not None}
    return {"id": puzzle.id, "grade": puzzle.grade, **given}


def read(file: Path) -> list[Puzzle]:
    puzzles = []
    with file.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    puzzles.append(Puzzle(**vars(_PUZZLE.validate_json(line))))
            except ValidationError as error:
                fault = error.errors()[0]
                reason = ": ".join((*map(str, fault["loc"][:1]), fault["msg"]))
                raise PuzzleError(f"{file}: line {number} is not a puzzle: {reason}") from None
    if not puzzles:
        raise PuzzleError(f"{file} holds no puzzles")
    return puzzles
