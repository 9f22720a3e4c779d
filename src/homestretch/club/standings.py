"""Points, tie-breaks and ranks, from the results of a tournament's games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple


class Result(NamedTuple):
    """Each part is by seat. One entrant alone has had a bye."""

    entrants: Sequence[int]
    places: Sequence[int]
    teams: Sequence[int]
    absent: Sequence[int] = ()

    def shares(self, seat: int) -> Iterator[tuple[int, float]]:
        """Each opponent's seat, with 1 for being ahead of them and a half for being level."""
        own = self.places[seat]
        for other, place in enumerate(self.places):
            if self.teams[other] != self.teams[seat]:
                yield other, 0 if seat in self.absent else (own < place) + (own == place) / 2

    def share(self, seat: int) -> float:
        """Of a win. It is the same at a table of any size."""
        shares = [share for _, share in self.shares(seat)]
        return sum(shares) / len(shares) if shares else 1


@dataclass(slots=True)
class Standing:
    entrant: int
    rank: int = 1
    points: float = 0
    opponents: float = 0
    """Buchholz's tie-break: the points of those that they played."""
    beaten: float = 0
    """Sonneborn and Berger's: the points of those that they beat, and half for being level."""
    wins: int = 0
    games: int = 0


def standings(
    entrants: Iterable[int], results: Sequence[Result], win: int, tie_breaks: Sequence[str]
) -> list[Standing]:
    """The leader first. A win is worth `win` points, and `tie_breaks` are fields of a row."""
    rows = {entrant: Standing(entrant) for entrant in entrants}
    for result in results:
        for seat, entrant in enumerate(result.entrants):
            rows[entrant].points += win * result.share(seat)
    for row in rows.values():
        row.points = round(row.points, 6)
    came = defaultdict[int, list[tuple[Result, int]]](list)
    for result in results:
        for seat, entrant in enumerate(result.entrants):
            if seat not in result.absent:
                came[entrant].append((result, seat))
    for entrant, theirs in came.items():
        _add_tie_breaks(rows, rows[entrant], theirs)

    def merit(row: Standing) -> list[float]:
        return [-round(getattr(row, name), 6) for name in ("points", *tie_breaks)]

    ranked = sorted(rows.values(), key=merit)
    for place, (above, row) in enumerate(pairwise(ranked), 2):
        row.rank = above.rank if merit(row) == merit(above) else place
    return ranked


def _add_tie_breaks(
    rows: dict[int, Standing], row: Standing, theirs: Sequence[tuple[Result, int]]
) -> None:
    """Nobody chooses a bye or a missing opponent, so those count as their average opponent."""
    rounds = [
        [
            (None if other in result.absent else rows[result.entrants[other]].points, share)
            for other, share in result.shares(seat)
        ]
        or [(None, 1)]
        for result, seat in theirs
    ]
    average = fmean([points for met in rounds for points, _ in met if points is not None] or [0])
    for met, (result, seat) in zip(rounds, theirs, strict=True):
        counted = [(average if points is None else points, share) for points, share in met]
        row.opponents += fmean(points for points, _ in counted)
        row.beaten += fmean(points * share for points, share in counted)
        if any(points is not None for points, _ in met):
            row.games += 1
            row.wins += result.share(seat) == 1
