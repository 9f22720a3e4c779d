"""The moves that stand at a table. Undoing goes back to an earlier link of the chain."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import accumulate

from homestretch.core.progress import GameProgress
from homestretch.core.state import Move, State

_KEEP_EVERY = 32
"""Positions take far more memory than moves, so most are played out again when asked for."""


class By(StrEnum):
    """Who made a move."""

    PERSON = auto()
    BOT = auto()
    CLOCK = auto()
    STAND_IN = "stand-in"
    """The medium bot, for a stronger one that failed."""
    EARLIER = auto()
    """Whoever played the game that this one goes on from."""


@dataclass(slots=True, eq=False, repr=False)
class Line:
    kept: GameProgress | None
    length: int = 0
    rolls: int = 0
    previous: "Line | None" = None
    move: Move | None = None
    seat: int = 0
    by: By = By.EARLIER

    @property
    def progress(self) -> GameProgress:
        if kept := self.kept:
            return kept
        assert self.previous is not None
        assert self.move is not None
        return self.previous.progress.play(self.move)

    @property
    def state(self) -> State:
        return self.progress.state

    @property
    def is_roll(self) -> bool:
        return self.previous is not None and self.rolls > self.previous.rolls

    def play(self, notation: str, by: By) -> "Line":
        progress = self.progress
        state = progress.state
        move = progress.game.read_move(state, notation)
        rolls = self.rolls + state.is_chance
        line = Line(progress.play(move), self.length + 1, rolls, self, move, state.turn, by)
        if self.previous and self.previous.length % _KEEP_EVERY:
            self.previous.kept = None
        return line

    def backwards(self) -> Iterator["Line"]:
        """The line after each move, from the last to the first."""
        line = self
        while line.previous is not None:
            yield line
            line = line.previous

    def cut_to(self, length: int) -> "Line":
        line = self
        while line.previous is not None and line.length > length:
            line = line.previous
        line.kept = line.progress
        return line

    def moves(self) -> list[Move]:
        return [each.move for each in self.backwards() if each.move is not None][::-1]

    def steps(self) -> list[tuple[State, Move]]:
        """Each move, in order, with the position that it was played in."""
        moves = self.moves()
        states = accumulate(moves, lambda s, move: s.play(move), initial=self.cut_to(0).state)
        return list(zip(states, moves, strict=False))
