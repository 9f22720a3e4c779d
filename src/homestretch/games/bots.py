"""Bots by name. One bot plays whichever game it is shown."""

import re
import time
from dataclasses import replace
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

from homestretch.core.bot import Bot, Budget, Chooser
from homestretch.core.errors import IllegalMove, OptionError, listing, quoted
from homestretch.core.game import Game
from homestretch.core.remarks import GAME_OVER
from homestretch.core.state import Move, State
from homestretch.games.registry import GAMES, find, seeded


def bot(
    name: str,
    *,
    seed: int | None = None,
    think: float | None = None,
    work: int | None = None,
    weights: str | PathLike[str] | None = None,
) -> Bot:
    """A level (`easy`, `medium`, `hard`, `expert`) or a baseline (`random`, `four-rules`,
    `distance:N`).

    `think` is the most seconds that a move takes, compiling aside. `work` is a number of positions
    to look at instead: with a `seed`, the bot then plays the same moves on every run. `weights` is
    a file from `homestretch train`, for `hard` or `expert` to use in place of their own.
    """
    if not any(plays(name, game) for game in GAMES.values()):
        known = dict.fromkeys(each for game in GAMES.values() for each in names(game))
        raise OptionError(f"there is no bot {quoted(name)}: choose {listing(known)}")
    budget = Budget.checked(think, work)
    return _NamedBot(name, seeded(seed), budget, Path(weights) if weights else None)


def names(game: Game[Any]) -> list[str]:
    return [*game.bots, *game.compiled_bots]


def plays(name: str, game: Game[Any]) -> bool:
    return isinstance(name, str) and (name in game.bots or is_compiled(name, game))


def is_compiled(name: str, game: Game[Any]) -> bool:
    return any(
        re.fullmatch(each.replace(":N", ":[1-9][0-9]?"), name) for each in game.compiled_bots
    )


def check_plays(name: str, game: Game[Any]) -> None:
    if not plays(name, game):
        raise OptionError(f"{game.title} has no bot {quoted(name)}: choose {listing(names(game))}")


class _NamedBot:
    def __init__(self, name: str, rng: Random, budget: Budget, weights: Path | None) -> None:
        self.name = name
        self._rng = rng
        self._budget = budget
        self._weights = weights
        self._choosers: dict[str, Chooser[Any]] = {}

    def __repr__(self) -> str:
        return f"<bot {self.name}>"

    def __getstate__(self) -> dict[str, object]:
        # A chooser may hold large search tables, and is made again when it is needed.
        return {**vars(self), "_choosers": {}}

    def choose(self, state: State) -> Move:
        """A legal move. Where a die is to be rolled, a fair roll."""
        game = find(state.game)
        check_plays(self.name, game)
        began = time.perf_counter()
        moves = state.legal_moves()
        budget = self._budget
        if budget.think is not None:
            left = budget.think - (time.perf_counter() - began)
            budget = replace(budget, think=max(left, budget.think / 2))
        if not moves:
            raise IllegalMove(GAME_OVER)
        if state.is_chance:
            return self._rng.choice(moves)
        if len(moves) == 1:
            return moves[0]
        if game.name not in self._choosers:
            plain = game.bots.get(self.name)
            self._choosers[game.name] = plain or game.engine().chooser(self.name, self._weights)
        return self._choosers[game.name](state, self._rng, budget)
