"""What is different at a rated table: each seat is one player's own, from start to finish."""

from collections.abc import Sequence

from homestretch.core.errors import Forbidden, Invalid, Refusal, Untimely
from homestretch.table.state import Kind, Seat, Setup, Status, Table

TIMEOUTS = 3
"""Whoever runs out of time in this many turns of a game takes last place."""
PATIENCE = 24 * 3600
"""Seconds for a move where no clock runs. Any less, and a game could be claimed overnight."""

_ONE_SEAT = Forbidden("rated", "At a rated table, each player needs a device of their own.")
_SETTLED = Untimely("rated", "Someone has their place already, so this rated game is played out.")
_NEVER = {
    Kind.START: Forbidden("rated", "A rated game starts by itself, once all its players are here."),
    Kind.UNDO: Forbidden("rated", "No move is taken back at a rated table."),
    Kind.LEAVE: Forbidden("rated", "To leave a rated game, resign."),
    Kind.LINK: Forbidden("rated", "A rated seat stays yours. Sign in to play on another device."),
}
_BY_THE_CLOCK = Forbidden("rated", "At a rated table, the clock deals with whoever is late.")


def check(setup: Setup, seats: Sequence[Seat]) -> None:
    """Raise unless a new table can be rated."""
    if setup.hints or setup.earlier_moves is not None:
        raise Invalid("bad-rated", "A rated game has no hints, and does not go on from a record.")
    if any(seat.bot for seat in seats):
        raise Invalid("bad-rated", "The built-in bots do not play rated games.")
    if sum(not seat.is_open for seat in seats) > 1:
        raise Invalid("bad-rated", "At a rated table, each player needs a device of their own.")


def refusal(table: Table, player: str, kind: Kind, seat: int) -> Refusal | None:
    """Asked before the usual permission."""
    match kind:
        case Kind.SIT if table.seats_of(player) not in ([], [seat]):
            return _ONE_SEAT
        case Kind.REPLACE if table.setup.clock:
            return _BY_THE_CLOCK
        # Those who play on must not vote away someone's win, or spare someone their last place.
        case Kind.ABANDON if table.status is Status.PLAYING and (table.resigned or table.finishers):
            return _SETTLED
        case Kind.DRAW if table.finishers:
            return _SETTLED
    return _NEVER.get(kind)


def timeout(table: Table) -> dict[str, str]:
    """For the event in which the clock plays. The log says so, and holds if `TIMEOUTS` changes."""
    if not table.setup.is_strict or table.is_timing_out:
        return {}
    left = TIMEOUTS - 1 - table.timeouts.count(table.turn)
    return {} if left > 1 else {"how": "warning" if left == 1 else "forfeit"}


def tags(table: Table) -> dict[str, str]:
    """For its record."""
    found = {"Rated": "yes"} if table.is_rated else {}
    return found | ({"Forfeited": " ".join(map(str, table.forfeited))} if table.forfeited else {})
