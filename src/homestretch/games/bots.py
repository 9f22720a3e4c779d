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
from homestretch.core.levels import LEVELS, NAMED_LEVELS
from homestretch.core.remarks import GAME_OVER
from homestretch.core.state import Move, State
from homestretch.games.registry import GAMES, find, seeded

EVERY_LEVEL = f"{LEVELS[0]} ... {LEVELS[-1]}"


def bot(
    name: str,
    *,
    seed: int | None = None,
    think: float | None = None,
    work: int | None = None,
    weights: str | PathLike[str] | None = None,
) -> Bot:
    """A level, from `level:1` to `level:10`, or a baseline (`random`, `four-rules`, `distance:N`).
    `easy`, `medium`, `hard` and `expert` are names for four of the levels.

    `think` is the most seconds that a move takes, compiling aside. `work` is a number of positions
    to look at instead: with a `seed`, the bot then plays the same moves on every run. `weights` is
    a file from `homestretch train`, for the levels that use an engine, in place of its own.
    """
    if not any(plays(name, game) for game in GAMES.values()):
        known = dict.fromkeys(each for game in GAMES.values() for each in names(game))
        raise OptionError(f"there is no bot {quoted(name)}: choose {listing(known)}")
    budget = Budget.checked(think, work)
    return _NamedBot(name, seeded(seed), budget, Path(weights) if weights else None)


def choose_move(name: str, state: State, seed: int | None, think: float | None = None) -> Move:
    """One move of a fresh bot. As a plain function, it can be sent to a worker."""
    return bot(name, seed=seed, think=think).choose(state)


def names(game: Game[Any]) -> list[str]:
    """For telling a user, with the ten levels as one."""
    return list(dict.fromkeys([*game.bots, *NAMED_LEVELS, EVERY_LEVEL, *game.compiled_bots]))


def plays(name: str, game: Game[Any]) -> bool:
    return isinstance(name, str) and (can_sit(name, game) or is_compiled(name, game))


def can_sit(name: str | None, game: Game[Any]) -> bool:
    """Baselines that search to a depth keep to no time, so they cannot have a seat at a table."""
    return name in game.bots or game.level_of(name) is not None


def is_compiled(name: str, game: Game[Any]) -> bool:
    if number := game.level_of(name):
        return bool(game.levels[number - 1].engine_bot)
    return any(
        re.fullmatch(each.replace(":N", ":[1-9][0-9]?"), name) for each in game.compiled_bots
    )


def check_plays(name: str, game: Game[Any]) -> None:
    if not plays(name, game):
        raise OptionError(f"{game.title} has no bot {quoted(name)}: choose {listing(names(game))}")


def chooser(name: str, game: Game[Any], weights: Path | None = None) -> Chooser[Any]:
    """Any engine that it needs is compiled by the time that this returns."""
    if number := game.level_of(name):
        return game.levels[number - 1].chooser(lambda bot: game.engine().chooser(bot, weights))
    return game.bots.get(name) or game.engine().chooser(name, weights)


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
            self._choosers[game.name] = chooser(self.name, game, self._weights)
        return self._choosers[game.name](state, self._rng, budget)
