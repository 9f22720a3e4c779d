"""The switches and presets."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from homestretch.core.options import Choice, Preset, Switch, numbers, settle
from homestretch.ludo import board


@dataclass(frozen=True)
class Options:
    players: int
    gate: Literal["exact", "free"]
    stacking: Literal["forbidden", "allowed", "blockade"]
    stars: Literal["eight", "four", "none"]
    third_six: Literal["ignored", "played"]
    capture_bonus: bool
    home_bonus: bool
    order: Literal["rolled", "clockwise", "seated"]
    enter_on: Literal["six", "one-or-six"]
    tries: int
    tokens: int
    teams: Literal["none", "partners"]

    @cached_property
    def arms(self) -> tuple[int, ...]:
        return board.ARMS[self.players]

    @cached_property
    def star_squares(self) -> frozenset[int]:
        return board.STARS[self.stars]

    @cached_property
    def starred(self) -> frozenset[int]:
        """The progresses at which a token stands on a star: the same for every arm."""
        return frozenset(square + board.ENTRY for square in self.star_squares)

    @cached_property
    def entering_rolls(self) -> tuple[int, ...]:
        return (6,) if self.enter_on == "six" else (1, 6)

    @cached_property
    def team_of(self) -> tuple[int, ...]:
        return (0, 1, 0, 1) if self.teams == "partners" else tuple(range(self.players))

    @cached_property
    def opponents_of(self) -> tuple[tuple[int, ...], ...]:
        return tuple(
            tuple(other for other, theirs in enumerate(self.team_of) if theirs != team)
            for team in self.team_of
        )


_NO_OR_YES = (Choice(False, "No"), Choice(True, "Yes"))

SWITCHES = (
    Switch("players", "Players", "How many play.", numbers(range(2, 5)), 4),
    Switch(
        "teams",
        "Teams",
        "Partners sit opposite, never capture or block each other, and win when both are home.",
        (Choice("none", "Everyone alone"), Choice("partners", "Partners", players=4)),
        "none",
    ),
    Switch("tokens", "Tokens each", "Fewer tokens make a shorter game.", numbers(range(1, 5)), 4),
    Switch(
        "enter_on",
        "Leave the yard on",
        "The roll that brings a token out.",
        (Choice("six", "A six"), Choice("one-or-six", "A one or a six")),
        "six",
    ),
    Switch(
        "stacking",
        "Two of a colour on a square",
        "In a blockade, no opponent may land on the pair or pass it.",
        (
            Choice("forbidden", "Not allowed"),
            Choice("allowed", "Allowed"),
            Choice("blockade", "A blockade"),
        ),
        "forbidden",
    ),
    Switch(
        "gate",
        "Into the home stretch",
        "With a gate, a token must land exactly on the stretch's first square.",
        (Choice("exact", "Through the gate"), Choice("free", "With any roll")),
        "exact",
    ),
    Switch(
        "stars",
        "Stars",
        "No token is captured on a star. With four, the entry squares have none.",
        (Choice("eight", "Eight"), Choice("four", "Four"), Choice("none", "None")),
        "eight",
        rare=True,
    ),
    Switch(
        "third_six",
        "A third six in a row",
        "A six earns another roll; the third can cost you the turn.",
        (Choice("ignored", "Ends the turn"), Choice("played", "Is played")),
        "ignored",
        rare=True,
    ),
    Switch(
        "capture_bonus",
        "Capture bonus",
        "Capturing a token earns another roll.",
        _NO_OR_YES,
        False,
        rare=True,
    ),
    Switch(
        "home_bonus",
        "Home bonus",
        "Bringing a token home earns another roll.",
        _NO_OR_YES,
        False,
        rare=True,
    ),
    Switch(
        "tries",
        "Tries to get out",
        "How often you may roll when you have no token on the board.",
        numbers((1, 3)),
        1,
        rare=True,
    ),
    Switch(
        "order",
        "Order of play",
        "A roll-off can settle the whole order, or only who starts.",
        (
            Choice("rolled", "Highest roll to lowest"),
            Choice("clockwise", "Clockwise from the highest"),
            Choice("seated", "As seated, no roll-off"),
        ),
        "rolled",
        rare=True,
    ),
)

RULE_SWITCHES = tuple(each for each in SWITCHES if each.name not in ("players", "tokens"))
"""Those that a position's pieces do not show."""

_MODERN: dict[str, bool | int | str] = {
    "gate": "free",
    "stacking": "allowed",
    "capture_bonus": True,
    "home_bonus": True,
    "order": "clockwise",
}

PRESETS = (
    Preset("standard", "Standard", "No stacking, and an exact roll into the home stretch.", {}),
    Preset("modern", "Modern", "As on phones: a capture or a token home earns a roll.", _MODERN),
    Preset(
        "british",
        "British",
        "Pairs form blockades, and no square is safe.",
        {
            "gate": "free",
            "stacking": "blockade",
            "stars": "none",
            "third_six": "played",
            "order": "clockwise",
        },
    ),
    Preset(
        "quick",
        "Quick",
        "Two tokens each, and out on a one or a six.",
        {**_MODERN, "enter_on": "one-or-six", "tokens": 2},
    ),
)


def settled(**given: object) -> Options:
    """From a preset and any switches."""
    switches: dict[str, Any] = settle(SWITCHES, PRESETS, given)
    return Options(**switches)
