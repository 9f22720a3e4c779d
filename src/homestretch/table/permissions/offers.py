"""Who may offer an undo, a draw or an end to the game, and who may answer."""

from homestretch.core.errors import Forbidden, Refusal, Untimely
from homestretch.table.line import By, Line
from homestretch.table.permissions.common import (
    NOT_SEATED,
    PATIENCE,
    Obstacle,
    if_not_racing,
    settled_at,
)
from homestretch.table.permissions.seats import (
    in_charge,
)
from homestretch.table.state import Kind, Presence, Status, Table

_YOU_RESIGNED = Forbidden("resigned", "You have resigned.")
_NO_VOTE = Forbidden("no-vote", "Only those who are still playing have a say.")
_SHOWS_ROLLS = Untimely("no-undo", "Undoing shows the coming rolls, so it is for one device only.")
_NO_UNDO = Untimely("no-undo", "You have no move to take back.")
_NO_DRAWS = Untimely("no-draw", "This game has no draws.")
_BOTS_PLAY_ON = Untimely("no-draw", "Bots do not agree to draws.")
_OFFER_STANDS = Untimely("offer-stands", "Another offer is waiting for its answer.")
_ASKED = Untimely("asked-already", "You can ask that again after your next move.")
_NO_OFFER = Untimely("no-offer", "Nothing is on offer now.")
_AGREED = Untimely("agreed", "You have agreed already.")


def voting_seats(table: Table, player: str) -> list[int]:
    """The seats that a player speaks for. Alone with bots, one has a say even after finishing."""
    if seats := [seat for seat in table.voters if table.seats[seat].owner == player]:
        return seats
    alone = table.owners == [player]
    return [seat for seat in table.seats_of(player) if alone and seat not in table.resigned]


def _given_up_on(table: Table, seat: int) -> float:
    """One missed turn on a short clock must not be enough to end a game behind someone's back."""
    replaced = max(each.at for each in table.handovers if each.seat == seat)
    return replaced + PATIENCE - (table.setup.clock or 0)


def _has_say(table: Table, player: str, seats: list[int]) -> Obstacle:
    if seats:
        waits = [settled_at(table, seat) or 0 for seat in seats]
        for seat in table.away & table.missed:
            if table.seats[seat].owner != player and not if_not_racing(table, seat):
                waits.append(_given_up_on(table, seat))
        return max(waits) or None
    if not (own := table.seats_of(player)):
        return NOT_SEATED
    return _YOU_RESIGNED if set(own) <= set(table.resigned) else _NO_VOTE


def _proposes(table: Table, player: str, kind: Kind) -> Obstacle:
    seats = voting_seats(table, player)
    if seats and (table.offer or table.spent_offers) and not set(table.voters) <= set(seats):
        if table.offer:
            return _OFFER_STANDS
        if table.spent_offers.count((player, kind)) > 1:
            return _ASKED
    return _has_say(table, player, seats)


def last_choice(table: Table, player: str) -> Line | None:
    """The line up to the player's last move, where that can be taken back."""
    seats = voting_seats(table, player)
    for line in table.line.backwards() if table.line and seats else ():
        if line.by is By.EARLIER:
            break
        if line.by is By.PERSON and line.seat in seats and not line.is_roll:
            return line
    return None


def may_undo(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.game.has_dice and len(table.owners) > 1:
        return _SHOWS_ROLLS
    if isinstance(obstacle := _proposes(table, player, Kind.UNDO), Refusal):
        return obstacle
    return obstacle if last_choice(table, player) else _NO_UNDO


def may_draw(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if not table.game.has_draws:
        return _NO_DRAWS
    unopposed = table.away and set(table.voters) <= set(table.seats_of(player))
    if unopposed or any(each.bot for each in table.seats):
        return _BOTS_PLAY_ON
    return _proposes(table, player, Kind.DRAW)


def may_abandon(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.status is Status.WAITING:
        return in_charge(table, player, seat, presence)
    if player == table.maker and not table.voters and set(table.owners) <= {player}:
        return None
    return _proposes(table, player, Kind.ABANDON)


def may_agree(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.offer is None:
        return _NO_OFFER
    seats = voting_seats(table, player)
    if seats and table.offer.agreed.issuperset(seats):
        return _AGREED
    return _has_say(table, player, seats)


def may_decline(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """Also how an offer is withdrawn."""
    if table.offer is None:
        return _NO_OFFER
    return None if voting_seats(table, player) else _has_say(table, player, [])
