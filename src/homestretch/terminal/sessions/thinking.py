"""Bots and hints, out of the way of the screen."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from homestretch import games
from homestretch.analysis.review.judge import best_moves
from homestretch.core.engine import MoveValue
from homestretch.core.game import Game
from homestretch.core.processes import Workers
from homestretch.core.state import Move, State


class Thinking:
    """The engine has a process to itself, as compiling would hold up every thread of ours."""

    def __init__(self, game: Game[Any], think: float | None) -> None:
        self._game = game
        self._think = think
        self._quick = ThreadPoolExecutor(1)
        # Made now, though it starts no worker yet: it needs the real standard error.
        self._engine = Workers(1)
        self._warm_up: Future[None] | None = None

    @property
    def is_warming_up(self) -> bool:
        return self._warm_up is not None and not self._warm_up.done()

    def warm_up(self) -> None:
        started = self._engine.submit(_warm_up, self._game.name)
        self._warm_up = self._warm_up or started

    def choose(self, bot: str, state: State, seed: int) -> Future[Move]:
        if not games.is_compiled(bot, self._game):
            return self._quick.submit(_choose, bot, state, seed, self._think)
        self.warm_up()
        return self._engine.submit(_choose, bot, state, seed, self._think)

    def hints(self, state: State) -> Future[list[MoveValue]]:
        self.warm_up()
        return self._engine.submit(best_moves, state)

    def stop(self) -> None:
        self._quick.shutdown(wait=False, cancel_futures=True)
        self._engine.stop()


_warm: set[str] = set()


def _warm_up(game: str) -> None:
    if game not in _warm:
        games.find(game).engine().warm_up()
        _warm.add(game)


def _choose(bot: str, state: State, seed: int, think: float | None) -> Move:
    return games.bot(bot, seed=seed, think=think).choose(state)
