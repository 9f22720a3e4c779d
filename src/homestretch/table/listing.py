"""A table as a list shows it, which is known without replaying its log."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from homestretch.table.state import Seat


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    game: str
    options: Mapping[str, Any]
    clock: int | None
    listed: bool
    hints: bool | None
    status: str
    awaiting: int | None
    """The seat in turn, if a person's."""
    places: list[int] | None
    winners: list[int] | None
    updated_at: float
    seats: tuple[Seat, ...]
    maker_left_at: float | None

    def awaits(self, player: str) -> bool:
        return self.awaiting is not None and self.seats[self.awaiting].owner == player
