"""Ruling on a command: events and the table after them, or a refusal."""

import math
import secrets
from copy import copy

from homestretch.core.errors import IllegalMove, Invalid, Refusal, Untimely
from homestretch.table import making, permissions, seat_rulings
from homestretch.table.automatic import start_if_ready
from homestretch.table.permissions import offers
from homestretch.table.rulings import (
    Change,
    Command,
    Ruling,
    carry_out,
    check_seen,
    required,
    roll_or_move,
)
from homestretch.table.seating import changed
from homestretch.table.state import NOBODY, Kind, Presence, Status, Table

_ABOUT_THE_POSITION = (Kind.ROLL, Kind.MOVE, Kind.HINT, Kind.UNDO, Kind.DRAW)


def handle(
    table: Table,
    command: Command,
    now: float,
    presence: Presence = NOBODY,
    entropy: making.Entropy = secrets.token_bytes,
) -> Change:
    """Raises a `Refusal`, or for a move the rules' own `IllegalMove` or `NotationError`."""
    kind = command.kind
    if kind is Kind.REMATCH and table.rematch and command.player in table.people:
        # Whoever asks second gets the same rematch.
        return Change(table)
    if kind is Kind.SIT:
        command = seat_rulings.with_free_seat(table, command)
    seat = check(table, command, now, presence)
    if kind is Kind.REMATCH:
        again = making.rematch(table, now, entropy, command.player)
        own = next(iter(table.seats_of(command.player)), None)
        change = carry_out(table, Ruling(kind, own, {"table": again.id}), now, command)
        return change._replace(rematch=start_if_ready(again, now))
    if kind is Kind.REMOVE:
        return seat_rulings.remove(table, command, seat, now)
    if kind is Kind.RENAME:
        ruling = seat_rulings.rename(table, command, seat)
        return (
            Change(table) if ruling.seats == table.seats else carry_out(table, ruling, now, command)
        )
    try:
        change = carry_out(table, _rule(table, command, seat, presence), now, command)
    except IllegalMove as error:
        raise IllegalMove(error.remark, [each.colour for each in table.seats]) from None
    if table.status is not Status.WAITING:
        return change
    # Whoever acts has not gone, whatever became of their page.
    gone = {player: at for player, at in presence.gone.items() if player != command.player}
    started = start_if_ready(change.table, now, presence._replace(gone=gone))
    return Change(started.table, [*change.events, *started.events])


def check(table: Table, command: Command, now: float, presence: Presence = NOBODY) -> int:
    """Raise unless the sender may ask for this now. Returns the seat that it names."""
    kind, seat = command.kind, 0
    permissions.check_welcome(table, command.player)
    if kind is Kind.OFFER:
        raise Invalid("bad-action", "That is not something to ask for.")
    if kind in permissions.FOR_A_SEAT:
        seat = required("seat", command.seat)
        if not 0 <= seat < len(table.seats):
            raise Invalid("no-such-seat", "The seats are 0 to {last}.", last=len(table.seats) - 1)
    if kind in _ABOUT_THE_POSITION and table.seats_of(command.player):
        check_seen(table, command, table.line_index)
    elif kind in (Kind.AGREE, Kind.DECLINE) and table.offer:
        check_seen(table, command, table.offer.index + 1)
    obstacle = permissions.obstacle(table, command.player, kind, seat, presence)
    if isinstance(obstacle, Refusal):
        raise copy(obstacle)
    if obstacle and obstacle > now:
        seconds = math.ceil(obstacle - now)
        raise Untimely(
            "too-soon", "Give them {seconds} more seconds to come back.", seconds=seconds
        )
    return seat


def _rule(table: Table, command: Command, seat: int, presence: Presence) -> Ruling:
    kind, player = command.kind, command.player
    match kind:
        case Kind.ROLL | Kind.MOVE:
            return _play(table, command)
        case Kind.HINT:
            return Ruling(kind, table.turn, {"best": command.move} if command.move else {})
        case Kind.SIT | Kind.STAND | Kind.SEED | Kind.START:
            return seat_rulings.before_the_game(table, command, seat)
        case Kind.LINK:
            seats = changed(table.seats, seat, key=seat_rulings.key_hash(command))
            return Ruling(kind, seat, {"own": table.seats[seat].owner == player}, seats)
        case Kind.CLAIM:
            return seat_rulings.claim(table, command, presence)
        case Kind.RETURN if player in table.seats[seat].earlier:
            return seat_rulings.take_back(table, player, seat)
        case Kind.REPLACE if table.setup.is_strict:
            return Ruling(Kind.RESIGN, seat, {"how": "forfeit"})
        case Kind.UNDO | Kind.DRAW | Kind.ABANDON | Kind.AGREE | Kind.DECLINE:
            return _vote(table, command)
    return Ruling(kind, seat)


def _play(table: Table, command: Command) -> Ruling:
    move, notes = None, {}
    if command.kind is Kind.MOVE:
        move = str(table.game.read_move(table.state, required("move", command.move)))
        if table.offer:
            # Playing on says no, but only from someone who saw the offer and had a choice.
            has_seen = (command.index or 0) > table.offer.index
            says_no = has_seen and table.turn not in table.offer.agreed
            is_choice = len(table.state.legal_moves()) > 1
            notes["ends_offer"] = table.offer.kind is Kind.UNDO or (says_no and is_choice)
    ruling = roll_or_move(table, move, notes)
    if table.turn in table.lent and table.seats[table.turn].key:
        # A player who plays has not lost their seat, so the maker's link to it lapses.
        return ruling._replace(seats=changed(table.seats, table.turn, key=None))
    return ruling


def _vote(table: Table, command: Command) -> Ruling:
    """Undoing, a draw and ending the game take the consent of all who are still playing."""
    kind, offer, seats = command.kind, table.offer, offers.voting_seats(table, command.player)
    if table.status is Status.WAITING or not seats:
        return Ruling(kind)
    awaited = set(table.voters) - set(seats)
    if kind is Kind.DECLINE and offer:
        return Ruling(kind, seats[0], {"own": offer.seat in seats})
    if kind is Kind.AGREE and offer:
        if awaited <= offer.agreed:
            return Ruling(offer.kind, offer.seat, offer.data)
        return Ruling(kind, seats[0], {"seats": seats})
    seat, data = seats[0], {}
    if kind is Kind.UNDO and (line := offers.last_choice(table, command.player)):
        seat, data = line.seat, {"length": line.length - 1}
    if awaited:
        return Ruling(Kind.OFFER, seat, {"kind": kind.value, "of": data, "seats": seats})
    return Ruling(kind, seat, data)
