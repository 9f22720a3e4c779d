"""Ending the deadlocks that haste cannot: where to run on is to lose, and to wait costs nothing.

The usual one is a runner that stays behind to spoil a rival's last path. A position has no history
to show how long that has gone on, so each time that a bot holds back, it may lose patience.
"""

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import bit_count
from homestretch.octiles.engine.distance import COLUMN, gain, greediest
from homestretch.octiles.engine.machine import stir
from homestretch.octiles.engine.position import TEAM_OF, Position
from homestretch.octiles.engine.records import Cells
from homestretch.octiles.engine.rules import still_out
from homestretch.octiles.engine.tables import SIDES

# How many times a bot holds back, on average, for each time that it runs on regardless.
_PATIENCE = 64
_PATIENCE_AT_THE_END = 3

_REAL_GAIN = COLUMN // 2


@lean_inlined
def _rival_is_nearly_home(position: Position) -> bool:
    team = TEAM_OF[position.seating, position.turn]
    for side in range(SIDES):
        if not team >> side & 1 and bit_count(still_out(position, side)) == 1:
            return True
    return False


@lean
def within_patience(position: Position, move: int, spare: Cells[int], salt: int) -> int:
    """The move itself, or now and then, if it holds back, the run that gains most."""
    patience = _PATIENCE_AT_THE_END if _rival_is_nearly_home(position) else _PATIENCE
    if gain(position, move) > 0 or stir(salt, move) % patience:
        return move
    run = greediest(position, spare, salt)
    return run if gain(position, run) > _REAL_GAIN else move
