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

    def play(self, move: Move | str) -> "GameProgress":
        turns = self.turns + self.game.begins_turn(self.state)
        return GameProgress(self.game, self.state.play(move), self.turn_limit, turns)
