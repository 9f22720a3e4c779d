"""A rating, and what one game does to it. The model is openskill's Thurstone-Mosteller.

Its Plackett-Luce learns more slowly, and reads three who share last place as three draws.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import ThurstoneMostellerFull

from homestretch.core.outcome import Outcome

_UNCERTAIN_ABOVE = 100
_MODEL = ThurstoneMostellerFull(
    mu=1500,
    sigma=250,
    # Elo's scale: of two players, one who is 200 points ahead wins three games in four.
    beta=200,
    # How far a strength may drift in a game, which keeps an old rating able to move.
    tau=5,
    # The library's own damping would keep a deviation far above the real error.
    gamma=lambda *_: 1.0,
)


class Rating(NamedTuple):
    mean: float = _MODEL.mu
    deviation: float = _MODEL.sigma
    games: int = 0

    @property
    def value(self) -> int:
        return round(self.mean)

    @property
    def is_uncertain(self) -> bool:
        return self.deviation > _UNCERTAIN_ABOVE


class Match(NamedTuple):
    """A game as one player met it. Their own side comes first, and lists only their partners."""

    sides: Sequence[Sequence[Sequence[float]]]
    """Each player's mean and deviation."""
    places: Sequence[int]


def matches(
    teams: Sequence[int], outcome: Outcome, ratings: Mapping[int, Rating]
) -> dict[int, Match]:
    """For the seats that have `ratings`. Only whole sides count, and it takes two of them."""
    sides = [[seat for seat, team in enumerate(teams) if team == each] for each in set(teams)]
    sides = [side for side in sides if ratings.keys() >= set(side)]
    if len(sides) < 2 or not (places := outcome.places):
        return {}
    found = {}
    for own in sides:
        others = [side for side in sides if side is not own]
        theirs = [min(places[seat] for seat in side) for side in others]
        for seat in own:
            # Whoever resigns has lost, even if their partner and the stand-in go on to win.
            place = places[seat] if seat in outcome.resigned else min(places[n] for n in own)
            met = [[ratings[n][:2] for n in side if n != seat] for side in (own, *others)]
            found[seat] = Match(met, [place, *theirs])
    return found


def after(rating: Rating, match: Match) -> Rating:
    """The game counts as one against each other side."""
    (partners, place), *others = zip(match.sides, match.places, strict=True)
    # Those who share a place behind the winner were never told apart, which is no draw.
    met = [(side, theirs) for side, theirs in others if theirs != place or place == 1] or others
    sides, places = zip(([rating[:2], *partners], place), *met, strict=True)
    rated = [[_MODEL.rating(each[0], each[1]) for each in side] for side in sides]
    own = _MODEL.rate(rated, ranks=list(map(float, places)))[0][0]
    # One piece of luck decides all those games at once, so they say less than separate ones.
    weight, variance = 3 / (len(match.sides) + 1), rating.deviation**2 + _MODEL.tau**2
    mean = rating.mean + weight * (own.mu - rating.mean)
    return Rating(mean, math.sqrt(variance + weight * (own.sigma**2 - variance)), rating.games + 1)
