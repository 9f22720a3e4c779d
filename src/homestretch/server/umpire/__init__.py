"""Who may do what at a table, and when. Pure: a request in, a change or a refusal out."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping

from homestretch.core.errors import Refusal
from homestretch.server.actions import Change, Kind, Request
from homestretch.server.refusals import Invalid
from homestretch.server.table import Table
from homestretch.server.umpire import absence, consent, gathering, turns
from homestretch.server.umpire.case import Case

__all__ = ["Case", "decide", "grounds", "open_to"]

_RULINGS: dict[Kind, Callable[[Case], Change]] = {
    Kind.SIT: gathering.sit,
    Kind.STAND: gathering.stand,
    Kind.SEED: gathering.seed,
    Kind.START: gathering.start,
    Kind.REMATCH: gathering.rematch,
    Kind.ROLL: turns.roll,
    Kind.MOVE: turns.move,
    Kind.HINT: turns.hint,
    Kind.RESIGN: absence.resign,
    Kind.LEAVE: absence.leave,
    Kind.RETURN: absence.come_back,
    Kind.REPLACE: absence.hand_to_bot,
    Kind.LINK: absence.link,
    Kind.CLAIM: absence.claim,
    Kind.UNDO: consent.undo,
    Kind.DRAW: consent.agreed_draw,
    Kind.ABANDON: consent.abandon,
    Kind.AGREE: consent.agree,
    Kind.DECLINE: consent.decline,
}

_FOR_A_SEAT = (Kind.SIT, Kind.STAND, Kind.RESIGN, Kind.LEAVE, Kind.RETURN, Kind.REPLACE, Kind.LINK)
_FOR_THE_TABLE = tuple(
    kind for kind in _RULINGS if kind not in (*_FOR_A_SEAT, Kind.MOVE, Kind.HINT, Kind.CLAIM)
)
_BLANK = "0" * 32


def decide(case: Case) -> Change:
    """Raises a `Refusal`, or for a move the rules' own `IllegalMove` or `NotationError`."""
    if case.request.kind not in _RULINGS:
        raise Invalid("bad-action", "That is not something to ask for.")
    return _RULINGS[case.request.kind](case)


def open_to(table: Table, player: str, connected: Mapping[str, float]) -> Iterator[Request]:
    """What a player could ask for now, moves aside. Clients show just these, and hold no rules."""
    trials: list[tuple[Kind, int | None]] = [(kind, None) for kind in _FOR_THE_TABLE]
    trials += [(kind, seat) for kind in _FOR_A_SEAT for seat in range(len(table.seats))]
    for kind, seat in trials:
        request = Request(kind, index=table.index, seat=seat, seed=_BLANK, key=_BLANK)
        if _is_granted(table, player, connected, request):
            yield request


def grounds(table: Table, player: str, connected: Mapping[str, float]) -> Hashable:
    """All that `open_to` depends on. Most moves alter little of it, so its answers can be kept."""
    state = table.line.state if table.line else None
    roles = (player, table.maker, *(seat.owner for seat in table.seats))
    undo = Request(Kind.UNDO, index=table.index)
    return (
        # Who is who, without the names, so that every table of the same shape shares an answer.
        tuple([(each and roles.index(each), each in connected) for each in roles]),
        tuple([(seat.bot is None, seat.owner in table.seeds) for seat in table.seats]),
        (table.setup.game, bool(table.setup.clock), table.status, table.turn, bool(table.rematch)),
        (table.away, table.left, table.resigned, table.offer.agreed if table.offer else None),
        (state.is_chance, tuple(table.game.finishers(state))) if state else None,
        _is_granted(table, player, connected, undo),
    )


def _is_granted(
    table: Table, player: str, connected: Mapping[str, float], request: Request
) -> bool:
    try:
        # What only has to wait is offered now, and its refusal says for how long.
        _RULINGS[request.kind](Case(table, player, request, connected, math.inf))
    except Refusal:
        return False
    return True
