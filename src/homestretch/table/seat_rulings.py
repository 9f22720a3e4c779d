"""Ruling on commands that take, give up, rename or hand over a seat."""

import hmac
import re
from collections.abc import Mapping
from copy import copy
from dataclasses import replace

from homestretch.core.errors import Forbidden, Invalid, Untimely
from homestretch.table import faces, making, seating
from homestretch.table.permissions.common import FINISHED
from homestretch.table.permissions.seats import AT_THE_TABLE
from homestretch.table.rulings import (
    Change,
    Command,
    Ruling,
    carry_out,
    check_seen,
    required,
    start_game,
)
from homestretch.table.seating import changed
from homestretch.table.state import STAND_IN, Kind, Presence, Seat, Table
from homestretch.table.tokens import hashed, is_token


def with_free_seat(table: Table, command: Command) -> Command:
    """Whoever names no seat, or was beaten to theirs, gets the next open one on the same side."""
    seats, seat = table.seats, command.seat
    free = [number for number, each in enumerate(seats) if each.is_open]
    if seat is None:
        return replace(command, seat=free[0] if free else 0)
    if command.index in (None, table.index) or not 0 <= seat < len(seats):
        return command
    others = [each for each in seats if each.owner not in (None, command.player)]
    teams = table.state.teams
    if seats[seat] in others:
        alone = len(set(teams)) == len(teams)
        seat = next((each for each in free if alone or teams[each] == teams[seat]), seat)
    is_taken = any(each.colour == command.colour for each in others)
    return replace(command, seat=seat, colour=None if is_taken else command.colour)


def before_the_game(table: Table, command: Command, seat: int) -> Ruling:
    kind, seats = command.kind, table.seats
    if kind is Kind.START:
        # Bots take the open seats and those of the invited. Anyone else who is late adds no seed.
        free = set(table.invited) - set(table.seats_of(command.player))
        new = [number for number, each in enumerate(seats) if each.is_open or number in free]
        filled = tuple(Seat(s.colour, bot=STAND_IN) if n in new else s for n, s in enumerate(seats))
        return start_game(table, newcomers=new)._replace(seats=seating.completed(filled, new))
    if kind is Kind.STAND:
        return Ruling(
            kind, seat, seats=changed(seats, seat, owner=None, face="", name="", key=None)
        )
    seed = required("seed", command.seed)
    if not re.fullmatch(r"[0-9a-f]{32,64}", seed):
        raise Invalid("bad-seed", "A seed is 32 to 64 hexadecimal digits, in lower case.")
    if kind is Kind.SEED:
        return Ruling(kind, table.seats_of(command.player)[0], {"seed": seed})
    old = seats[seat].colour
    colour = making.check_colour(command.colour or old)
    for other, theirs in enumerate(seats):
        if theirs.colour == colour and theirs.owner not in (None, command.player):
            raise Untimely("colour-taken", "Someone else has that colour.")
        if theirs.colour == colour:
            seats = changed(seats, other, colour=old)
    # An open seat may have been given a name for whoever is expected.
    held = seats[seat]
    name = seating.name_for(seats, seat, command.name, held.name if held.is_open else "")
    earlier = {} if held.is_open else held.earlier
    seats = changed(seats, seat, owner=command.player, name=name, colour=colour, earlier=earlier)
    seats = seating.with_own_wins(seating.with_face(seats, seat, command.face or held.face), seat)
    return Ruling(kind, seat, {"seed": seed, "newcomers": [seat] * held.is_open}, seats)


def remove(table: Table, command: Command, seat: int, now: float) -> Change:
    """Every seat of theirs opens. The log says only that, as it must name nobody else."""
    # The seat may have changed hands since the maker saw who had it.
    if command.index is not None:
        check_seen(table, command, table.held_since.get(seat, -1) + 1)
    other = table.seats[seat].holder
    seats = table.seats
    for number, held in enumerate(seats):
        opened = {"owner": None, "face": "", "name": "", "key": None} if held.owner == other else {}
        earlier = {who: name for who, name in held.earlier.items() if who != other}
        seats = changed(seats, number, earlier=earlier, **opened)
    without = replace(table, removed=table.removed | {other})
    return carry_out(without, Ruling(Kind.STAND, seat, {"how": "removed"}, seats), now, command)


def rename(table: Table, command: Command, seat: int) -> Ruling:
    """The log says what changed, but not to what, so that a name can be erased."""
    seats, held = table.seats, table.seats[seat]
    if command.face and command.face != faces.shown(held):
        seats = seating.with_face(seats, seat, command.face)
    if command.name not in (held.name, held.title):
        name = seating.name_for(seats, seat, command.name, "", is_new=False)
        seats = changed(seats, seat, name=name or held.name)
    how = "face" if seats[seat].name == held.name else "name"
    return Ruling(Kind.RENAME, seat, {"how": how}, seats)


def claim(table: Table, command: Command, presence: Presence) -> Ruling:
    key, player = key_hash(command), command.player
    for seat, held in enumerate(table.seats):
        if not (held.key and hmac.compare_digest(held.key, key)):
            continue
        earlier = dict(held.earlier)
        if seat in table.lent and seat in table.finishers:
            raise copy(FINISHED)
        if seat in table.lent and held.owner:
            if held.owner in presence.here:
                raise copy(AT_THE_TABLE)
            earlier.setdefault(held.owner, held.name)
        earlier.pop(player, None)
        kept = "" if faces.of_bot(held.name, held.bot) else held.name
        name = seating.name_for(table.seats, seat, command.name, kept)
        seats = _handed_over(table.seats, seat, player, name, earlier, command.face)
        # Someone who has lost their cookie comes back by the maker's link, under the same name.
        if held.owner in held.wins and (seat not in table.lent or name == held.name):
            seats = changed(seats, seat, wins={player: held.wins[held.holder], **held.wins})
        # A maker who moves their last seat takes the table with them.
        moved = held.owner == table.maker and table.seats_of(table.maker) == [seat]
        data = {"newcomers": [seat] * (seat in table.lent)}
        return Ruling(Kind.CLAIM, seat, data, seats, player if moved else None)
    raise Forbidden("bad-link", "That link has been used or replaced. Ask for a new one.")


def take_back(table: Table, player: str, seat: int) -> Ruling:
    """Those who had the seat after this player lose their claim to it."""
    holders = list(table.seats[seat].earlier.items())
    place = [holder for holder, _ in holders].index(player)
    name, earlier = holders[place][1], dict(holders[:place])
    seats = _handed_over(table.seats, seat, player, name, earlier, None)
    return Ruling(Kind.RETURN, seat, {"taken_back": True, "newcomers": [seat]}, seats)


def _handed_over(
    seats: tuple[Seat, ...],
    seat: int,
    player: str,
    name: str,
    earlier: Mapping[str, str],
    face: str | None,
) -> tuple[Seat, ...]:
    """A person's face stays on the seat if their name does."""
    held = seats[seat]
    seats = changed(seats, seat, owner=player, name=name, bot=None, key=None, earlier=earlier)
    stays = held.owner and name == held.name
    return seating.with_face(seats, seat, face or (held.face if stays else None))


def key_hash(command: Command) -> str:
    if not is_token(key := required("key", command.key)):
        raise Invalid("bad-key", "A key is 32 to 128 letters, digits, - and _.")
    return hashed(key)
