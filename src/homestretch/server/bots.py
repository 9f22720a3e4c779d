"""Bots thinking in worker processes, so that no page ever waits for one."""

import asyncio
import logging
import multiprocessing
import os
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, nullcontext, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

import filelock
import psutil

from homestretch import games
from homestretch.core.errors import OverLimit
from homestretch.core.folders import cache_folder
from homestretch.core.game import Game
from homestretch.core.processes import WORKER_LOST, Workers, cores
from homestretch.core.state import Move, State
from homestretch.games.bots import choose_move
from homestretch.table.state import STAND_IN

T = TypeVar("T")

_HURRIED_SECONDS = 0.02
_LEAST_SECONDS = 0.005
_QUEUE_SECONDS = 0.5
"""How long it should take for every bot in a queue to have moved."""
_LOOK_SECONDS = 0.5
_RETRY_SECONDS = 60
_LONGEST_MOVE = 60
_LONGEST_ANALYSIS = 180
_LONGEST_COMPILE = 1800
_BOTS_NICE = 5
_WORKER_FAILED = (TimeoutError, *WORKER_LOST)

logger = logging.getLogger(__name__)


class Choice(NamedTuple):
    move: Move
    seconds: float
    stood_in: bool
    """Whether a weaker bot chose it, because the one that was asked could not."""


class Bots:
    def __init__(self) -> None:
        # Two pools, so that a quick bot never queues behind a compile or a long think.
        self._quick = _Pool(1)
        size = min(4, max(2, cores()))
        self._searching = _Pool(size)
        # Hints and reviews always leave a worker for the bots' moves.
        self._spare = asyncio.Semaphore(size - 1)
        # No move, hint or review ever queues behind the analysis board.
        self._analysing = _Pool(size - 1, nice=10)
        self._warm_ups: dict[str, asyncio.Task[None]] = {}
        self._background = _Pool(1, nice=19)
        self._compiling: asyncio.Task[None] | None = None

    @property
    def waiting(self) -> int:
        """How many are queueing for a worker."""
        return self._quick.waiting + self._searching.waiting

    def compile_engines(self) -> asyncio.Task[None]:
        """Fill the cache for every game with idle time, in processes that then end."""
        self._compiling = self._compiling or asyncio.create_task(self._compile_ahead())
        return self._compiling

    def warm_up(self, game: Game[Any]) -> asyncio.Task[None]:
        """Compile or load an engine that is wanted now. If that fails, a later call tries again."""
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
    ) -> Choice:
        """A move always comes, whatever befalls the workers.

        A move that no person is waiting for gives way to those that are `awaited`.
        """
        game = games.find(state.game)
        pool, spare_bot = self._quick, name
        if games.is_compiled(name, game):
            pool, spare_bot = self._searching, STAND_IN
            await asyncio.shield(self.warm_up(game))
        try:
            async with pool.place(awaited=awaited):
                think = _HURRIED_SECONDS if hurried else pool.fair_share
                return Choice(*await pool.run(choose_move, name, state, seed, think), False)
        except Exception as error:
            logger.warning("the %s bot could not move in a worker: %r", name, error)
        chosen = await asyncio.to_thread(
            _timed, choose_move, spare_bot, state, seed, _HURRIED_SECONDS
        )
        return Choice(*chosen, spare_bot != name)

    async def think(
        self, game: Game[Any], function: Callable[..., T], *arguments: object
    ) -> tuple[T, float]:
        """What a function returns in a worker with the game's engine, and the seconds it took."""
        await asyncio.shield(self.warm_up(game))
        with suppress(*_WORKER_FAILED):
            async with self._spare, self._searching.place():
                return await self._searching.run(function, *arguments)
        raise _overloaded()

    async def analyse(self, game: Game[Any], function: Callable[..., T], *arguments: object) -> T:
        """Like `think`, in workers that give way to all others."""
        await asyncio.shield(self.warm_up(game))
        with suppress(*_WORKER_FAILED):
            async with self._analysing.place():
                return (await self._analysing.run(function, *arguments, limit=_LONGEST_ANALYSIS))[0]
        raise _overloaded()

    def stop(self) -> None:
        for task in filter(None, (self._compiling, *self._warm_ups.values())):
            task.cancel()
        for pool in (self._quick, self._searching, self._analysing, self._background):
            pool.stop()

    async def _compile(self, game: str) -> None:
        try:
            async with self._searching.place():
                await self._searching.run(_warm_up, game, limit=_LONGEST_COMPILE)
        except Exception as error:
            logger.warning("the %s engine did not warm up: %r", game, error)
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._warm_ups.pop, game)

    async def _compile_ahead(self) -> None:
        # Another server may be doing it already, or the cache may be out of reach.
        with suppress(OSError), _lock("background").acquire(blocking=False):
            for game in games.GAMES:
                try:
                    await self._background.once(_LONGEST_COMPILE, _warm_up_until_wanted, game)
                except _WORKER_FAILED:
                    logger.info("the %s engine is left to whoever wants it", game)
                except Exception as error:
                    logger.warning("the %s engine did not compile: %r", game, error)
                await asyncio.to_thread(self._background.stop)


