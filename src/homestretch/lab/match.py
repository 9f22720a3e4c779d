"""Who plays what in the arena, and one group of its games."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, combinations_with_replacement
from pathlib import Path
from random import Random
from typing import Any

from homestretch import games
from homestretch.core.bot import Bot
from homestretch.core.course import Course
from homestretch.core.errors import OptionError, quoted
from homestretch.core.options import Value
from homestretch.core.outcome import Outcome
from homestretch.core.state import Move, rotations
from homestretch.lab import guests
from homestretch.lab.entrants import Entrant
from homestretch.lab.guests import Guest, Limits
from homestretch.lab.played import Played, Seating, outcome_of
from homestretch.lab.programs import Fault

__all__ = ["Entrant", "Match"]

_STAND_IN = "easy"
"""Moves for a seat that has forfeited, while two others still have a game to finish."""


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
        """Seat one bot a seat or one a team; with fewer, the last takes the seats that are left."""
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
        tables = tuple(_meetings(distinct, teams)) if round_robin else (_seat(entrants, teams),)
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
        rules, lodge = games.find(self.game), guests.lodge(self.run)
        if lodge.prepared:
            return
        for entrant in self.entrants:
            if entrant.is_guest:
                self._guest(entrant, []).check(self.options_of(0))
            elif games.is_compiled(entrant.name, rules):
                weights = self._here() / entrant.weights if entrant.weights else None
                rules.engine().chooser(entrant.name, weights)
        lodge.prepared = True

    def play_group(self, group: int) -> list[Played]:
        """One game for each seating. Each seat meets the same dice and tiles in all of them."""
        return [self._play(group, seating) for seating in self.seatings_of(group)]

    def _play(self, group: int, seating: Seating) -> Played:
        rules, options = games.find(self.game), self.options_of(group)
        lodge, seats = guests.lodge(self.run), range(len(seating))
        seeds = [self._stream(group, f"bot {seat}").getrandbits(63) for seat in seats]
        history: list[tuple[int, Move]] = []
        visiting = {s: self._guest(seating[s], history) for s in seats if seating[s].is_guest}
        game = _Game(
            Course(rules, rules.new(options), rules.turn_limit),
            [visiting.get(s) or seating[s].bot(seeds[s], self._here()) for s in seats],
            [self._stream(group, f"dice {seat}") for seat in seats],
            seeds,
            history,
        )
        try:
            for seat, guest in visiting.items():
                game.welcome(seat, guest, options)
            while game.outcome is None and not lodge.closed:
                game.step()
        finally:
            for guest in visiting.values():
                guest.leave(game.outcome.places if game.outcome else None)
        if game.outcome is None:
            raise guests.Dismissed
        thought = tuple((len(each), sum(each), max(each, default=0.0)) for each in game.times)
        moves = " ".join(str(move) for _, move in history)
        return Played(seating, game.outcome, thought, tuple(game.forfeits), moves)

    def _guest(self, entrant: Entrant, history: guests.History) -> Guest:
        rules, lodge = games.find(self.game), guests.lodge(self.run)
        return Guest(entrant, rules, history, lodge, self._here(), self.limits, self.debug)

    def _here(self) -> Path:
        return Path(self.folder) if Path(self.folder).is_dir() else Path()

    def _stream(self, group: int, use: str) -> Random:
        return Random(f"arena {self.seed} {group} {use}")

    def for_run(self, run: str) -> "Match":
        return replace(self, run=run, folder=str(Path(self.folder).absolute()))


@dataclass
class _Game:
    course: Course
    bots: list[Bot]
    dice: list[Random]
    seeds: list[int]
    history: list[tuple[int, Move]]

    def __post_init__(self) -> None:
        self.outcome: Outcome | None = None
        self.forfeits: list[tuple[int, str]] = []
        self.times: list[list[float]] = [[] for _ in self.bots]

    def welcome(self, seat: int, guest: Guest, options: Mapping[str, Any]) -> None:
        try:
            if self.outcome is None:
                guest.sit(options, seat, self.seeds[seat])
        except Fault as fault:
            self._forfeit(seat, guest, fault)

    def step(self) -> None:
        state = self.course.state
        seat, moves = state.turn, state.legal_moves()
        if state.is_chance:
            move = moves[int(self.dice[seat].random() * len(moves))]
        elif len(moves) == 1:
            move = moves[0]
        else:
            bot, began = self.bots[seat], time.perf_counter()
            try:
                move = bot.choose(state)
            except Fault as fault:
                assert isinstance(bot, Guest)
                self._forfeit(seat, bot, fault)
                return
            if seat not in dict(self.forfeits):
                self.times[seat].append(time.perf_counter() - began)
        self.history.append((seat, move))
        self.course = self.course.play(move)
        self.outcome = outcome_of(self.course, self.forfeits)

    def _forfeit(self, seat: int, guest: Guest, fault: Fault) -> None:
        guest.leave(None)
        self.forfeits.append((seat, str(fault)))
        self.bots[seat] = games.bot(_STAND_IN, seed=self.seeds[seat])
        self.outcome = outcome_of(self.course, self.forfeits)


def _seat(entrants: Sequence[Entrant], teams: tuple[int, ...]) -> Seating:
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
            yield _seat(met + spare, teams)
