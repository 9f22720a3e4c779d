"""Who may do what at a table, and when. Pure: a request in, a change or a refusal out."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from homestretch.core.errors import Refusal
from homestretch.tables.actions import Change, Kind, Request
from homestretch.tables.refusals import Invalid
from homestretch.tables.table import Table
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

_FOR_A_SEAT = (Kind.SIT, Kind.STAND, Kind.RESIGN, Kind.LEAVE, Kind.RETURN, Kind.REPLACE, Kind.LINK)
_FOR_THE_TABLE = tuple(
    kind for kind in _RULINGS if kind not in (*_FOR_A_SEAT, Kind.MOVE, Kind.HINT, Kind.CLAIM)
)


def decide(case: Case) -> Change:
    """Raises a `Refusal`, or for a move the rules' own `IllegalMove` or `NotationError`."""
    if case.request.kind not in _RULINGS:
        raise Invalid("bad-action", "That is not something to ask for.")
    return _RULINGS[case.request.kind](case)


def open_to(table: Table, player: str, connected: Mapping[str, float]) -> Iterator[Request]:
    """What a player could ask for now, moves aside. Clients show just these, and hold no rules."""
    blank = Request(Kind.SEED, index=table.index, seed="0" * 32, key="0" * 32)
    trials = [replace(blank, kind=kind) for kind in _FOR_THE_TABLE]
    trials += [
        replace(blank, kind=kind, seat=seat)
        for kind in _FOR_A_SEAT
        for seat in range(len(table.seats))
    ]
    for request in trials:
        # What only has to wait is offered now, and its refusal says for how long.
        with suppress(Refusal):
            decide(Case(table, player, request, connected, now=math.inf))
            yield request
