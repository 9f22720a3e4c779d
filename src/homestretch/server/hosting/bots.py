"""Bots thinking in worker processes, so that no page ever waits for one."""

import asyncio
import logging
import os
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from typing import Any, TypeVar

from homestretch import games
from homestretch.core.game import Game
from homestretch.core.processes import WORKER_LOST, Workers, cores
from homestretch.core.state import Move, State
from homestretch.server.refusals import OverLimit
from homestretch.server.table import STAND_IN

T = TypeVar("T")

_HURRIED_SECONDS = 0.02
_LEAST_SECONDS = 0.005
_QUEUE_SECONDS = 0.5
"""How long it should take for every bot in a queue to have moved."""
_NICENESS = 5
_LONGEST_MOVE = 60
_LONGEST_COMPILE = 1800

logger = logging.getLogger(__name__)


class Bots:
    def __init__(self) -> None:
        # Two pools, so that a quick bot never queues behind a compile or a long think.
        self._quick = _Pool(1)
        size = min(4, max(2, cores()))
        self._searching = _Pool(size)
        # Hints and reviews always leave a worker for the bots' moves.
        self._spare = asyncio.Semaphore(size - 1)
        self._warm_ups: dict[str, asyncio.Task[None]] = {}

    @property
    def waiting(self) -> int:
        """How many are queueing for a worker."""
        return self._quick.waiting + self._searching.waiting

    def warm_up(self, game: Game[Any]) -> asyncio.Task[None]:
        """Compile a game's engine in the background, once."""
        if game.name not in self._warm_ups:
            self._warm_ups[game.name] = asyncio.create_task(self._compile(game.name))
        return self._warm_ups[game.name]

    def is_warming_up(self, game: Game[Any]) -> bool:
        return game.name in self._warm_ups and not self._warm_ups[game.name].done()

    async def choose(
        self,
        name: str,
        state: State,
        seed: int | None = None,
        *,
        hurried: bool,
        awaited: bool = True,
    ) -> tuple[Move, float]:
        """A move, and the seconds that it took. One always comes, whatever befalls the workers.

        A move that no person is waiting for gives way to those that are `awaited`.
        """
        game, pool = games.find(state.game), self._quick
        if games.is_compiled(name, game):
            pool = self._searching
            await asyncio.shield(self.warm_up(game))
        for _ in range(2):
            try:
                async with pool.place(awaited=awaited):
                    think = _HURRIED_SECONDS if hurried else pool.fair_share
                    return await pool.run(_LONGEST_MOVE, _choose, name, state, seed, think)
            except Exception as error:
                logger.warning("the %s bot's worker failed: %r", name, error)
        return await asyncio.to_thread(_choose, STAND_IN, state, seed, _HURRIED_SECONDS)

    async def think(
        self, game: Game[Any], function: Callable[..., T], *arguments: object
    ) -> tuple[T, float]:
        """What a function returns in a worker with the game's engine, and the seconds it took."""
        await asyncio.shield(self.warm_up(game))
        pool = self._searching
        async with self._spare:
            for _ in range(2):
                try:
                    async with pool.place():
                        return await pool.run(_LONGEST_MOVE, _timed, function, *arguments)
                except (*WORKER_LOST, TimeoutError) as error:
                    logger.warning("a thinking worker failed: %r", error)
        raise OverLimit(
            "too-much-bot-time", "That is too much at once. Wait a little and try again."
        )

    def stop(self) -> None:
        for task in self._warm_ups.values():
            task.cancel()
        self._quick.stop()
        self._searching.stop()

    async def _compile(self, game: str) -> None:
        try:
            async with self._searching.place():
                await self._searching.run(_LONGEST_COMPILE, _warm_up, game)
        except Exception as error:
            logger.warning("the %s engine did not warm up: %r", game, error)


class _Pool:
    """Workers that start on first use, and afresh after one dies or hangs."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._workers: Workers | None = None
        # Work waits here and not in the pool's queue, so that a time limit counts only its own.
        self._free = asyncio.Semaphore(size)
        self._unawaited = asyncio.Semaphore(size)
        self._jobs = 0

    @property
    def waiting(self) -> int:
        return max(0, self._jobs - self._size)

    @property
    def fair_share(self) -> float | None:
        """The seconds to think that keep the queue short. With no queue, a bot's own."""
        if not self.waiting:
            return None
        return max(_LEAST_SECONDS, _QUEUE_SECONDS * self._size / self._jobs)

    @asynccontextmanager
    async def place(self, *, awaited: bool = True) -> AsyncIterator[None]:
        """Wait for a worker. Only a few jobs that nobody awaits are ever ahead of one that is."""
        self._jobs += 1
        try:
            async with nullcontext() if awaited else self._unawaited, self._free:
                yield
        finally:
            self._jobs -= 1

    async def run(self, limit: float, function: Callable[..., T], *arguments: object) -> T:
        workers = self._workers = self._workers or Workers(self._size, _give_way)
        try:
            async with asyncio.timeout(limit):
                return await asyncio.wrap_future(workers.submit(function, *arguments))
        except (*WORKER_LOST, TimeoutError):
            if self._workers is workers:
                self._workers = None
                workers.stop()
            raise

    def stop(self) -> None:
        if self._workers:
            self._workers.stop()


def _give_way() -> None:
    """Where cores are short, people's moves come before any thinking."""
    if sys.platform != "win32":
        os.nice(_NICENESS)


def _warm_up(game: str) -> None:
    games.find(game).engine().warm_up()


def _timed(function: Callable[..., T], *arguments: object) -> tuple[T, float]:
    began = time.perf_counter()
    return function(*arguments), time.perf_counter() - began


def _choose(name: str, state: State, seed: int | None, think: float | None) -> tuple[Move, float]:
    began = time.perf_counter()
    return games.bot(name, seed=seed, think=think).choose(state), time.perf_counter() - began
