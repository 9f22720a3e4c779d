"""One game between bots, any of which may forfeit it."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from homestretch import games
from homestretch.core.bot import Bot
from homestretch.core.dice import SIDES
from homestretch.core.outcome import Outcome
from homestretch.core.progress import GameProgress
from homestretch.core.state import Move
from homestretch.lab.arena.played import Played
from homestretch.lab.arena.seating import Seating
from homestretch.lab.entrants.guest import Guest
from homestretch.lab.entrants.lodges import Dismissed, Lodge
from homestretch.lab.entrants.program import Fault
from homestretch.server import standings

_STAND_IN = "easy"
"""Moves for a seat that has forfeited, while two others still have a game to finish."""


@dataclass
class Playing:
    seating: Seating
    course: GameProgress
    bots: list[Bot]
    dice: list[Random]
    seeds: list[int]
    history: list[tuple[int, Move]]
    """Shared with the guests, who are told what is new in it."""

    def __post_init__(self) -> None:
        self._outcome: Outcome | None = None
        self._forfeits: dict[int, str] = {}
        self._times: list[list[float]] = [[] for _ in self.bots]

    def play_out(self, options: Mapping[str, Any], lodge: Lodge) -> Played:
        guests = {seat: bot for seat, bot in enumerate(self.bots) if isinstance(bot, Guest)}
        try:
            for seat, guest in guests.items():
                self._welcome(seat, guest, options)
            while self._outcome is None and not lodge.closed:
                self._step()
        finally:
            for guest in guests.values():
                guest.leave(self._outcome.places if self._outcome else None)
        if self._outcome is None:
            raise Dismissed
        thought = tuple((len(each), sum(each), max(each, default=0.0)) for each in self._times)
        moves = " ".join([str(move) for _, move in self.history])
        return Played(self.seating, self._outcome, thought, tuple(self._forfeits.items()), moves)

    def _welcome(self, seat: int, guest: Guest, options: Mapping[str, Any]) -> None:
        try:
            if self._outcome is None:
                guest.sit(options, seat, self.seeds[seat])
        except Fault as fault:
            self._forfeit(seat, guest, fault)

    def _step(self) -> None:
        state = self.course.state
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
                assert isinstance(bot, Guest)
                self._forfeit(seat, bot, fault)
                return
            if seat not in self._forfeits:
                self._times[seat].append(time.perf_counter() - began)
        self.history.append((seat, move))
        self.course = course = self.course.play(move)
        self._outcome = _outcome(course, list(self._forfeits)) if self._forfeits else course.outcome

    def _forfeit(self, seat: int, guest: Guest, fault: Fault) -> None:
        guest.leave(None)
        self._forfeits[seat] = str(fault)
        self.bots[seat] = games.bot(_STAND_IN, seed=self.seeds[seat])
        self._outcome = _outcome(self.course, list(self._forfeits))


def _outcome(course: GameProgress, forfeited: Sequence[int]) -> Outcome | None:
    """A forfeit is a resignation, which takes the seat's team-mates with it."""
    teams = course.state.teams
    out = (mate for seat in forfeited for mate, team in enumerate(teams) if team == teams[seat])
    outcome = standings.outcome_of(course, tuple(dict.fromkeys(out)))
    if outcome is None or outcome.places is None:
        return None
    best = [min(p for p, t in zip(outcome.places, teams, strict=True) if t == own) for own in teams]
    return replace(outcome, places=tuple(sorted(set(best)).index(place) + 1 for place in best))
