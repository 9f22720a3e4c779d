"""What people say at a table. It lives outside the log, so that it can be erased."""

from dataclasses import dataclass

KEPT = 200
"""A table keeps only its latest messages."""


@dataclass(frozen=True, slots=True)
class Message:
    number: int
    id: str
    player: str
    seat: int | None
    """None for a spectator."""
    name: str
    text: str
    at: float
