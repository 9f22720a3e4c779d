"""What may be said at a table, and from which seat."""

from homestretch.core.errors import Invalid
from homestretch.core.text import clean
from homestretch.table.state import Table

MESSAGE_LENGTH = 300


def checked(text: str) -> str:
    if not (text := clean(text, MESSAGE_LENGTH)):
        raise Invalid("empty-message", "There is nothing in that message.")
    return text


def speaking_seat(table: Table, player: str) -> int | None:
    """Of several seats, the one in turn. None for a spectator."""
    seats = table.seats_of(player)
    return table.turn if table.turn in seats else next(iter(seats), None)
