"""The moves that stand at a table. Undoing goes back to an earlier link of the chain."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from homestretch.core.progress import GameProgress
from homestretch.core.state import Move, State


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    course: GameProgress
    length: int = 0
    rolls: int = 0
    previous: "Line | None" = field(default=None, repr=False)
    move: Move | None = None
    chosen: bool = False
    """Whether a person chose the last move."""

    @property
    def state(self) -> State:
        return self.course.state

    def play(self, notation: str, *, by_person: bool = False) -> "Line":
        move = self.course.game.read_move(self.state, notation)
        rolled = self.state.is_chance
        course = self.course.play(move)
        return Line(
            course, self.length + 1, self.rolls + rolled, self, move, by_person and not rolled
        )

    def backwards(self) -> Iterator[tuple["Line", Move, bool]]:
        """From the last move to the first: the line before it, the move, and if it was chosen."""
        line = self
        while line.previous is not None and line.move is not None:
            yield line.previous, line.move, line.chosen
            line = line.previous

    def steps(self) -> list[tuple[State, Move]]:
        """Each move, in order, with the position that it was played in."""
        return [(before.state, move) for before, move, _ in self.backwards()][::-1]

    def cut_to(self, length: int) -> "Line":
        return next(before for before, _, _ in self.backwards() if before.length == length)
