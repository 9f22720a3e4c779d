"""What happens at a table with no player's command: starting, bots' and clocks' moves, closing."""

import hashlib
from collections.abc import Sequence
from typing import Any

from homestretch.core.state import Move
from homestretch.table import rated
from homestretch.table.line import By
from homestretch.table.permissions import common
from homestretch.table.rulings import (
    Change,
    Ruling,
    carry_out,
    roll_or_move,
    start_game,
)
from homestretch.table.state import NOBODY, Event, Kind, Presence, Status, Table


def start_if_ready(table: Table, now: float, presence: Presence = NOBODY) -> Change:
    """A game starts by itself once every seat is taken and every player has added a seed.

    One with a short clock also waits for anyone who has left the waiting room.
    """
    is_live = table.setup.clock and not common.is_over_days(table)
    awaited = presence.gone if is_live else ()
    if table.status is Status.WAITING and all(
        seat.bot or (seat.owner in table.seeds and seat.owner not in awaited)
        for seat in table.seats
    ):
        return carry_out(table, start_game(table), now)
    return Change(table)


def start_without_the_absent(table: Table, now: float) -> Change:
    """At a tournament's table. They take last place, and if nobody came there is no result."""
    absent = [n for n, seat in enumerate(table.seats) if seat.owner not in table.seeds]
    rulings = [Ruling(Kind.RESIGN, seat, {"how": "absent"}) for seat in absent]
    if len(absent) == len(table.seats):
        rulings = [Ruling(Kind.ABANDON, data={"how": "absent"})]
    return _carry_out_all(table, [start_game(table, absent=absent), *rulings], now)


def end_ruled(table: Table, now: float) -> Change:
    """For an organiser's ruling. A game that was waiting starts first, and so has a record."""
    start = [start_game(table)] if table.status is Status.WAITING else []
    return _carry_out_all(table, [*start, Ruling(Kind.ABANDON, data={"how": "ruling"})], now)


def _carry_out_all(table: Table, rulings: Sequence[Ruling], now: float) -> Change:
    """As many as come before the game is over."""
    events: list[Event] = []
    for ruling in rulings:
        if table.outcome is None:
            table, more, _ = carry_out(table, ruling, now)
            events += more
    return Change(table, events)


def is_due(table: Table, now: float) -> bool:
    """Whether a bot is to play: for its own seat, or for someone whose clock has run out."""
    return bool(table.bot_in_turn) or (table.due_at is not None and table.due_at <= now)


def bot_seed(table: Table) -> int:
    """From the secret, so that nobody can foresee a bot, and yet a game can be played again."""
    digest = hashlib.sha256(f"{table.setup.secret} bot {table.line_index}".encode()).digest()
    return int.from_bytes(digest[:4])


def autoplay(table: Table, move: Move | None, now: float, stood_in: bool = False) -> Change:
    """A bot's move at a table that `is_due`, or with none its roll."""
    by = By.STAND_IN if stood_in else By.BOT if table.bot_in_turn else By.CLOCK
    notes: dict[str, Any] = {"by": by.value}
    if by is By.CLOCK and table.offer and table.offer.kind is Kind.UNDO:
        notes["ends_offer"] = True
    if by is By.CLOCK:
        notes |= rated.timeout(table)
    return carry_out(table, roll_or_move(table, None if move is None else str(move), notes), now)


def close(table: Table, now: float) -> Change:
    """For whoever runs the server: it ends with no result, and nobody is asked."""
    if table.status is Status.OVER:
        return Change(table)
    return carry_out(table, Ruling(Kind.ABANDON, data={"how": "admin"}), now)
