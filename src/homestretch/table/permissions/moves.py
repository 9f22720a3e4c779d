"""Who may roll, move or take a hint."""

from homestretch.core.errors import Forbidden, Untimely
from homestretch.table.permissions.common import (
    NOT_SEATED,
    Obstacle,
)
from homestretch.table.state import Presence, Table

_NOT_YOUR_TURN = Forbidden("not-your-turn", "It is not your turn.")
_BOT_FOR_YOU = Forbidden("bot-is-playing", "A bot is playing for you.")
_NO_HINTS = Forbidden("no-hints", "This table is played without hints.")
_MUST_MOVE = Untimely("must-move", "It is time to move, not to roll.")
_ROLL_FIRST = Untimely("roll-first", "Roll the die first.")


def _in_turn(table: Table, player: str) -> Obstacle:
    if table.turn is None or table.seats[table.turn].owner != player:
        return _NOT_YOUR_TURN if table.seats_of(player) else NOT_SEATED
    return _BOT_FOR_YOU if table.bot_in_turn else None


def may_roll(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    return _in_turn(table, player) or (None if table.state.is_chance else _MUST_MOVE)


def may_move(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    return _in_turn(table, player) or (_ROLL_FIRST if table.state.is_chance else None)


def may_hint(table: Table, player: str, seat: int, presence: Presence) -> Obstacle:
    if not table.allows_hints:
        return _in_turn(table, player) or _NO_HINTS
    return may_move(table, player, seat, presence)
