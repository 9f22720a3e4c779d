"""Which bots meet, and in which seats."""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement

from homestretch.core.errors import OptionError
from homestretch.lab.entrants.entrant import Entrant

Seating = tuple[Entrant, ...]


def seated(entrants: Sequence[Entrant], teams: tuple[int, ...]) -> Seating:
    """One bot a seat or one a team; with fewer, the last takes the seats that are left."""
    if not 0 < len(entrants) <= len(teams):
        raise OptionError(
            f"{len(entrants)} bots cannot share {len(teams)} seats: hold a --round-robin"
        )
    picks = teams if len(entrants) == len(set(teams)) else range(len(teams))
    return tuple(entrants[min(pick, len(entrants) - 1)] for pick in picks)


def meetings(entrants: Seating, teams: tuple[int, ...]) -> Iterator[Seating]:
    """Every choice of a bot for each team. With too few, each takes its share of spare seats."""
    if len(entrants) < 2:
        raise OptionError("a round robin needs two bots or more")
    sides = len(set(teams))
    for met in combinations(entrants, min(sides, len(entrants))):
        for spare in combinations_with_replacement(met, sides - len(met)):
            yield seated(met + spare, teams)
