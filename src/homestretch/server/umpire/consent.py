"""What takes everyone's agreement: undoing, a draw, and giving the game up."""

from collections.abc import Mapping
from typing import Any

from homestretch.server.actions import Change, Kind
from homestretch.server.refusals import Forbidden, Untimely
from homestretch.server.table import Offer, Status, Table
from homestretch.server.umpire.case import Case


def undo(case: Case) -> Change:
    """Go back to just before the asker's last move."""
    table, seats = case.table, _say(case)
    case.has_seen(table.line_index)
    line = case.line()
    if table.game.has_dice and len(table.owners) > 1:
        raise Untimely("no-undo", "Undoing shows the coming rolls, so it is for one device only.")
    for before, _, chosen in line.backwards():
        if chosen and before.state.turn in seats:
            return _propose(case, Kind.UNDO, {"length": before.length}, before.state.turn)
    raise Untimely("no-undo", "You have no move to take back.")


def agreed_draw(case: Case) -> Change:
    table, seats = case.table, _say(case)
    case.has_seen(table.line_index)
    case.line()
    if not table.game.has_draws:
        raise Untimely("no-draw", "This game has no draws.")
    if any(seat.bot for seat in table.seats):
        raise Untimely("no-draw", "Bots do not agree to draws.")
    return _propose(case, Kind.DRAW, {}, seats[0])


def abandon(case: Case) -> Change:
    """Close the table for good, with no result."""
    case.only_when(Status.WAITING, Status.PLAYING)
    if case.table.status is Status.WAITING or not _voters(case.table):
        case.only_the_maker()
        return Change(Kind.ABANDON)
    return _propose(case, Kind.ABANDON, {}, _say(case)[0])


def agree(case: Case) -> Change:
    offer, seats = _offer(case), _say(case)
    if offer.agreed.issuperset(seats):
        raise Untimely("agreed", "You have agreed already.")
    if _voters(case.table) <= offer.agreed | set(seats):
        return Change(offer.kind, offer.seat, offer.data)
    return Change(Kind.AGREE, seats[0], {"seats": seats})


def decline(case: Case) -> Change:
    """Also how an offer is withdrawn."""
    offer, seats = _offer(case), _say(case)
    return Change(Kind.DECLINE, seats[0], {"own": offer.seat in seats})


def _voters(table: Table) -> set[int]:
    return {n for n, seat in enumerate(table.seats) if seat.owner and n not in table.gone}


def _say(case: Case) -> list[int]:
    """The seats that a player speaks for."""
    if not (seats := [seat for seat in case.own_seats() if seat not in case.table.resigned]):
        raise Forbidden("resigned", "You have resigned.")
    return seats


def _offer(case: Case) -> Offer:
    case.line()
    if case.table.offer is None:
        raise Untimely("no-offer", "Nothing is on offer now.")
    case.has_seen(case.table.offer.index + 1)
    return case.table.offer


def _propose(case: Case, kind: Kind, data: Mapping[str, Any], seat: int) -> Change:
    seats = _say(case)
    if _voters(case.table) <= set(seats):
        return Change(kind, seat, data)
    if case.table.offer:
        raise Untimely("offer-stands", "Another offer is waiting for its answer.")
    return Change(Kind.OFFER, seat, {"kind": kind.value, "of": data, "seats": seats})
