"""A puzzle, with the answer to every move that a solver can make, so that play needs no search."""

import hashlib
import json
from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from homestretch import games
from homestretch.core.errors import HomestretchError, OptionError, listing
from homestretch.core.game import Game
from homestretch.core.puzzle import Puzzles
from homestretch.core.state import Move, State

GRADES = ("easy", "medium", "hard", "expert")
_GRADE_STARTS = (4.0, 7.0, 10.0)
"""The difficulty at which each grade after the first begins."""


class PuzzleError(HomestretchError):
    """A file of puzzles that cannot be read or made, or a puzzle that is not what it claims."""


@dataclass(frozen=True)
class Turn:
    """What follows each of the solver's moves. A move in neither table just fails."""

    wins: dict[str, "tuple[str, Turn] | None"]
    """The moves that win in time: each with the defence and the next turn, unless it ends play."""
    refuted: dict[str, str] = field(default_factory=dict)
    """Other moves, each with the reply that beats it."""


@dataclass(frozen=True)
class Puzzle:
    game: str
    turns: int
    difficulty: float
    """In bits: a model of a beginner solves it once in 2 to the power of this many tries."""
    options: Mapping[str, Any]
    moves: str
    """The game so far, with spaces between the moves."""
    play: Turn

    @cached_property
    def id(self) -> str:
        """From the game alone, so that it outlasts any change of order or grading."""
        game = json.dumps([self.game, self.options, self.moves], sort_keys=True)
        return hashlib.sha256(game.encode()).hexdigest()[:8]

    @property
    def grade(self) -> str:
        return GRADES[bisect(_GRADE_STARTS, self.difficulty)]

    @cached_property
    def last_step(self) -> tuple[State, Move]:
        """The opponent's move that sets the puzzle, and the position that it was played in."""
        game = games.find(self.game)
        *earlier, last = self.moves.split()
        state = game.new(self.options)
        for move in earlier:
            state = state.play(move)
        return state, game.read_move(state, last)

    @cached_property
    def position(self) -> State:
        before, move = self.last_step
        return before.play(move)


def puzzles_of(game: Game[Any]) -> Puzzles[Any]:
    if game.puzzles is None:
        others = listing(each.name for each in games.GAMES.values() if each.puzzles)
        raise OptionError(f"{game.title} has no puzzles: choose {others}")
    return game.puzzles()
