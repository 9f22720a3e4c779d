"""A game under way, which the turn limit can end as well as the rules."""

from dataclasses import dataclass
from typing import Any

from homestretch.core.game import Game
from homestretch.core.outcome import Outcome, Termination, draw
from homestretch.core.state import Move, State


@dataclass(frozen=True, slots=True)
class GameProgress:
    game: Game[Any]
    state: State
    turn_limit: int
    turns: int = 0

    @property
    def outcome(self) -> Outcome | None:
        if self.state.places is not None:
            return Outcome(self.state.places)
        if self.turns >= self.turn_limit and self.game.begins_turn(self.state):
            return Outcome(draw(self.state.players), Termination.TURN_LIMIT)
        return None

    def outcome_with(self, resigned: tuple[int, ...]) -> Outcome | None:
        """Where these seats have resigned, in this order."""
        if outcome := self.outcome:
            return outcome.with_resigners(resigned)
        if not resigned:
            return None
        teams, finishers = self.state.teams, self.game.finishers(self.state)
        staying = {team for seat, team in enumerate(teams) if seat not in resigned}
        racing = {team for seat, team in enumerate(teams) if seat not in finishers}
        if len(staying & racing) > 1:
            return None
        order = finishers if len(set(teams)) == len(teams) else ()
        places = tuple(order.index(n) if n in order else len(order) for n in range(len(teams)))
        return Outcome(places, Termination.RESIGNATION).with_resigners(resigned)

    def play(self, move: Move | str) -> "GameProgress":
        turns = self.turns + self.game.begins_turn(self.state)
        return GameProgress(self.game, self.state.play(move), self.turn_limit, turns)
