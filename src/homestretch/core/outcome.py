"""How a game ended."""

from dataclasses import dataclass
from enum import StrEnum

Places = tuple[int, ...]


class Termination(StrEnum):
    RULES = "normal"
    TURN_LIMIT = "turn limit"


@dataclass(frozen=True, slots=True)
class Outcome:
    """The places, and whether the rules or something outside them settled it."""

    places: Places
    termination: Termination = Termination.RULES

    @property
    def winners(self) -> tuple[int, ...]:
        return winners(self.places)


def draw(players: int) -> Places:
    return (1,) * players


def winners(places: Places) -> tuple[int, ...]:
    """The seats that won. In a draw all share place 1, which is nobody's win."""
    if max(places) == 1:
        return ()
    return tuple(seat for seat, place in enumerate(places) if place == 1)
