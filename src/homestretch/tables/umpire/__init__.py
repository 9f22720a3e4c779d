"""Who may do what at a table, and when. Pure: a request in, a change or a refusal out."""

import math
from collections.abc import Callable, Iterator, Mapping

from homestretch.core.errors import Refusal
from homestretch.tables.actions import Change, Kind, Request
from homestretch.tables.refusals import Invalid
from homestretch.tables.table import Status, Table
from homestretch.tables.umpire import absence, consent, gathering, turns
from homestretch.tables.umpire.case import Case

__all__ = ["Case", "decide", "open_to"]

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

# What is worth trying in each part of a game: for the table, and for a seat.
_TRIALS = {
    Status.WAITING: ((Kind.SEED, Kind.START, Kind.ABANDON), (Kind.SIT, Kind.STAND, Kind.LINK)),
    Status.PLAYING: (
        (Kind.ROLL, Kind.UNDO, Kind.DRAW, Kind.ABANDON, Kind.AGREE, Kind.DECLINE),
        (Kind.RESIGN, Kind.LEAVE, Kind.RETURN, Kind.REPLACE, Kind.LINK),
    ),
    Status.OVER: ((Kind.REMATCH,), ()),
}
_ANSWERS = frozenset((Kind.AGREE, Kind.DECLINE))
_FOR_ONES_OWN = frozenset((Kind.STAND, Kind.RESIGN, Kind.LEAVE, Kind.RETURN))
_BLANK = "0" * 32


def decide(case: Case) -> Change:
    """Raises a `Refusal`, or for a move the rules' own `IllegalMove` or `NotationError`."""
    if case.request.kind not in _RULINGS:
        raise Invalid("bad-action", "That is not something to ask for.")
    return _RULINGS[case.request.kind](case)


def open_to(table: Table, player: str, connected: Mapping[str, float]) -> Iterator[Request]:
    """What a player could ask for now, moves aside. Clients show just these, and hold no rules."""
    for kind, seat in _worth_trying(table, player):
        request = Request(kind, index=table.index, seat=seat, seed=_BLANK, key=_BLANK)
        try:
            # What only has to wait is offered now, and its refusal says for how long.
            _RULINGS[kind](Case(table, player, request, connected, math.inf))
        except Refusal:
            continue
        yield request


def _worth_trying(table: Table, player: str) -> Iterator[tuple[Kind, int | None]]:
    """Every view asks, so what is sure to be refused is left out."""
    for_the_table, for_a_seat = _TRIALS[table.status]
    own = table.seats_of(player)
    for kind in for_the_table:
        unoffered = kind in _ANSWERS and not table.offer
        if not unoffered and (kind is not Kind.ROLL or table.turn in own):
            yield kind, None
    for kind in for_a_seat:
        for seat in own if kind in _FOR_ONES_OWN else range(len(table.seats)):
            if kind is not Kind.RETURN or seat in table.away:
                yield kind, seat
