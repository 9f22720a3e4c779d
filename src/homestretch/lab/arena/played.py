"""A game that the arena has played, and what it says of the bots in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from homestretch.core.outcome import Outcome, Places
from homestretch.lab.arena.seating import Seating
from homestretch.lab.entrants.entrant import Entrant


@dataclass(frozen=True, slots=True)
class Played:
    seating: Seating
    outcome: Outcome
    thought: tuple[tuple[int, float, float], ...]
    """For each seat: the choices it had, the seconds they took, and the longest."""
    forfeits: tuple[tuple[int, str], ...] = ()
    """Seats and reasons, in the order that they happened."""
    moves: str = ""

    @property
    def places(self) -> Places:
        assert self.outcome.places is not None
        return self.outcome.places

    def duels(self) -> Iterator[tuple[Entrant, Entrant, float]]:
        """Each two seats with different bots, and the first one's score: 1 for the better place.

        A draw is a half. Seats that share a place in a game that someone won, as team-mates and
        Octiles' losers do, say nothing about each other.
        """
        seats = zip(self.seating, self.places, strict=True)
        for (one, place), (other, theirs) in combinations(seats, 2):
            if one != other and place != theirs:
                yield one, other, float(place < theirs)
            elif one != other and not self.outcome.winners:
                yield one, other, 0.5


Group = Sequence[Played]
