"""A bot that is given as a Python object, such as a function in a notebook's cell."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import cloudpickle

from homestretch import games
from homestretch.core.bot import Bot, Budget
from homestretch.core.errors import NotationError, OptionError, quoted
from homestretch.core.game import Game
from homestretch.core.state import Move, State
from homestretch.lab.entrants.entrant import Entrant
from homestretch.lab.entrants.python_bot import as_text, is_bot, make, seed_shared_generators

# A worker is sent the match again with every batch of games.
_unpickled = lru_cache(16)(cloudpickle.loads)


class Portable:
    """An object that reaches a worker by value, as no worker can import a notebook's cell."""

    def __init__(self, thing: Any) -> None:
        self.thing = thing

    @cached_property
    def thing(self) -> Any:
        return _unpickled(self.pickled)

    @cached_property
    def pickled(self) -> bytes:
        return bytes(cloudpickle.dumps(self.thing))

    def __getstate__(self) -> dict[str, bytes]:
        return {"pickled": self.pickled}


@dataclass(frozen=True, slots=True)
class GivenEntrant(Entrant):
    """It plays in the process that plays the game, so it has no time limit and its errors rise."""

    given: Portable = field(kw_only=True, compare=False)

    def check(self, game: Game[Any]) -> None:
        Budget.checked(self.think, self.work)
        if not is_bot(self.given.thing):
            raise OptionError(
                f"{quoted(self.given.thing, 80)} is not a bot: give a bot's name, a function of a"
                " state, or an object with choose(state), as policy_bot makes of a trained model"
            )

    def check_portable(self) -> None:
        try:
            _ = self.given.pickled
        except Exception as error:  # Pickling can raise anything.
            raise OptionError(
                f"{quoted(self.label)} cannot be copied to other processes ({error}): leave"
                " workers out, and it plays in this one"
            ) from error

    def bot(self, seed: int, folder: Path) -> Bot:
        # The seed that it would be told as an external bot, so that it plays the same games.
        settings = {"seed": seed % 2**31, "think": self.think, "work": self.work}
        seed_shared_generators(seed % 2**31)
        given = {name: value for name, value in settings.items() if value is not None}
        return _CheckedBot(self.label, make(self.given.thing, given))


@dataclass(frozen=True)
class _CheckedBot:
    label: str
    answer: Callable[[State], object]

    def choose(self, state: State) -> Move:
        try:
            move = _read(state, as_text(self.answer(state)))
            state.play(move)
        except Exception as error:
            error.add_note(f"{self.label} was to choose in homestretch.position({state.text()!r})")
            raise
        return move


def _read(state: State, answer: str) -> Move:
    try:
        return games.find(state.game).read_move(state, answer)
    except NotationError:
        raise NotationError(
            f"the bot answered {quoted(answer)} in place of a move: return one of"
            " state.legal_moves()"
        ) from None
