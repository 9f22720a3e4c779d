"""What a server does by the clock. The database says what is due, so a failure only delays it."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy.exc import OperationalError

from homestretch.server.hosting.autoplay import Autoplay
from homestretch.server.hosting.memory import Memory
from homestretch.server.hosting.peers import Peers
from homestretch.server.hosting.rooms import Rooms
from homestretch.server.storage.store import Store

_TICK_SECONDS = 0.5
_LONGEST_TICK = 3.0
"""A longer gap between ticks is downtime, as when a laptop sleeps."""
_ROUND_SECONDS = 2.0

logger = logging.getLogger(__name__)


class Pulse:
    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        autoplay: Autoplay,
        peers: Peers | None,
        memory: Memory,
        now: Callable[[], float],
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._autoplay = autoplay
        self._peers = peers
        self._now = now
        self._memory = memory
        # Its own, so that a busy server is not taken for a dead one.
        self._thread = ThreadPoolExecutor(1)
        self._tasks: list[asyncio.Task[None]] = []
        self._ticked_at = -math.inf

    @property
    def is_beating(self) -> bool:
        return time.monotonic() - self._ticked_at < _LONGEST_TICK

    async def start(self) -> None:
        self._memory.settle()
        if self._peers:
            self._peers.join()
        # A server that has the database to itself knows that none was running until now.
        await self._tick(tolerance=_LONGEST_TICK if self._peers else 0)
        chores = [_every(_TICK_SECONDS, self._tick), _every(_ROUND_SECONDS, self._round)]
        chores += [self._peers.run()] if self._peers else []
        self._tasks = [asyncio.create_task(chore) for chore in chores]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._autoplay.stop()
        # On the same thread, so that it comes after any last report.
        last = self._peers.leave if self._peers else lambda: None
        await asyncio.get_running_loop().run_in_executor(self._thread, last)

    async def _tick(self, tolerance: float = _LONGEST_TICK) -> None:
        loop = asyncio.get_running_loop()
        put_back, due, rejoined = await loop.run_in_executor(self._thread, self._beat, tolerance)
        self._ticked_at = time.monotonic()
        self._rooms.hear_of(put_back)
        for table_id in due:
            self._autoplay.attend(table_id)
        if rejoined and self._peers:
            for room in self._rooms.watched:
                self._peers.publish(room)

    def _beat(self, tolerance: float) -> tuple[list[str], list[str], bool]:
        now = self._now()
        put_back = self._store.beat(now, tolerance)
        rejoined = bool(self._peers and self._peers.report(now))
        return put_back, self._store.due(now), rejoined

    async def _round(self) -> None:
        self._rooms.close_idle()
        self._memory.tidy(len(self._rooms.open))
        await self._rooms.look_for_news()


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    is_out = False
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
            is_out = False
        except OperationalError as error:
            if not is_out:
                logger.error("the database failed, and will be tried again: %s", error.orig)
            is_out = True
        except Exception:
            logger.exception("a routine task failed, and will be tried again")
