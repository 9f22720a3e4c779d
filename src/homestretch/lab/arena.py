"""Playing a match on every core, and adding it up."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from homestretch.core.options import Value
from homestretch.core.outcome import winners
from homestretch.core.processes import Workers, cores
from homestretch.lab import intervals
from homestretch.lab.intervals import Estimate
from homestretch.lab.match import Entrant, Match, Played


@dataclass(frozen=True, slots=True)
class Standing:
    bot: str
    seats: int
    wins: Estimate
    """The share of games won, for each seat that the bot holds."""
    place: Estimate
    mean_seconds: float
    """For a move that was a real choice."""
    longest_seconds: float


@dataclass(frozen=True, slots=True)
class Result:
    game: str
    options: Mapping[str, Value]
    seed: int
    games: int
    groups: int
    draws: int
    at_turn_limit: int
    """The draws that the turn limit called."""
    standings: tuple[Standing, ...]


def run(
    match: Match,
    games: int,
    workers: int | None = None,
    progress: Callable[[int, int], None] = lambda played, games: None,
) -> Result:
    """Play at least this many games, in whole groups."""
    size = len(match.seatings)
    count = math.ceil(games / size)
    groups = []
    for group in _play(match, count, min(count, workers or cores())):
        groups.append(group)
        progress(len(groups) * size, count * size)
    played = [game for group in groups for game in group]
    return Result(
        match.game,
        match.options,
        match.seed,
        games=len(played),
        groups=count,
        draws=sum(not winners(game.places) for game in played),
        at_turn_limit=sum(game.at_turn_limit for game in played),
        standings=tuple(_standing(each, groups) for each in dict.fromkeys(match.seatings[0])),
    )


def _play(match: Match, groups: int, workers: int) -> Iterator[list[Played]]:
    # Compile here first, so that the workers all find the kernels in the cache.
    match.warm_up()
    if workers == 1:
        yield from map(match.play_group, range(groups))
        return
    pool = Workers(workers, match.warm_up)
    try:
        yield from pool.map(match.play_group, range(groups), chunksize=1 + groups // 2000)
    finally:
        pool.stop()


def _standing(entrant: Entrant, groups: Sequence[Sequence[Played]]) -> Standing:
    held = [
        [(game, seat) for game in group for seat, who in enumerate(game.seating) if who == entrant]
        for group in groups
    ]
    wins = [fmean(seat in winners(game.places) for game, seat in group) for group in held]
    places = [fmean(game.places[seat] for game, seat in group) for group in held]
    thought = (game.thought[seat] for group in held for game, seat in group)
    choices, seconds, longest = zip(*thought, strict=True)
    seating = groups[0][0].seating
    last_place = max(2, *(max(game.places) for group in groups for game in group))
    return Standing(
        entrant.label,
        seating.count(entrant),
        intervals.share(wins),
        intervals.mean(places, 1, last_place),
        sum(seconds) / max(1, sum(choices)),
        max(longest),
    )
