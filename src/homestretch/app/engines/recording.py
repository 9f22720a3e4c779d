"""Finding the kernels that Python calls, by playing with every bot and asking the analyst."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any
from unittest.mock import patch

from numba.core.registry import CPUDispatcher

from homestretch import games
from homestretch.core.bot import Budget
from homestretch.core.errors import OptionError
from homestretch.core.game import Game
from homestretch.core.state import State

_WORK = 50
_CHOICES_A_GAME = 12


def called_kernels(game: Game[Any]) -> dict[Any, set[tuple[Any, ...]]]:
    """Each with the types of its arguments. The game's engine must not have been imported yet."""
    calls: dict[Any, set[tuple[Any, ...]]] = defaultdict(set)
    call = CPUDispatcher.__call__

    def record(kernel: Any, *arguments: Any) -> Any:
        calls[kernel].add(tuple(map(kernel.typeof_pyval, arguments)))
        return call(kernel, *arguments)

    with patch.object(CPUDispatcher, "__call__", record):
        analyst = game.engine().analyst()
        names = {name.replace(":N", f":{n}") for name in game.compiled_bots for n in (1, 2)}
        bots = [games.bot(name, seed=0, work=_WORK) for name in sorted(names)]
        for state in _positions(game):
            analyst.chances(state)
            if state.legal_moves() and not state.is_chance:
                analyst.value_moves(state, Budget(work=_WORK))
                for bot in bots:
                    with suppress(OptionError):  # A baseline that is not for so many players.
                        bot.choose(state)
    return calls


def _positions(game: Game[Any]) -> Iterator[State]:
    """The first few of a random game, for each value of each switch."""
    random = Random(0)
    for switch in game.switches:
        for choice in switch.choices:
            seats = {"players": choice.players} if choice.players else {}
            state = game.new({**seats, switch.name: choice.value, **game.deal(random.random)})
            choices = 0
            while choices < _CHOICES_A_GAME and (moves := state.legal_moves()):
                if not choices or (len(moves) > 1 and not state.is_chance):
                    choices += 1
                    yield state
                state = state.play(random.choice(moves))
