"""Adding a match up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from homestretch.core.options import Value
from homestretch.core.outcome import Termination
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.played import Group
from homestretch.lab.entrants.entrant import Entrant
from homestretch.lab.stats import intervals, ratings
from homestretch.lab.stats.intervals import Estimate
from homestretch.lab.stats.sequential import Verdict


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
    games: int
    forfeits: int
    rating: Estimate


@dataclass(frozen=True, slots=True)
class Forfeit:
    game: int
    """From 1, as in the records."""
    seat: int
    bot: str
    reason: str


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
    forfeits: tuple[Forfeit, ...]
    test: Verdict | None


def add_up(match: Match, groups: Sequence[Group], test: Verdict | None = None) -> Result:
    """The groups must take in every table."""
    played = [game for group in groups for game in group]
    number = {entrant: at for at, entrant in enumerate(match.entrants)}
    duels = [
        [(number[one], number[other], score) for x in group for one, other, score in x.duels()]
        for group in groups
    ]
    rated = ratings.rate(len(number), duels)
    standings = [_standing(entrant, groups, rated[at]) for entrant, at in number.items()]
    if match.round_robin:
        standings.sort(key=lambda each: -each.rating.value)
    return Result(
        match.game,
        match.options,
        match.seed,
        games=len(played),
        groups=len(groups),
        draws=sum(not game.outcome.winners for game in played),
        at_turn_limit=sum(game.outcome.termination is Termination.TURN_LIMIT for game in played),
        standings=tuple(standings),
        forfeits=tuple(
            Forfeit(at, seat, game.seating[seat].label, reason)
            for at, game in enumerate(played, 1)
            for seat, reason in game.forfeits
        ),
        test=test,
    )


def _standing(entrant: Entrant, groups: Sequence[Group], rating: Estimate) -> Standing:
    own = [group for group in groups if entrant in group[0].seating]
    held = [
        [(game, seat) for game in group for seat, who in enumerate(game.seating) if who == entrant]
        for group in own
    ]
    wins = [fmean(seat in game.outcome.winners for game, seat in group) for group in held]
    places = [fmean(game.places[seat] for game, seat in group) for group in held]
    thought = (game.thought[seat] for group in held for game, seat in group)
    choices, seconds, longest = zip(*thought, strict=True)
    last_place = max(2, *(max(game.places) for group in groups for game in group))
    return Standing(
        entrant.label,
        min(group[0].seating.count(entrant) for group in own),
        intervals.share(wins),
        intervals.mean(places, 1, last_place),
        sum(seconds) / max(1, sum(choices)),
        max(longest),
        games=sum(map(len, own)),
        forfeits=sum(seat in dict(game.forfeits) for group in held for game, seat in group),
        rating=rating,
    )
