"""Checking turn numbers. One that is out of step is often the only trace of a lost line."""

from typing import Any

from homestretch.core.game import Game
from homestretch.core.state import State


class Numbering:
    """People count turns, rounds as in chess, rolls or moves. Any will do, if it is kept to."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._counts = dict.fromkeys(("turn", "round", "roll", "move"), 0)
        self._ways = list(self._counts)
        self._seat: int | None = None
        self._in_round: set[int] = set()

    def count(self, state: State) -> None:
        """Go on to the move that is played in this position."""
        self._counts["move"] += 1
        self._counts["roll"] += self._game.begins_turn(state)
        if state.turn != self._seat:
            self._seat = state.turn
            self._counts["turn"] += 1
            if state.turn in self._in_round or not self._in_round:
                self._counts["round"] += 1
                self._in_round.clear()
            self._in_round.add(state.turn)

    def due(self, number: str) -> int | None:
        """What this move's number should be, if it is the first to be wrong."""
        ways = self._ways
        self._ways = [way for way in ways if str(self._counts[way]) == number.lstrip("0")]
        return self._counts[ways[0]] if ways and not self._ways else None
