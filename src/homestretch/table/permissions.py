"""Who may do what at a table, and when. docs/playing.md gives players these rules.

Each function says what stands in the way of one kind of command: nothing, a refusal, or only
time, as the moment from which it is allowed. Rulings and views both ask them.
"""

from collections.abc import Callable, Iterator
from copy import copy

from homestretch.core.errors import Forbidden, Refusal, Untimely
from homestretch.table import rated, residents, tournament
from homestretch.table.line import By, Line
from homestretch.table.state import Kind, Presence, Status, Table

Obstacle = Refusal | float | None
Permission = Callable[[Table, str, int, Presence], Obstacle]

PATIENCE = 300
"""Seconds that a player may keep the others waiting where no clock runs."""
OVER_DAYS = 3600
"""From this many seconds on the clock, nobody is expected to stay at the table."""

RENAMINGS = 10
"""How often in one game the holder of a seat may change their name or face."""

_WRONG_STATUS = {
    Status.WAITING: Untimely("not-started", "The game has not started yet."),
    Status.PLAYING: Untimely("under-way", "The game is already under way."),
    Status.OVER: Untimely("game-over", "The game is over."),
}
_NOT_SEATED = Forbidden("not-seated", "You have no seat at this table.")
_NOT_YOUR_SEAT = Forbidden("not-your-seat", "That seat is not yours.")
_NOT_THE_MAKER = Forbidden("not-the-maker", "Only whoever made this table can do that.")
_NOT_YOUR_TURN = Forbidden("not-your-turn", "It is not your turn.")
_BOT_FOR_YOU = Forbidden("bot-is-playing", "A bot is playing for you.")
_NO_HINTS = Forbidden("no-hints", "This table is played without hints.")
_YOU_RESIGNED = Forbidden("resigned", "You have resigned.")
_NO_VOTE = Forbidden("no-vote", "Only those who are still playing have a say.")
_SEAT_TAKEN = Untimely("seat-taken", "Someone else has that seat.")
_SEED_GIVEN = Untimely("seed-given", "You have added your seed already.")
_RENAMED = Untimely("renamed", "That seat keeps its name and face for the rest of this game.")
_REMATCH_MADE = Untimely("rematch-made", "There is a rematch already.")
_MUST_MOVE = Untimely("must-move", "It is time to move, not to roll.")
_ROLL_FIRST = Untimely("roll-first", "Roll the die first.")
_RESIGNED = Untimely("resigned", "That seat has resigned.")
FINISHED = Untimely("finished", "That seat has finished.")
_BOT_ALREADY = Untimely("bot-is-playing", "A bot is playing that seat already.")
_TWO_PLAYERS = Untimely("two-players", "In a game of two, resign or come back later.")
_LAST_PERSON = Untimely("last-person", "Only bots would be left. The game will wait for you.")
_NOT_AWAY = Untimely("not-away", "You are playing that seat already.")
_YOUR_OWN = Untimely("not-absent", "That seat is your own.")
_NOT_LATE = Untimely("not-absent", "That player is not late with a move.")
AT_THE_TABLE = Untimely("not-absent", "That player is at the table.")
_NO_LINK = Untimely("no-link", "That seat is open or has resigned, so it needs no link.")
_SHOWS_ROLLS = Untimely("no-undo", "Undoing shows the coming rolls, so it is for one device only.")
_NO_UNDO = Untimely("no-undo", "You have no move to take back.")
_NO_DRAWS = Untimely("no-draw", "This game has no draws.")
_BOTS_PLAY_ON = Untimely("no-draw", "Bots do not agree to draws.")
_OFFER_STANDS = Untimely("offer-stands", "Another offer is waiting for its answer.")
_ASKED = Untimely("asked-already", "You can ask that again after your next move.")
_NO_OFFER = Untimely("no-offer", "Nothing is on offer now.")
REMOVED = Forbidden("removed", "Whoever made this table has removed you from it.")
_NOBODY_ELSE = Untimely("nobody-there", "No other person has that seat.")
_AGREED = Untimely("agreed", "You have agreed already.")


def is_over_days(table: Table) -> bool:
    return (table.setup.clock or 0) >= OVER_DAYS


def _patience(table: Table) -> int:
    return max(PATIENCE, table.setup.clock or 0)


def _absent_until(table: Table, player: str, presence: Presence) -> float:
    """When someone who is not in the waiting room has been gone for too long."""
    since = presence.gone.get(player, max(table.shown_at, table.setup.created_at))
    return since + _patience(table)


