"""What the permissions of several kinds of command share."""

from homestretch.core.errors import Forbidden, Refusal, Untimely
from homestretch.table.state import Table

Obstacle = Refusal | float | None

PATIENCE = 300
"""Seconds that a player may keep the others waiting where no clock runs."""
OVER_DAYS = 3600
"""From this many seconds on the clock, nobody is expected to stay at the table."""
NOT_SEATED = Forbidden("not-seated", "You have no seat at this table.")
_RESIGNED = Untimely("resigned", "That seat has resigned.")
FINISHED = Untimely("finished", "That seat has finished.")


def is_over_days(table: Table) -> bool:
    return (table.setup.clock or 0) >= OVER_DAYS


def patience_at(table: Table) -> int:
    return max(PATIENCE, table.setup.clock or 0)


def if_not_racing(table: Table, seat: int) -> Obstacle:
    """The refusal for a seat that has resigned or finished."""
    if seat in table.resigned:
        return _RESIGNED
    return FINISHED if seat in table.finishers else None


def settled_at(table: Table, seat: int) -> float | None:
    """When a seat that was taken from someone may resign or vote. They may yet want it back."""
    if not table.seats[seat].earlier:
        return None
    given = (each.at for each in table.handovers if each.seat == seat and each.how == "given")
    return max(given, default=0) + patience_at(table)
