"""Adding a match up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from homestretch.core.errors import OptionError
from homestretch.core.options import Value
from homestretch.core.outcome import Termination
from homestretch.lab import stats
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.playing import Group
from homestretch.lab.entrants.entrant import Entrant
from homestretch.lab.stats import Conclusion, Estimate, Question, SequentialTest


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
    test: Conclusion | None


class Tally:
    """The groups played so far, and whether they settle the match."""

    def __init__(self, match: Match, question: Question | None) -> None:
        self.groups: list[Group] = []
        self._match = match
        self._forfeits = 0
        self._test = None
        if question:
            if len(match.entrants) != 2 or match.round_robin:
                raise OptionError("a sequential test takes two different bots, and no round robin")
            one, other = map(match.tables[0].count, match.entrants)
            self._test = SequentialTest(question, one * other * len(match.seatings))

    def add(self, group: Group) -> None:
        # The moves are in the files by now, and a long match would fill the memory with them.
        self.groups.append([replace(game, moves="") for game in group])
        self._forfeits += sum(len(game.forfeits) for game in group)
        if self._test:
            duels = (duel for game in group for duel in game.duels())
            first = self._match.entrants[0]
            self._test.add([score if one == first else 1 - score for one, _, score in duels])

    @property
    def has_result(self) -> bool:
        return len(self.groups) >= len(self._match.tables)

    @property
    def is_settled(self) -> bool:
        return self._test is not None and self._test.answer != "undecided"

    @property
    def note(self) -> str:
        notes = [f"{self._forfeits:,} forfeited"] if self._forfeits else []
        if self._test:
            conclusion = self._test.conclusion
            notes.append(
                f"{max(0, conclusion.evidence_for, conclusion.evidence_against):.0%} settled"
            )
        return ", ".join(notes)

    def result(self) -> Result:
        """The groups must take in every table."""
        match, groups = self._match, self.groups
        played = [game for group in groups for game in group]
        number = {entrant: at for at, entrant in enumerate(match.entrants)}
        duels = [
            [(number[one], number[other], score) for x in group for one, other, score in x.duels()]
            for group in groups
        ]
        rated = stats.rate(len(number), duels)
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
            at_turn_limit=sum(
                game.outcome.termination is Termination.TURN_LIMIT for game in played
            ),
            standings=tuple(standings),
            forfeits=tuple(
                Forfeit(at, seat, game.seating[seat].label, reason)
                for at, game in enumerate(played, 1)
                for seat, reason in game.forfeits
            ),
            test=self._test.conclusion if self._test else None,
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
        stats.share(wins),
        stats.mean(places, 1, last_place),
        sum(seconds) / max(1, sum(choices)),
        max(longest),
        games=sum(map(len, own)),
        forfeits=sum(seat in dict(game.forfeits) for group in held for game, seat in group),
        rating=rating,
    )
