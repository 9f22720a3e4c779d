"""Who plays what in the arena, in which seats, and one group of its games."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, combinations_with_replacement
from pathlib import Path
from random import Random
from typing import Any

from homestretch import games
from homestretch.core.bot import Bot
from homestretch.core.errors import OptionError, quoted
from homestretch.core.options import Value
from homestretch.core.progress import GameProgress
from homestretch.core.state import Move, rotations
from homestretch.lab.arena.playing import Played, Playing
from homestretch.lab.entrants.entrant import Entrant, Seating
from homestretch.lab.entrants.external_bot import ExternalBot, History, Limits, cache_of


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
    def seatings(self) -> tuple[Seating, ...]:
        """Who sits where in each game of the first group."""
        return self.seatings_of(0)

    def seatings_of(self, group: int) -> tuple[Seating, ...]:
        seating = self.tables[group % len(self.tables)]
        if self.round_robin:
            # Rotating alone would leave each bot with the same neighbours all match.
            draw = self._stream(group, "order").random
            order = sorted(sorted(set(self.teams)), key=lambda _: draw())
            seating = tuple(seating[self.teams.index(order[team])] for team in self.teams)
        return tuple(seating[-step:] + seating[:-step] for step in rotations(self.teams))

    def options_of(self, group: int) -> dict[str, Any]:
        """With the group's own shuffles."""
        return {**games.find(self.game).deal(self._stream(group, "deal").random), **self.options}

    def warm_up(self) -> None:
        """Find every bot, and get compiling out of the way so that it never counts as thought."""
        rules, cache = games.find(self.game), cache_of(self.run)
        if cache.prepared:
            return
        for entrant in self.entrants:
            if entrant.is_external:
                self._external(entrant, []).check(self.options_of(0))
            elif games.is_compiled(entrant.name, rules):
                weights = self._here() / entrant.weights if entrant.weights else None
                rules.engine().chooser(entrant.name, weights)
        cache.prepared = True

    def play_group(self, group: int) -> list[Played]:
        """One game for each seating. Each seat meets the same dice and tiles in all of them."""
        return [self._play(group, seating) for seating in self.seatings_of(group)]

    def _play(self, group: int, seating: Seating) -> Played:
        rules, options = games.find(self.game), self.options_of(group)
        seats = range(len(seating))
        seeds = [self._stream(group, f"bot {seat}").getrandbits(63) for seat in seats]
        dice = [self._stream(group, f"dice {seat}") for seat in seats]
        history: list[tuple[int, Move]] = []
        bots: list[Bot] = [
            self._external(who, history) if who.is_external else who.bot(seed, self._here())
            for who, seed in zip(seating, seeds, strict=True)
        ]
        progress = GameProgress(rules, rules.new(options), rules.turn_limit)
        playing = Playing(seating, progress, bots, dice, seeds, history)
        return playing.play_out(options, cache_of(self.run))

    def _external(self, entrant: Entrant, history: History) -> ExternalBot:
        rules, cache = games.find(self.game), cache_of(self.run)
        return ExternalBot(entrant, rules, history, cache, self._here(), self.limits, self.debug)

    def _here(self) -> Path:
        return Path(self.folder) if Path(self.folder).is_dir() else Path()

    def _stream(self, group: int, use: str) -> Random:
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