class _Pool:
    """Workers that start on first use. Each is by itself, so that none can hold another up."""

    def __init__(self, size: int, *, nice: int = _BOTS_NICE) -> None:
        self._size = size
        self._workers = [Workers(1, partial(_lower_priority, nice)) for _ in range(size)]
        self._idle = list(self._workers)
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

    async def run(
        self, function: Callable[..., T], *arguments: object, limit: float = _LONGEST_MOVE
    ) -> tuple[T, float]:
        """The result and its seconds. If the worker dies or hangs, a new one has one more try."""
        try:
            return await self.once(limit, function, *arguments)
        except _WORKER_FAILED as error:
            logger.warning("a bot worker failed, and is replaced: %r", error)
            return await self.once(limit, function, *arguments)

    async def once(
        self, limit: float, function: Callable[..., T], *arguments: object
    ) -> tuple[T, float]:
        worker = self._idle.pop()
        try:
            job = asyncio.wrap_future(worker.submit(partial(_timed, function, *arguments)))
            # If its caller is cancelled, the job runs on, and how it ends matters to nobody.
            job.add_done_callback(asyncio.Future.exception)
            # Pebble's own limit would start only once the worker had taken the job.
            async with asyncio.timeout(limit):
                while not job.done():
                    if not (await asyncio.wait([job], timeout=_LOOK_SECONDS))[0]:
                        _kill_suspended()
            return job.result()
        except _WORKER_FAILED:
            await asyncio.to_thread(worker.stop)
            raise
        finally:
            self._idle.append(worker)

    def stop(self) -> None:
        _kill_suspended()
        for worker in self._workers:
            worker.stop()


def _overloaded() -> OverLimit:
    return OverLimit("too-much-bot-time", "That is too much at once. Wait a little and try again.")


def _kill_suspended() -> None:
    """Such a worker neither answers nor ends when it is asked to."""
    for child in multiprocessing.active_children():
        with suppress(psutil.Error):
            if psutil.Process(child.pid).status() == psutil.STATUS_STOPPED:
                child.kill()


def _lower_priority(nice: int) -> None:
    """Where cores are short, people's moves come before thinking, and that before compiling."""
    if sys.platform == "win32":
        lowest = nice > _BOTS_NICE
        level = psutil.IDLE_PRIORITY_CLASS if lowest else psutil.BELOW_NORMAL_PRIORITY_CLASS
        psutil.Process().nice(level)
    else:
        os.nice(nice)


def _lock(name: str) -> filelock.BaseFileLock:
    return filelock.FileLock(cache_folder() / f"compiling-{name}.lock")


def _warm_up(game: str) -> None:
    """One process compiles, and those of other servers then load its work."""
    with ExitStack() as held:
        with suppress(OSError):
            held.enter_context(_lock(game))
        games.find(game).engine().warm_up()


def _warm_up_until_wanted(game: str) -> None:
    """A priority cannot be raised again, so whoever wants the engine goes on from the cache."""

    def leave_if_wanted() -> None:
        with suppress(OSError):
            while True:
                with _lock(game).acquire(blocking=False):
                    pass
                time.sleep(_LOOK_SECONDS)
        os._exit(1)

    threading.Thread(target=leave_if_wanted, daemon=True).start()
    games.find(game).engine().warm_up()


def _timed(function: Callable[..., T], *arguments: object) -> tuple[T, float]:
    began = time.perf_counter()
    return function(*arguments), time.perf_counter() - began
