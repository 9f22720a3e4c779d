"""How a game ended."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from homestretch.core.errors import listing

Places = tuple[int, ...]


class Termination(StrEnum):
    RULES = "normal"
    RESIGNATION = "resignation"
    AGREED_DRAW = "agreed draw"
    TURN_LIMIT = "turn limit"
    ABANDONED = "abandoned"


@dataclass(frozen=True, slots=True)
class Outcome:
    """The places, and whether the rules or something outside them settled it."""

    places: Places | None
    """None for an abandoned game."""
    termination: Termination = Termination.RULES
    resigned: tuple[int, ...] = ()
    """The seats that resigned, in the order that they did."""
    drawn: bool = False
    """A draw is nobody's win, even with a resigner ranked below it."""

    @property
    def winners(self) -> tuple[int, ...]:
        return winners(self.places) if self.places and not self.drawn else ()

    def with_resigners(self, resigned: tuple[int, ...]) -> "Outcome":
        """Ranked below all who stayed, and the first to resign last."""
        merits = [
            (1, -resigned.index(seat)) if seat in resigned else (0, place)
            for seat, place in enumerate(self.places or ())
        ]
        ladder = sorted(set(merits))
        places = tuple(ladder.index(merit) + 1 for merit in merits)
        drawn = self.termination is not Termination.RESIGNATION and not self.winners
        return Outcome(places, self.termination, resigned, drawn)


def draw(players: int) -> Places:
    return (1,) * players


def winners(places: Places) -> tuple[int, ...]:
    """The seats that won. In a draw all share place 1, which is nobody's win."""
    if max(places, default=1) == 1:
        return ()
    return tuple(seat for seat, place in enumerate(places) if place == 1)


def summary(places: Places, names: Sequence[str]) -> str:
    """The result in words: "red wins; 2nd blue; 3rd green"."""
    if not winners(places):
        return "a draw"

    def holding(place: int) -> str:
        return listing((name for name, p in zip(names, places, strict=True) if p == place), "and")

    won = f"{holding(1)} {'wins' if places.count(1) == 1 else 'win'}"
    others = (f"{ordinal(place)} {holding(place)}" for place in sorted(set(places) - {1}))
    return "; ".join((won, *others))


def verdict(outcome: Outcome, names: Sequence[str]) -> str:
    """`summary`, and how it came about if not by the rules."""
    if outcome.places is None:
        return "abandoned"
    text = summary(outcome.places, names) if outcome.winners else "a draw"
    if outcome.resigned:
        text += f" ({listing((names[seat] for seat in outcome.resigned), 'and')} resigned)"
    how = {Termination.AGREED_DRAW: ", by agreement", Termination.TURN_LIMIT: ", at the turn limit"}
    return text + how.get(outcome.termination, "")


def ordinal(place: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")
