"""A table as a list shows it, which is known without replaying its log."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from homestretch.table.state import INVITATION, Seat, Status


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
    created_at: float = 0.0
    origin: str | None = None
    asked: list[int] | None = None
    """The seats that have yet to answer an offer, a rematch or an invitation."""
    rated: bool = False
    tournament: str | None = None
    earlier_moves: list[str] | None = None

    # The rest is about the player whose list it is.
    unread: bool = False
    inviter: str | None = None
    met_others: bool = False
    """Whether it is over, and both they and someone else came to play."""
    result: str | None = None
    place: int | None = None

    @property
    def continued_after(self) -> int | None:
        return None if self.earlier_moves is None else len(self.earlier_moves)

    def waits(self, player: str) -> list[str]:
        """Of invitation, rematch, tournament, offer, turn and chat, what waits for the player."""
        question = (self.origin or "") if self.status == Status.WAITING else "offer"
        is_asked = any(self.seats[seat].owner == player for seat in self.asked or ())
        # An invitation lapses when its sender is erased, or turns out to be the same player.
        is_asked &= question != INVITATION or self.inviter not in (None, player)
        found = {question: is_asked, "turn": self.awaits(player), "chat": self.unread}
        return [what for what, is_waiting in found.items() if is_waiting]

    def awaits(self, player: str) -> bool:
        return self.awaiting is not None and self.seats[self.awaiting].owner == player
