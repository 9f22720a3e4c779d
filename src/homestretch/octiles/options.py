"""The options, and the circles and teams that follow from them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from homestretch.core.options import Choice, Switch, numbers
from homestretch.octiles.board import CIRCLES, SIDES, Spot

_CIRCLES_USED = {1: (2,), 2: (1, 3), 3: (1, 2, 3), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4)}


@dataclass(frozen=True)
class Options:
    players: int
    teams: Literal["none", "partners", "teams"]
    runners: int

    @cached_property
    def sides(self) -> tuple[int, ...]:
        return SIDES[self.players]

    @cached_property
    def starting_circles(self) -> tuple[tuple[Spot, ...], ...]:
        return tuple(CIRCLES[side] for side in self.sides)

    @cached_property
    def finish_circles(self) -> tuple[tuple[Spot, ...], ...]:
        return tuple(CIRCLES[(side + 2) % 4] for side in self.sides)

    @cached_property
    def line_up(self) -> tuple[tuple[Spot, ...], ...]:
        """Where each seat's runners begin."""
        return tuple(
            tuple(sorted(circles[index] for index in _CIRCLES_USED[self.runners]))
            for circles in self.starting_circles
        )

    @cached_property
    def team_of(self) -> tuple[int, ...]:
        paired = {"partners": (0, 1, 0, 1), "teams": (0, 0, 1, 1)}
        return paired.get(self.teams, tuple(range(self.players)))


SWITCHES = (
    Switch("players", "Players", "How many play.", numbers(range(2, 5)), 2),
    Switch(
        "teams",
        "Teams",
        "Partners sit opposite and win when either finishes. Teams sit side by side and need both.",
        (
            Choice("none", "Everyone alone"),
            Choice("partners", "Partners", players=4),
            Choice("teams", "Teams", players=4),
        ),
        "none",
    ),
    Switch(
        "runners", "Runners each", "Fewer runners make a shorter game.", numbers(range(1, 6)), 5
    ),
)

RULE_SWITCHES = tuple(each for each in SWITCHES if each.name not in ("players", "runners"))
"""Those that a position's pieces do not show."""
