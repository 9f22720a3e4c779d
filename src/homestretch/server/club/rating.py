"""A rating, and what one game does to it. The model is openskill's Plackett-Luce."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from homestretch.core.outcome import Outcome

_UNCERTAIN_ABOVE = 100
_MODEL = PlackettLuce(
    mu=1500,
    sigma=250,
    # Elo's scale: of two players, one who is 400 points ahead wins ten games to one.
    beta=400 / math.log(10) / math.sqrt(2),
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
    partners, *others = match.sides
    sides = [[rating[:2], *partners], *others]
    rated = [[_MODEL.rating(each[0], each[1]) for each in side] for side in sides]
    own = _MODEL.rate(rated, ranks=list(map(float, match.places)))[0][0]
    return Rating(own.mu, own.sigma, rating.games + 1)
