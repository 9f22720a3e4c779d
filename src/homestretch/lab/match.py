"""Who plays what in the arena, and one group of its games."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from homestretch import games
from homestretch.core.bot import Bot
from homestretch.core.course import Course
from homestretch.core.errors import OptionError, quoted
from homestretch.core.options import Value
from homestretch.core.outcome import Places, Termination
from homestretch.core.state import State, rotations


@dataclass(frozen=True, slots=True)
class Entrant:
    label: str
    name: str
    think: float | None = None
    work: int | None = None
    weights: str | None = None

    @classmethod
    def parse(cls, text: str, think: float | None = None, work: int | None = None) -> "Entrant":
        """Read `expert` or `expert,think=0.2`. A limit of its own replaces both shared ones."""
        name, *pairs = text.split(",")
        own = {key: value for key, _, value in (pair.partition("=") for pair in pairs)}
        try:
            if own.keys() & {"think", "work"}:
                think = float(own.pop("think")) if "think" in own else None
                work = int(own.pop("work")) if "work" in own else None
            if own.keys() <= {"weights"}:
                return cls(text, name, think, work, own.get("weights"))
        except ValueError:
            pass
        raise OptionError(
            f"{quoted(text)} is not a bot: after its name may come ,think=SECONDS"
            " ,work=POSITIONS and ,weights=FILE"
        )

    def bot(self, seed: int) -> Bot:
        return games.bot(
            self.name, seed=seed, think=self.think, work=self.work, weights=self.weights
        )


@dataclass(frozen=True, slots=True)
class Played:
    seating: tuple[Entrant, ...]
    places: Places
    at_turn_limit: bool
    thought: tuple[tuple[int, float, float], ...]
    """For each seat: the choices it had, the seconds they took, and the longest."""


@dataclass(frozen=True, slots=True)
class Match:
    game: str
    options: Mapping[str, Value]
    seatings: tuple[tuple[Entrant, ...], ...]
    """Who sits where in each game of a group."""
    seed: int

    @classmethod
    def arrange(
        cls, game: str, entrants: Sequence[Entrant], options: Mapping[str, Value], seed: int
    ) -> "Match":
        """Seat one bot a seat or one a team; with fewer, the last takes the seats that are left."""
        rules = games.find(game)
        match = cls(rules.name, {"players": max(2, len(entrants)), **options}, (), seed)
        teams = match._start(0).teams
        for entrant in entrants:
            games.check_plays(entrant.name, rules)
            entrant.bot(seed)
        if not 0 < len(entrants) <= len(teams):
            raise OptionError(f"{len(entrants)} bots cannot share {len(teams)} seats")
        picks = teams if len(entrants) == len(set(teams)) else range(len(teams))
        seating = tuple(entrants[min(pick, len(entrants) - 1)] for pick in picks)
        turned = (seating[-step:] + seating[:-step] for step in rotations(teams))
        return replace(match, seatings=tuple(turned))

    def warm_up(self) -> None:
        """Get compiling out of the way, so that it is never counted as thought."""
        rules = games.find(self.game)
        if any(games.is_compiled(entrant.name, rules) for entrant in self.seatings[0]):
            rules.engine().warm_up()

    def play_group(self, group: int) -> list[Played]:
        """One game for each seating. Each seat meets the same dice and tiles in all of them."""
        return [self._play(group, seating) for seating in self.seatings]

    def _play(self, group: int, seating: tuple[Entrant, ...]) -> Played:
        seats = range(len(seating))
        dice = [self._stream(group, f"dice {seat}") for seat in seats]
        bots = [seating[s].bot(self._stream(group, f"bot {s}").getrandbits(63)) for s in seats]
        times: list[list[float]] = [[] for _ in seats]
        rules = games.find(self.game)
        course = Course(rules, self._start(group), rules.turn_limit)
        while (outcome := course.outcome) is None:
            state = course.state
            moves = state.legal_moves()
            if state.is_chance:
                move = moves[int(dice[state.turn].random() * len(moves))]
            elif len(moves) == 1:
                move = moves[0]
            else:
                began = time.perf_counter()
                move = bots[state.turn].choose(state)
                times[state.turn].append(time.perf_counter() - began)
            course = course.play(move)
        thought = tuple((len(each), sum(each), max(each, default=0.0)) for each in times)
        assert outcome.places is not None
        return Played(
            seating, outcome.places, outcome.termination is Termination.TURN_LIMIT, thought
        )

    def _start(self, group: int) -> State:
        rules = games.find(self.game)
        state: State = rules.new({**rules.deal(self._stream(group, "deal").random), **self.options})
        return state

    def _stream(self, group: int, use: str) -> Random:
        return Random(f"arena {self.seed} {group} {use}")
