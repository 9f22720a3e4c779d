"""How well someone played, on a scale of the bots.

Points compare only in like positions. So what a player gave away is taken as a share of what was
at stake, which is what moving at random would have given away in the very same positions.
"""

import json
import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

GRADES = {
    "beginner": "random",
    "casual": "easy",
    "intermediate": "medium",
    "advanced": "hard",
    "expert": "expert",
}
"""Each with the bot that plays like that."""

SCALE = Path(__file__).with_name("scale.jsonl")
"""Each bot's share, as `benchmarks/reviewer.py scale` prints it."""


@dataclass(frozen=True, slots=True)
class Skill:
    grade: str
    bot: str
    """The one whose share is nearest."""
    level: float
    """From 0 for the first of the grades to 4 for the last."""
    share: float
    """What was given away, as a share of what was at stake."""


def skill(game: str, players: int, share: float) -> Skill | None:
    """None for a game whose bots have not been measured."""
    if (shares := _scales().get((game, players > 2))) is None:
        return None
    # Strong players' shares lie close together, and their roots about evenly.
    own, marks = math.sqrt(share), [math.sqrt(each) for each in shares]
    level = sum(
        min(1.0, max(0.0, (weaker - own) / (weaker - stronger)))
        for weaker, stronger in pairwise(marks)
    )
    grade = list(GRADES)[round(level)]
    return Skill(grade, GRADES[grade], round(level, 2), round(share, 4))


@cache
def _scales() -> dict[tuple[str, bool], list[float]]:
    rows = map(json.loads, SCALE.read_text(encoding="utf-8").splitlines())
    return {(row["game"], row["players"] > 2): [row[b] for b in GRADES.values()] for row in rows}
