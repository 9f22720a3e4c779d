"""The best few moves of a position."""

from homestretch import games
from homestretch.core.bot import Budget
from homestretch.core.engine import MoveValue
from homestretch.core.state import State

_SHOWN = 3
_THOUGHT = Budget(think=0.7)


def best_moves(state: State) -> list[MoveValue]:
    """The best first. The first call may have to compile the game's engine."""
    return list(games.find(state.game).engine().analyst().value_moves(state, _THOUGHT)[:_SHOWN])
