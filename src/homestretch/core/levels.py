"""The ten levels that every game has. Each game's own `levels.py` says how they play."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from homestretch.core.bot import Chooser
from homestretch.core.state import Move

LEVELS = tuple(f"level:{number}" for number in range(1, 11))
NAMED_LEVELS = ("easy", "medium", "hard", "expert")
"""Each is another name for one of the ten. Which one depends on the game."""


@dataclass(frozen=True, slots=True)
class Level:
    style: Callable[..., Move]
    """Takes the strength, then the engine's bot if there is one, then what a `Chooser` takes."""
    strength: float
    """More is stronger, on the style's own scale."""
    engine_bot: str = ""
    """The compiled bot that the style builds on. With none, the level needs no engine."""
    name: str = ""

    def chooser(self, from_engine: Callable[[str], Chooser[Any]]) -> Chooser[Any]:
        needed = [from_engine(self.engine_bot)] if self.engine_bot else []
        return partial(self.style, self.strength, *needed)


def happens(chance: float, rng: Random) -> bool:
    """What is certain draws no number, so a style at its limit is exactly the bot that it uses."""
    return chance >= 1 or (chance > 0 and rng.random() < chance)
