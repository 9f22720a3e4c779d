"""Resigning, leaving, coming back, and moving a seat to another device."""

import hmac
import math

from homestretch.server import players
from homestretch.server.actions import Change, Kind
from homestretch.server.limits import NAME_LENGTH, clean
from homestretch.server.refusals import Forbidden, Invalid, Untimely
from homestretch.server.seats import with_seat
from homestretch.server.table import Status
from homestretch.server.umpire.case import Case

PATIENCE = 300
"""Seconds that a player may keep the others waiting at a table with no clock."""


def resign(case: Case) -> Change:
    return Change(Kind.RESIGN, _still_racing(case, case.own_seat()))


def leave(case: Case) -> Change:
    seat = _not_away(case, _still_racing(case, case.own_seat()))
    if len(case.table.seats) <= 2:
        raise Untimely("two-players", "In a game of two, resign or come back later.")
    table = case.table
    racing = set(range(len(table.seats))) - {seat, *table.game.finishers(case.line().state)}
    if all(table.bot_for(other) for other in racing):
        raise Untimely("last-person", "Only bots would be left. The game will wait for you.")
    return Change(Kind.LEAVE, seat)


def come_back(case: Case) -> Change:
    seat = _still_racing(case, case.own_seat())
    if seat not in case.table.away:
        raise Untimely("not-away", "You are playing that seat already.")
    return Change(Kind.RETURN, seat)


def hand_to_bot(case: Case) -> Change:
    table = case.table
    seat = _not_away(case, _still_racing(case, case.seat()))
    if table.seats[seat].owner == case.player:
        raise Untimely("not-absent", "That seat is your own.")
    if case.player != table.maker or table.seats[seat].owner in case.connected:
        _kept_waiting(case, seat)
    return Change(Kind.REPLACE, seat)


def _kept_waiting(case: Case, seat: int) -> None:
    """Where no clock runs, even an open tab or the maker themself must not hold everyone up."""
    table = case.table
    maker_can_help = table.maker in case.connected and table.seats[seat].owner != table.maker
    if case.player != table.maker:
        case.own_seats()
        if maker_can_help and not set(table.seats_of(table.maker)) & table.gone:
            case.only_the_maker()
    if table.turn != seat or table.setup.clock:
        case.only_the_maker()
        _absent(case, seat)
    # Only time spent waiting at the table counts, so a game over days is not cut short.
    since = max(table.shown_at, case.connected.get(case.player, case.now))
    if (wait := PATIENCE - (case.now - since if case.now > since else 0)) > 0:
        raise Untimely(
            "too-soon", "Give them {seconds} more seconds to come back.", seconds=math.ceil(wait)
        )


def link(case: Case) -> Change:
    """Make a one-time key to one's own seat; or, as the maker, to an absent player's or a bot's."""
    case.only_when(Status.WAITING, Status.PLAYING)
    table, seat = case.table, case.seat()
    if table.seats[seat].owner != case.player:
        case.only_the_maker()
        _absent(case, seat)
    if table.seats[seat].is_open or seat in table.resigned:
        raise Untimely("no-link", "That seat is open or has resigned, so it needs no link.")
    seats = with_seat(table.seats, seat, key=players.hashed(_key(case)))
    return Change(Kind.LINK, seat, {"own": table.seats[seat].owner == case.player}, seats)


def claim(case: Case) -> Change:
    case.only_when(Status.WAITING, Status.PLAYING)
    table, key = case.table, players.hashed(_key(case))
    for seat, held in enumerate(table.seats):
        if held.key and hmac.compare_digest(held.key, key):
            if seat in table.lent:
                _absent(case, seat)
            name = clean(case.request.name or "", NAME_LENGTH) or held.name
            seats = with_seat(table.seats, seat, owner=case.player, name=name, bot=None, key=None)
            # A maker who moves their last seat takes the table with them.
            moved = held.owner == table.maker and table.seats_of(table.maker) == [seat]
            return Change(Kind.CLAIM, seat, seats=seats, maker=case.player if moved else None)
    raise Forbidden("bad-link", "That link has been used or replaced. Ask for a new one.")


def _key(case: Case) -> str:
    key = case.given("key", case.request.key)
    if not players.is_token(key):
        raise Invalid("bad-key", "A key is 32 to 128 letters, digits, - and _.")
    return key


def _still_racing(case: Case, seat: int) -> int:
    state = case.line().state
    if seat in case.table.resigned:
        raise Untimely("resigned", "That seat has resigned.")
    if seat in case.table.game.finishers(state):
        raise Untimely("finished", "That seat has finished.")
    return seat


def _not_away(case: Case, seat: int) -> int:
    if case.table.bot_for(seat):
        raise Untimely("bot-is-playing", "A bot is playing that seat already.")
    return seat


def _absent(case: Case, seat: int) -> None:
    if case.table.seats[seat].owner in case.connected:
        raise Untimely("not-absent", "That player is at the table.")