def _in_charge(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """The maker; or in a waiting room that the maker has left, anyone with a seat."""
    if player == table.maker:
        return None
    if table.maker in presence.here or not table.seats_of(player):
        return _NOT_THE_MAKER
    return _absent_until(table, table.maker, presence)


def _sit(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    return None if table.seats[seat].is_open or table.seats[seat].owner == player else _SEAT_TAKEN


def _stand(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """Give up one's own seat, or free that of someone who has gone."""
    if (owner := table.seats[seat].owner) == player:
        return None
    since = _in_charge(table, player, seat, presence)
    if owner is None or owner in presence.here or isinstance(since, Refusal):
        return _NOT_YOUR_SEAT
    return max(since or 0, _absent_until(table, owner, presence)) if is_over_days(table) else since


def _remove(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if player != table.maker:
        return _NOT_THE_MAKER
    return _NOBODY_ELSE if table.seats[seat].owner in (None, player) else None


def _seed(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if not table.seats_of(player):
        return _NOT_SEATED
    return _SEED_GIVEN if player in table.seeds else None


def _rename(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.seats[seat].owner != player:
        return _NOT_YOUR_SEAT
    return _RENAMED if table.renamed.count(seat) >= RENAMINGS else None


def _rematch(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if player != table.maker and not table.seats_of(player):
        return _NOT_THE_MAKER
    return _REMATCH_MADE if table.rematch else None


def _in_turn(table: Table, player: str) -> Obstacle:
    if table.turn is None or table.seats[table.turn].owner != player:
        return _NOT_YOUR_TURN if table.seats_of(player) else _NOT_SEATED
    return _BOT_FOR_YOU if table.bot_in_turn else None


def _roll(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    return _in_turn(table, player) or (None if table.state.is_chance else _MUST_MOVE)


def _move(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    return _in_turn(table, player) or (_ROLL_FIRST if table.state.is_chance else None)


def _hint(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if not table.allows_hints:
        return _in_turn(table, player) or _NO_HINTS
    return _move(table, player, seat, presence)


def _racing(table: Table, seat: int) -> Obstacle:
    if seat in table.resigned:
        return _RESIGNED
    return FINISHED if seat in table.finishers else None


def _settled(table: Table, seat: int) -> float | None:
    """A seat that was taken from someone gives nothing up while they may yet come back for it."""
    if not table.seats[seat].earlier:
        return None
    given = (each.at for each in table.handovers if each.seat == seat and each.how == "given")
    return max(given, default=0) + _patience(table)


def _resign(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.seats[seat].owner != player:
        return _NOT_YOUR_SEAT
    return _racing(table, seat) or _settled(table, seat)


def _leave(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.seats[seat].owner != player:
        return _NOT_YOUR_SEAT
    if seat in table.away or len(table.seats) <= 2:
        return _racing(table, seat) or (_BOT_ALREADY if seat in table.away else _TWO_PLAYERS)
    return _LAST_PERSON if table.voters == (seat,) else _resign(table, player, seat, presence)


def _return(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """Take one's seat back, from a bot or from whoever the maker gave it to."""
    if player in table.seats[seat].earlier:
        return None
    if table.seats[seat].owner != player:
        return _NOT_YOUR_SEAT
    return _racing(table, seat) or (None if seat in table.away else _NOT_AWAY)


def _replace(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """Hand the seat of someone who is late to a bot. At a rated table, that is for good."""
    if table.seats[seat].owner == player:
        return _YOUR_OWN
    if table.bot_for(seat) or seat in table.finishers:
        return _racing(table, seat) or _BOT_ALREADY
    if player != table.maker and not table.seats_of(player):
        return _NOT_SEATED
    if table.setup.clock and seat in table.missed:
        return None
    held = table.seats[seat]
    if residents.holds(held) and held.owner not in presence.here and table.turn == seat:
        is_for_good = table.setup.rated or table.setup.tournament
        return table.shown_at + (PATIENCE if is_for_good else residents.PATIENCE)
    if table.setup.clock:
        return _NOT_LATE
    patience = rated.PATIENCE if table.setup.rated and not table.setup.tournament else PATIENCE
    return table.shown_at + patience if table.turn == seat else _NOT_LATE


def _link(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """Make a key to one's own seat; or, as the maker, to a bot's or an absent player's."""
    held = table.seats[seat]
    if held.owner != player:
        if player != table.maker:
            return _NOT_THE_MAKER
        if seat in table.finishers:
            return FINISHED
        if held.owner in presence.here:
            return AT_THE_TABLE
        if held.owner and is_over_days(table) and seat not in table.missed | table.away:
            return _NOT_LATE
    return _NO_LINK if held.is_open or seat in table.resigned else None


def voice(table: Table, player: str) -> list[int]:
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
        waits = [_settled(table, seat) or 0 for seat in seats]
        for seat in table.away & table.missed:
            if table.seats[seat].owner != player and not _racing(table, seat):
                waits.append(_given_up_on(table, seat))
        return max(waits) or None
    if not (own := table.seats_of(player)):
        return _NOT_SEATED
    return _YOU_RESIGNED if set(own) <= set(table.resigned) else _NO_VOTE


def _proposes(table: Table, player: str, kind: Kind) -> Obstacle:
    seats = voice(table, player)
    if seats and (table.offer or table.spent_offers) and not set(table.voters) <= set(seats):
        if table.offer:
            return _OFFER_STANDS
        if table.spent_offers.count((player, kind)) > 1:
            return _ASKED
    return _has_say(table, player, seats)


def last_choice(table: Table, player: str) -> Line | None:
    """The line up to the player's last move, where that can be taken back."""
    seats = voice(table, player)
    for line in table.line.backwards() if table.line and seats else ():
        if line.by is By.EARLIER:
            break
        if line.by is By.PERSON and line.seat in seats and not line.is_roll:
            return line
    return None


def _undo(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.game.has_dice and len(table.owners) > 1:
        return _SHOWS_ROLLS
    if isinstance(obstacle := _proposes(table, player, Kind.UNDO), Refusal):
        return obstacle
    return obstacle if last_choice(table, player) else _NO_UNDO


def _draw(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if not table.game.has_draws:
        return _NO_DRAWS
    unopposed = table.away and set(table.voters) <= set(table.seats_of(player))
    if unopposed or any(each.bot for each in table.seats):
        return _BOTS_PLAY_ON
    return _proposes(table, player, Kind.DRAW)


def _abandon(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.status is Status.WAITING:
        return _in_charge(table, player, seat, presence)
    if player == table.maker and not table.voters and set(table.owners) <= {player}:
        return None
    return _proposes(table, player, Kind.ABANDON)


def _agree(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if table.offer is None:
        return _NO_OFFER
    seats = voice(table, player)
    if seats and table.offer.agreed.issuperset(seats):
        return _AGREED
    return _has_say(table, player, seats)


def _decline(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """Also how an offer is withdrawn."""
    if table.offer is None:
        return _NO_OFFER
    return None if voice(table, player) else _has_say(table, player, [])


def _anyone(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    """A key is all that it takes to claim a seat."""
    return None


_BEFORE, _DURING = (Status.WAITING,), (Status.PLAYING,)
_PERMISSIONS: dict[Kind, tuple[tuple[Status, ...], Permission]] = {
    Kind.SEED: (_BEFORE, _seed),
    Kind.START: (_BEFORE, _in_charge),
    Kind.REMATCH: ((Status.OVER,), _rematch),
    Kind.ROLL: (_DURING, _roll),
    Kind.UNDO: (_DURING, _undo),
    Kind.DRAW: (_DURING, _draw),
    Kind.ABANDON: (_BEFORE + _DURING, _abandon),
    Kind.AGREE: (_DURING, _agree),
    Kind.DECLINE: (_DURING, _decline),
    Kind.SIT: (_BEFORE, _sit),
    Kind.STAND: (_BEFORE, _stand),
    Kind.REMOVE: (_BEFORE, _remove),
    Kind.RESIGN: (_DURING, _resign),
    Kind.LEAVE: (_DURING, _leave),
    Kind.RETURN: (_BEFORE + _DURING, _return),
    Kind.REPLACE: (_DURING, _replace),
    Kind.LINK: (_BEFORE + _DURING, _link),
    Kind.RENAME: (_BEFORE + _DURING, _rename),
    Kind.MOVE: (_DURING, _move),
    Kind.HINT: (_DURING, _hint),
    Kind.CLAIM: (_BEFORE + _DURING, _anyone),
}
FOR_A_SEAT = (
    *(Kind.SIT, Kind.STAND, Kind.REMOVE, Kind.RENAME, Kind.LINK),
    *(Kind.RESIGN, Kind.LEAVE, Kind.RETURN, Kind.REPLACE),
)
_BUTTONS = {
    status: [
        (kind, kind in FOR_A_SEAT, permission)
        for kind, (statuses, permission) in _PERMISSIONS.items()
        if status in statuses and kind not in (Kind.MOVE, Kind.HINT, Kind.CLAIM)
    ]
    for status in Status
}


def check_welcome(table: Table, player: str) -> None:
    """Someone who has been removed may not act, chat or watch."""
    if player in table.removed:
        raise copy(REMOVED)


def obstacle(table: Table, player: str, kind: Kind, seat: int, presence: Presence) -> Obstacle:
    statuses, permission = _PERMISSIONS[kind]
    if table.status not in statuses:
        return _WRONG_STATUS[table.status]
    return _ruled_out(table, player, kind, seat) or permission(table, player, seat, presence)


def _ruled_out(table: Table, player: str, kind: Kind, seat: int) -> Refusal | None:
    if table.setup.tournament:
        return tournament.refusal(table, kind)
    return rated.refusal(table, player, kind, seat) if table.setup.rated else None


def possible(
    table: Table, player: str, presence: Presence
) -> Iterator[tuple[Kind, int | None, float]]:
    """What a player may ask for, moves aside, and from when. Clients show just these."""
    seats = range(len(table.seats))
    for kind, for_a_seat, permission in _BUTTONS[table.status]:
        for seat in seats if for_a_seat else (0,):
            if _ruled_out(table, player, kind, seat):
                continue
            if not isinstance(since := permission(table, player, seat, presence), Refusal):
                yield kind, seat if for_a_seat else None, since or 0
