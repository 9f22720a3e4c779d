"""The groups played so far, and whether they settle the match."""

from dataclasses import replace

from homestretch.core.errors import OptionError
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.played import Group
from homestretch.lab.arena.results import Result, add_up
from homestretch.lab.stats.sequential import Question, SequentialTest


class Tally:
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
            verdict = self._test.verdict
            notes.append(f"{max(0, verdict.evidence_for, verdict.evidence_against):.0%} settled")
        return ", ".join(notes)

    def result(self) -> Result:
        return add_up(self._match, self.groups, self._test.verdict if self._test else None)
