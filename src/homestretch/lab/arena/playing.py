"""Playing a match's games, any of which a bot may forfeit."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from homestretch import games
from homestretch.core.bot import Bot
from homestretch.core.dice import SIDES
from homestretch.core.outcome import Outcome, Places
from homestretch.core.progress import GameProgress
from homestretch.core.state import Move
from homestretch.games.bots import chooser
from homestretch.lab.arena.match import Match
from homestretch.lab.entrants.entrant import Entrant, Seating
from homestretch.lab.entrants.external_bot import ExternalBot, History, MatchEnded, cache_of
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


def warm_up(match: Match) -> None:
    """Find every bot, and get compiling out of the way so that it never counts as thought."""
    cache = cache_of(match.run)
    if cache.prepared:
        return
    for entrant in match.entrants:
        if entrant.is_external:
            _external(match, entrant, []).check(match.options_of(0))
        elif games.is_compiled(entrant.name, match.rules):
            weights = match.here / entrant.weights if entrant.weights else None
            chooser(entrant.name, match.rules, weights)
    cache.prepared = True


def play_group(match: Match, group: int) -> Group:
    """One game for each seating. Each seat meets the same dice and tiles in all of them."""
    return [_Playing(match, group, seating).play_out() for seating in match.seatings_of(group)]


def _external(match: Match, entrant: Entrant, history: History) -> ExternalBot:
    cache = cache_of(match.run)
    return ExternalBot(entrant, match.rules, history, cache, match.here, match.limits, match.debug)


class _Playing:
    def __init__(self, match: Match, group: int, seating: Seating) -> None:
        rules, seats = match.rules, range(len(seating))
        self._seating, self._cache = seating, cache_of(match.run)
        self._options = match.options_of(group)
        self._progress = GameProgress(rules, rules.new(self._options), rules.turn_limit)
        self._seeds = [match.stream(group, f"bot {seat}").getrandbits(63) for seat in seats]
        self._dice = [match.stream(group, f"dice {seat}") for seat in seats]
        self._history: list[tuple[int, Move]] = []
        """Shared with the external bots, who are told what is new in it."""
        self._bots: list[Bot] = [
            _external(match, who, self._history) if who.is_external else who.bot(seed, match.here)
            for who, seed in zip(seating, self._seeds, strict=True)
        ]
        self._outcome: Outcome | None = None
        self._forfeits: dict[int, str] = {}
        self._times: list[list[float]] = [[] for _ in seats]

    def play_out(self) -> Played:
        external = {seat: x for seat, x in enumerate(self._bots) if isinstance(x, ExternalBot)}
        try:
            for seat, bot in external.items():
                try:
                    if self._outcome is None:
                        bot.sit(self._options, seat, self._seeds[seat])
                except Fault as fault:
                    self._forfeit(seat, bot, fault)
            while self._outcome is None and not self._cache.closed:
                self._step()
        finally:
            for bot in external.values():
                bot.leave(self._outcome.places if self._outcome else None)
        if self._outcome is None:
            raise MatchEnded
        thought = tuple((len(each), sum(each), max(each, default=0.0)) for each in self._times)
        moves = " ".join([str(move) for _, move in self._history])
        return Played(self._seating, self._outcome, thought, tuple(self._forfeits.items()), moves)

    def _step(self) -> None:
        state = self._progress.state
        seat, moves = state.turn, state.legal_moves()
        if state.is_chance:
            move = state.chance_outcomes()[1 + int(self._dice[seat].random() * SIDES)]
        elif len(moves) == 1:
            move = moves[0]
        else:
            bot, began = self._bots[seat], time.perf_counter()
            try:
                move = bot.choose(state)
            except Fault as fault:
                assert isinstance(bot, ExternalBot)
                self._forfeit(seat, bot, fault)
                return
            if seat not in self._forfeits:
                self._times[seat].append(time.perf_counter() - began)
        self._history.append((seat, move))
        self._progress = now = self._progress.play(move)
        self._outcome = _outcome(now, list(self._forfeits)) if self._forfeits else now.outcome

    def _forfeit(self, seat: int, bot: ExternalBot, fault: Fault) -> None:
        bot.leave(None)
        self._forfeits[seat] = str(fault)
        self._bots[seat] = games.bot(_STAND_IN, seed=self._seeds[seat])
        self._outcome = _outcome(self._progress, list(self._forfeits))


def _outcome(progress: GameProgress, forfeited: Sequence[int]) -> Outcome | None:
    """A forfeit is a resignation, which takes the seat's team-mates with it."""
    teams = progress.state.teams
    out = (mate for seat in forfeited for mate, team in enumerate(teams) if team == teams[seat])
    outcome = progress.outcome_with(tuple(dict.fromkeys(out)))
    if outcome is None or outcome.places is None:
        return None
    best = [min(p for p, t in zip(outcome.places, teams, strict=True) if t == own) for own in teams]
    return replace(outcome, places=tuple(sorted(set(best)).index(place) + 1 for place in best))
