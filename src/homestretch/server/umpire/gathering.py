"""Before a game: taking seats, adding seeds, and starting."""

import re
from dataclasses import replace

from homestretch.core.dice import Dice
from homestretch.server.actions import Change, Kind
from homestretch.server.limits import NAME_LENGTH, clean
from homestretch.server.making import check_colour
from homestretch.server.refusals import Invalid, Untimely
from homestretch.server.seats import Seat, with_seat
from homestretch.server.table import STAND_IN, Status, Table
from homestretch.server.umpire.case import Case


def sit(case: Case) -> Change:
    """Take an open seat, or change the name or colour of one's own."""
    case.only_when(Status.WAITING)
    seat, seats = case.seat(), case.table.seats
    if not seats[seat].is_open and seats[seat].owner != case.player:
        raise Untimely("seat-taken", "Someone else has that seat.")
    old = seats[seat].colour
    colour = check_colour(case.request.colour or old)
    for other, theirs in enumerate(seats):
        if theirs.colour == colour and theirs.owner not in (None, case.player):
            raise Untimely("colour-taken", "Someone else has that colour.")
        if theirs.colour == colour:
            seats = with_seat(seats, other, colour=old)
    name = clean(case.request.name or "", NAME_LENGTH)
    seats = with_seat(seats, seat, owner=case.player, name=name, colour=colour)
    return Change(Kind.SIT, seat, {"seed": _seed(case)}, seats)


def stand(case: Case) -> Change:
    case.only_when(Status.WAITING)
    seat = case.own_seat()
    return Change(
        Kind.STAND, seat, seats=with_seat(case.table.seats, seat, owner=None, name="", key=None)
    )


def seed(case: Case) -> Change:
    case.only_when(Status.WAITING)
    seat = case.own_seats()[0]
    if case.player in case.table.seeds:
        raise Untimely("seed-given", "You have added your seed already.")
    return Change(Kind.SEED, seat, {"seed": _seed(case)})


def start(case: Case) -> Change:
    """Start now. Bots take the open seats, and a player who has not come yet adds no seed."""
    table = case.table
    case.only_when(Status.WAITING)
    case.only_the_maker()
    seats = tuple(Seat(seat.colour, bot=STAND_IN) if seat.is_open else seat for seat in table.seats)
    return replace(_start(table), seats=seats)


def start_if_ready(table: Table) -> Change | None:
    """A game starts by itself once every seat is taken and every player has added a seed."""
    ready = all(seat.bot or seat.owner in table.seeds for seat in table.seats)
    return _start(table) if ready and table.status is Status.WAITING else None


def rematch(case: Case) -> Change:
    """The host adds the new table's id."""
    case.only_when(Status.OVER)
    seats = case.table.seats_of(case.player)
    if not seats:
        case.only_the_maker()
    if case.table.rematch:
        raise Untimely("rematch-made", "There is a rematch already.")
    return Change(Kind.REMATCH, seats[0] if seats else None)


def _seed(case: Case) -> str:
    given = case.given("seed", case.request.seed)
    if not re.fullmatch(r"[0-9a-f]{32,64}", given):
        raise Invalid("bad-seed", "A seed is 32 to 64 hexadecimal digits, in lower case.")
    return given


def _start(table: Table) -> Change:
    seeds = [table.seeds[owner] for owner in table.owners if owner in table.seeds]
    dice = Dice(table.setup.secret, table.id, tuple(seeds))
    shuffles = {
        name: dice.shuffle(name, items)
        for name, items in table.game.shuffled.items()
        if name not in table.setup.options
    }
    return Change(
        Kind.START, data={"seeds": seeds, "shuffles": shuffles, "turn_limit": table.game.turn_limit}
    )
