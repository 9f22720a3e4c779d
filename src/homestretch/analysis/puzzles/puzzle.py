"""A puzzle, with the answer to every move that a solver can make, so that play needs no search."""

import hashlib
import json
import math
from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, cast

from homestretch import games
from homestretch.core.errors import HomestretchError, OptionError, listing
from homestretch.core.game import Game
from homestretch.core.puzzle import BestMoves, ForcedWins, Puzzles
from homestretch.core.state import Move, State

GRADES = ("easy", "medium", "hard", "expert")
_GRADE_STARTS = (4.0, 7.0, 10.0)
_GRADE_STARTS_WITH_DICE = (0.6, 1.2, 2.5)
"""The difficulty at which each grade after the first begins."""

BEGINNER = 1000
"""The rating of the model of a beginner."""
_LEAST_ODDS = 0.01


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
class Estimate:
    """A move's chance of winning, and how far that is behind the best, with 95 % margins."""

    chance: float
    margin: float
    behind: float
    behind_margin: float


@dataclass(frozen=True)
class Rollout:
    games: int
    """For each move."""
    natural: str
    """A move that many would play, and that is clearly worse."""
    moves: dict[str, Estimate]
    """The best first."""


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
    rating: int = 0
    """0 in the first release's files, whose difficulty came from another model."""
    rollout: Rollout | None = None
    """In a game with dice, where the task is to find the best move."""

    @property
    def rules(self) -> Game[Any]:
        return games.find(self.game)

    @cached_property
    def id(self) -> str:
        """From the game alone, so that it outlasts any change of order or grading."""
        game = json.dumps([self.game, self.options, self.moves], sort_keys=True)
        return hashlib.sha256(game.encode()).hexdigest()[:8]

    @property
    def grade(self) -> str:
        starts = _GRADE_STARTS_WITH_DICE if self.rollout else _GRADE_STARTS
        return GRADES[bisect(starts, self.difficulty)]

    def rated(self, chance: float) -> "Puzzle":
        """Given a beginner's chance at the first try. As in Elo, 400 points are tenfold odds."""
        odds = max(1 / chance - 1, _LEAST_ODDS)
        rating = round(BEGINNER + 400 * math.log10(odds))
        return replace(self, difficulty=round(math.log2(1 / chance), 1), rating=rating)

    def fault_in_rating(self, truth: "Puzzle") -> str | None:
        if not self.rating:
            return None
        if truth.difficulty != self.difficulty:
            return f"its difficulty is {truth.difficulty}, not {self.difficulty}"
        if truth.rating != self.rating:
            return f"its rating is {truth.rating}, not {self.rating}"
        return None

    @cached_property
    def last_step(self) -> tuple[State, Move]:
        """The roll or move that sets the puzzle, and the position that it was played in."""
        game = self.rules
        *earlier, last = self.moves.split()
        state = game.begin(self.options)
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


def forced_wins_of(game: Game[Any]) -> ForcedWins[Any]:
    return cast(ForcedWins[Any], puzzles_of(game))


def best_moves_of(game: Game[Any]) -> BestMoves[Any]:
    return cast(BestMoves[Any], puzzles_of(game))
