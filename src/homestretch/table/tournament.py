"""What is different at a tournament's table. It is as strict as a rated one, and nobody's own."""

from collections.abc import Sequence
from dataclasses import replace

from homestretch.core.errors import Forbidden, Refusal
from homestretch.table import seating
from homestretch.table.state import TOURNAMENT, Kind, Seat, Table

_PLAYING = (Kind.SEED, Kind.ROLL, Kind.MOVE, Kind.HINT, Kind.RESIGN)
_AGREEING = (Kind.AGREE, Kind.DECLINE)
_NOT_HERE = Forbidden("tournament", "That cannot be done at a tournament's table.")


def seated(table: Table, tournament: str, entrants: Sequence[Seat]) -> Table:
    """A new table with its seats held for these. It keeps its own colours."""
    seats = tuple(
        replace(entrant, colour=seat.colour)
        for seat, entrant in zip(table.seats, entrants, strict=True)
    )
    setup = replace(table.setup, tournament=tournament, origin=TOURNAMENT)
    return Table(setup, table.maker, seating.completed(seats, range(len(seats))))


def refusal(table: Table, kind: Kind) -> Refusal | None:
    """Asked before the usual permission."""
    if kind is Kind.REPLACE:
        return _NOT_HERE if table.setup.clock else None
    if kind is Kind.DRAW:
        return _NOT_HERE if table.finishers else None
    return None if kind in _PLAYING + _AGREEING else _NOT_HERE


def tags(table: Table) -> dict[str, str]:
    """For its record."""
    return {"Absent": " ".join(map(str, table.absent))} if table.absent else {}
