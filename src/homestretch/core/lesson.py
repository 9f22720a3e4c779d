"""Teaching a game by playing it: a few positions, with one idea in each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from homestretch.core.options import Value
from homestretch.core.state import Move, State

S = TypeVar("S", bound=State)


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[S]):
    title: str
    rule: str
    """The idea in a sentence or two. A table's rules show it with a picture."""
    task: str
    start: S
    roll: str | None = None
    """What the die will show, in a game that has one."""
    solves: Callable[[Any], bool]
    """Whether a legal move does the task."""
    only_with: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """The switches under which the rule holds."""

    @property
    def position(self) -> S:
        """Where the learner has a move to choose."""
        return self.start.play(self.roll) if self.roll else self.start

    @property
    def solution(self) -> Move:
        return next(filter(self.solves, self.position.legal_moves()))

    def holds_under(self, switches: Mapping[str, Value]) -> bool:
        return all(switches[name] in values for name, values in self.only_with.items())
