"""Who plays what in the arena, and in which seats."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, combinations_with_replacement
from pathlib import Path
from random import Random
from typing import Any

from homestretch import games
from homestretch.core.errors import OptionError, quoted
from homestretch.core.game import Game
from homestretch.core.options import Value
from homestretch.core.state import rotations
from homestretch.lab.entrants.entrant import Entrant, Seating
from homestretch.lab.entrants.external_bot import Limits


@dataclass(frozen=True, slots=True)
class Match:
    game: str
    options: Mapping[str, Value]
    entrants: tuple[Entrant, ...]
    tables: tuple[Seating, ...]
    """The bots that meet. The groups go round the tables, and only a round robin has several."""
    teams: tuple[int, ...]
    seed: int
    round_robin: bool = False
    limits: Limits = field(default_factory=Limits)
    debug: bool = False
    folder: str = "."
    """Where the bots' files are looked for, on any machine that has such a folder."""
    run: str = ""
    """Tells this run's programs from those of others on the same workers."""

    @classmethod
    def arrange(
        cls,
        game: str,
        entrants: Sequence[Entrant],
        options: Mapping[str, Value],
        seed: int,
        *,
        round_robin: bool = False,
    ) -> "Match":
        rules = games.find(game)
        players = next(switch for switch in rules.switches if switch.name == "players")
        most = max(int(choice.value) for choice in players.choices)
        options = {"players": 2 if round_robin else min(max(2, len(entrants)), most), **options}
        teams = rules.new({**rules.shuffled, **options}).teams
        for entrant in entrants:
            entrant.check(rules)
        distinct = tuple(dict.fromkeys(entrants))
        labels = [each.label for each in (entrants if round_robin else distinct)]
        if twice := [label for label in labels if labels.count(label) > 1]:
            raise OptionError(f"{quoted(twice[0])} is entered twice: give one a ,name=LABEL")
        tables = tuple(_meetings(distinct, teams)) if round_robin else (_seated(entrants, teams),)
        return cls(rules.name, options, distinct, tables, teams, seed, round_robin)

    @property
    def rules(self) -> Game[Any]:
        return games.find(self.game)

    @property
    def here(self) -> Path:
        """The folder with the bots' files on this machine."""
        return Path(self.folder) if Path(self.folder).is_dir() else Path()

    @property
    def seatings(self) -> tuple[Seating, ...]:
        """Who sits where in each game of the first group."""
        return self.seatings_of(0)

    def seatings_of(self, group: int) -> tuple[Seating, ...]:
        seating = self.tables[group % len(self.tables)]
        if self.round_robin:
            # Rotating alone would leave each bot with the same neighbours all match.
            draw = self.stream(group, "order").random
            order = sorted(sorted(set(self.teams)), key=lambda _: draw())
            seating = tuple(seating[self.teams.index(order[team])] for team in self.teams)
        return tuple(seating[-step:] + seating[:-step] for step in rotations(self.teams))

    def options_of(self, group: int) -> dict[str, Any]:
        """With the group's own shuffles."""
        return {**self.rules.deal(self.stream(group, "deal").random), **self.options}

    def stream(self, group: int, use: str) -> Random:
        return Random(f"arena {self.seed} {group} {use}")


def _seated(entrants: Sequence[Entrant], teams: tuple[int, ...]) -> Seating:
    """One bot a seat or one a team; with fewer, the last takes the seats that are left."""
    if not 0 < len(entrants) <= len(teams):
        raise OptionError(
            f"{len(entrants)} bots cannot share {len(teams)} seats: hold a --round-robin"
        )
    picks = teams if len(entrants) == len(set(teams)) else range(len(teams))
    return tuple(entrants[min(pick, len(entrants) - 1)] for pick in picks)


def _meetings(entrants: Seating, teams: tuple[int, ...]) -> Iterator[Seating]:
    """Every choice of a bot for each team. With too few, each takes its share of spare seats."""
    if len(entrants) < 2:
        raise OptionError("a round robin needs two bots or more")
    sides = len(set(teams))
    for met in combinations(entrants, min(sides, len(entrants))):
        for spare in combinations_with_replacement(met, sides - len(met)):
            yield _seated(met + spare, teams)
