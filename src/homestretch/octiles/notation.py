"""Runs and the pass, and how they are written."""

import re
from dataclasses import dataclass
from sys import intern

from homestretch.core.errors import NotationError, quoted
from homestretch.octiles.board import SPACES, SPOTS, Space, Spot


@dataclass(frozen=True, slots=True, order=True)
class Run:
    """Lay the top tile on a space at a rotation, then run from one spot to another."""

    space: Space
    rotation: int
    start: Spot
    end: Spot

    def __str__(self) -> str:
        return f"{self.space}/{self.rotation}:{self.start}-{self.end}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


PASS = Pass()

_RUN = re.compile(r"([a-z][0-9])/([0-9]):([a-z][0-9]-[a-z][0-9])")


def parse(text: str) -> Run | Pass:
    word = text.strip().lower()
    if word == "pass":
        return PASS
    match = _RUN.fullmatch(word)
    if match is None:
        fault = "write pass, or a space, a rotation and a run, such as c3/5:B3-D4"
    else:
        # Interned, because every later position holds the spot that a runner ends on.
        run = Run(intern(match[1]), int(match[2]), *map(intern, match[3].upper().split("-")))
        if run.space not in SPACES:
            fault = f"the board has no space {run.space}"
        elif run.rotation > 7:
            fault = "a rotation is 0 to 7"
        elif unknown := [spot for spot in (run.start, run.end) if spot not in SPOTS]:
            fault = f"the board has no stop or circle {unknown[0]}"
        else:
            return run
    raise NotationError(f"{quoted(text)} is not an Octiles move: {fault}")
