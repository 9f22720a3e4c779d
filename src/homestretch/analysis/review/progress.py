"""One player's reviewed games: the trend of their play, and their mistakes as exercises."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from homestretch.analysis.review.report import Review
from homestretch.analysis.review.skill import GRADES, Skill, skill
from homestretch.core.errors import Forbidden

LATEST = 30
"""Only so many of a player's games of each kind are ever read."""

_AVERAGED = 5


@dataclass(frozen=True, slots=True)
class ReviewedGame:
    table_id: str
    at: float
    players: int
    share: float | None
    """Of what was at stake, given away. None if there was too little to go by."""
    exercises: dict[str, float]
    """The turning points still to be solved, by number, each with when it was last missed, or 0."""

    def tried(self, number: int, now: float, *, solved: bool) -> "ReviewedGame":
        """One that was solved is done with, and one that was missed goes to the back."""
        left = {key: now if key == str(number) else at for key, at in self.exercises.items()}
        if solved:
            left.pop(str(number), None)
        return replace(self, exercises=left)


@dataclass(frozen=True, slots=True)
class Exercise:
    table: str
    number: int
    left: int
    """How many there are, with this one."""


@dataclass(frozen=True, slots=True)
class Progress:
    game: str
    graded: list[tuple[ReviewedGame, Skill]]
    """The oldest first."""
    trend: list[float]
    """For each of those, the mean level of the last few up to it."""
    exercise: Exercise | None

    @classmethod
    def of(cls, game: str, reviewed: Sequence[ReviewedGame]) -> "Progress":
        graded = [
            (each, found)
            for each in sorted(reviewed, key=lambda each: each.at)
            if each.share is not None and (found := skill(game, each.players, each.share))
        ]
        levels = [found.level for _, found in graded]
        trend = [fmean(levels[: at + 1][-_AVERAGED:]) for at in range(len(levels))]
        return cls(game, graded, trend, deal(reviewed))

    @property
    def grade(self) -> str | None:
        """Of the last few games together."""
        return list(GRADES)[round(self.trend[-1])] if self.trend else None


def of_people(
    table_id: str, at: float, review: Review, owners: Sequence[str | None]
) -> dict[int, ReviewedGame]:
    """By seat. Several seats on one device are several people's, so they count for nobody."""
    found, points = {}, review.turning_points()
    for seat, owner in enumerate(owners):
        own = {str(number): 0.0 for number in points if review.verdicts[number - 1].seat == seat}
        share = review.share(seat)
        if owner and owners.count(owner) == 1 and (own or share is not None):
            found[seat] = ReviewedGame(table_id, at, review.players, share, own)
    return found


def not_your_exercise() -> Forbidden:
    return Forbidden("not-your-exercise", "This game is not among your exercises.")


def deal(reviewed: Sequence[ReviewedGame]) -> Exercise | None:
    """Those never tried come first, the latest game first, then those missed longest ago."""
    waiting = [
        (missed_at, -each.at, int(number), each.table_id)
        for each in reviewed
        for number, missed_at in each.exercises.items()
    ]
    if not waiting:
        return None
    *_, number, table = min(waiting)
    return Exercise(table, number, len(waiting))
