"""Who may do what at a table, and when. docs/playing.md gives players these rules.

Each function says what stands in the way of one kind of command: nothing, a refusal, or only
time, as the moment from which it is allowed. Rulings and views both ask them.
"""

from collections.abc import Callable, Iterator
from copy import copy

from homestretch.core.errors import Forbidden, Refusal, Untimely
from homestretch.table import rated, tournament
from homestretch.table.permissions import moves, offers, seats
from homestretch.table.permissions.common import Obstacle
from homestretch.table.state import Kind, Presence, Status, Table

Permission = Callable[[Table, str, int, Presence], Obstacle]


_WRONG_STATUS = {
    Status.WAITING: Untimely("not-started", "The game has not started yet."),
    Status.PLAYING: Untimely("under-way", "The game is already under way."),
    Status.OVER: Untimely("game-over", "The game is over."),
}
REMOVED = Forbidden("removed", "Whoever made this table has removed you from it.")


_BEFORE, _DURING = (Status.WAITING,), (Status.PLAYING,)
_PERMISSIONS: dict[Kind, tuple[tuple[Status, ...], Permission]] = {
    Kind.SEED: (_BEFORE, seats.may_seed),
    Kind.START: (_BEFORE, seats.in_charge),
    Kind.REMATCH: ((Status.OVER,), seats.may_rematch),
    Kind.ROLL: (_DURING, moves.may_roll),
    Kind.UNDO: (_DURING, offers.may_undo),
    Kind.DRAW: (_DURING, offers.may_draw),
    Kind.ABANDON: (_BEFORE + _DURING, offers.may_abandon),
    Kind.AGREE: (_DURING, offers.may_agree),
    Kind.DECLINE: (_DURING, offers.may_decline),
    Kind.SIT: (_BEFORE, seats.may_sit),
    Kind.STAND: (_BEFORE, seats.may_stand),
    Kind.REMOVE: (_BEFORE, seats.may_remove),
    Kind.RESIGN: (_DURING, seats.may_resign),
    Kind.LEAVE: (_DURING, seats.may_leave),
    Kind.RETURN: (_BEFORE + _DURING, seats.may_return),
    Kind.REPLACE: (_DURING, seats.may_replace),
    Kind.LINK: (_BEFORE + _DURING, seats.may_link),
    Kind.RENAME: (_BEFORE + _DURING, seats.may_rename),
    Kind.MOVE: (_DURING, moves.may_move),
    Kind.HINT: (_DURING, moves.may_hint),
    Kind.CLAIM: (_BEFORE + _DURING, seats.may_claim),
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
    for kind, for_a_seat, permission in _BUTTONS[table.status]:
        for seat in range(len(table.seats)) if for_a_seat else (0,):
            if _ruled_out(table, player, kind, seat):
                continue
            if not isinstance(since := permission(table, player, seat, presence), Refusal):
                yield kind, seat if for_a_seat else None, since or 0
