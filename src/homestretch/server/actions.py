"""What a player asks for, what the umpire makes of it, and what goes into the log."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from homestretch.server.seats import Seat


class Kind(StrEnum):
    """These are stored, so they never change their meaning."""

    SIT = auto()
    STAND = auto()
    SEED = auto()
    START = auto()
    ROLL = auto()
    MOVE = auto()
    RESIGN = auto()
    LEAVE = auto()
    RETURN = auto()
    REPLACE = auto()
    LINK = auto()
    CLAIM = auto()
    OFFER = auto()
    AGREE = auto()
    DECLINE = auto()
    UNDO = auto()
    DRAW = auto()
    ABANDON = auto()
    REMATCH = auto()
    HINT = auto()


@dataclass(frozen=True, slots=True)
class Request:
    kind: Kind
    id: str = ""
    """Made by its sender, and the same in a retry."""
    index: int | None = None
    """How many actions its sender has seen."""
    seat: int | None = None
    move: str | None = None
    name: str | None = None
    colour: str | None = None
    seed: str | None = None
    key: str | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Change:
    """An action to be, with whatever it alters outside the log."""

    kind: Kind
    seat: int | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    seats: tuple[Seat, ...] | None = None
    maker: str | None = None


@dataclass(frozen=True, slots=True)
class Action:
    index: int
    id: str
    kind: Kind
    seat: int | None
    player: str | None
    """None where the server acted: for a bot, for the clock, or to start the game."""
    at: float
    data: Mapping[str, Any]
