"""One game between bots, any of which may forfeit it."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import Any

from homestretch import games
from homestretch.core.bot import Bot
from homestretch.core.dice import SIDES
from homestretch.core.outcome import Outcome, Places
from homestretch.core.progress import GameProgress
from homestretch.core.state import Move
from homestretch.lab.entrants.entrant import Entrant, Seating
from homestretch.lab.entrants.external_bot import ExternalBot, MatchEnded, ProcessCache
from homestretch.lab.entrants.program import Fault

_STAND_IN = "easy"
"""Moves for a seat that has forfeited, while two others still have a game to finish."""


@dataclass(frozen=True, slots=True)
class Played:
    seating: Seating
    outcome: Outcome
    thought: tuple[tuple[int, float, float], ...]
    """For each seat: the choices it had, the seconds they took, and the longest."""
    forfeits: tuple[tuple[int, str], ...] = ()
    """Seats and reasons, in the order that they happened."""
    moves: str = ""

    @property
    def places(self) -> Places:
        assert self.outcome.places is not None
        return self.outcome.places

    def duels(self) -> Iterator[tuple[Entrant, Entrant, float]]:
        """Each two seats with different bots, and the first one's score: 1 for the better place.

        A draw is a half. Seats that share a place in a game that someone won, as team-mates and
        Octiles' losers do, say nothing about each other.
        """
        seats = zip(self.seating, self.places, strict=True)
        for (one, place), (other, theirs) in combinations(seats, 2):
            if one != other and place != theirs:
                yield one, other, float(place < theirs)
            elif one != other and not self.outcome.winners:
                yield one, other, 0.5


Group = Sequence[Played]


@dataclass
class Playing:
    seating: Seating
    progress: GameProgress
    bots: list[Bot]
    dice: list[Random]
    seeds: list[int]
    history: list[tuple[int, Move]]
    """Shared with the external bots, who are told what is new in it."""

    def __post_init__(self) -> None:
        self._outcome: Outcome | None = None
        self._forfeits: dict[int, str] = {}
        self._times: list[list[float]] = [[] for _ in self.bots]

    def play_out(self, options: Mapping[str, Any], cache: ProcessCache) -> Played:
        external = {seat: bot for seat, bot in enumerate(self.bots) if isinstance(bot, ExternalBot)}
        try:
            for seat, bot in external.items():
                self._sit(seat, bot, options)
            while self._outcome is None and not cache.closed:
                self._step()
        finally:
            for bot in external.values():
                bot.leave(self._outcome.places if self._outcome else None)
        if self._outcome is None:
            raise MatchEnded
        thought = tuple((len(each), sum(each), max(each, default=0.0)) for each in self._times)
        moves = " ".join([str(move) for _, move in self.history])
        return Played(self.seating, self._outcome, thought, tuple(self._forfeits.items()), moves)

    def _sit(self, seat: int, bot: ExternalBot, options: Mapping[str, Any]) -> None:
        try:
            if self._outcome is None:
                bot.sit(options, seat, self.seeds[seat])
        except Fault as fault:
            self._forfeit(seat, bot, fault)

    def _step(self) -> None:
        state = self.progress.state
        seat, moves = state.turn, state.legal_moves()
        if state.is_chance:
            move = state.chance_outcomes()[1 + int(self.dice[seat].random() * SIDES)]
        elif len(moves) == 1:
            move = moves[0]
        else:
            bot, began = self.bots[seat], time.perf_counter()
            try:
                move = bot.choose(state)
            except Fault as fault:
                assert isinstance(bot, ExternalBot)
                self._forfeit(seat, bot, fault)
                return
            if seat not in self._forfeits:
                self._times[seat].append(time.perf_counter() - began)
        self.history.append((seat, move))
        self.progress = now = self.progress.play(move)
        self._outcome = _outcome(now, list(self._forfeits)) if self._forfeits else now.outcome

    def _forfeit(self, seat: int, bot: ExternalBot, fault: Fault) -> None:
        bot.leave(None)
        self._forfeits[seat] = str(fault)
        self.bots[seat] = games.bot(_STAND_IN, seed=self.seeds[seat])
        self._outcome = _outcome(self.progress, list(self._forfeits))


def _outcome(progress: GameProgress, forfeited: Sequence[int]) -> Outcome | None:
    """A forfeit is a resignation, which takes the seat's team-mates with it."""
    teams = progress.state.teams
    out = (mate for seat in forfeited for mate, team in enumerate(teams) if team == teams[seat])
    outcome = progress.outcome_with(tuple(dict.fromkeys(out)))
    if outcome is None or outcome.places is None:
        return None
    best = [min(p for p, t in zip(outcome.places, teams, strict=True) if t == own) for own in teams]
    return replace(outcome, places=tuple(sorted(set(best)).index(place) + 1 for place in best))
