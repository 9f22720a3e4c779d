"""What a server does by the clock. The database says what is due, so a failure only delays it."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from sqlalchemy.exc import OperationalError

from homestretch.server.autoplay import Autoplay
from homestretch.server.peers import Peers
from homestretch.server.rooms import Rooms
from homestretch.server.storage.store import Store

_LONGEST_TICK = 3.0
"""A longer gap between ticks is downtime, as when a laptop sleeps."""

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Intervals:
    """In seconds."""

    tick: float = 0.5
    """Between heartbeats, at each of which clocks are looked at."""
    sweep: float = 2.0
    """Between looks for idle rooms, and for changes that nobody announced."""
    idle: float = 60.0
    """Until a table that nobody uses leaves memory. A finished one leaves sooner."""
    silence: float = 5.0
    """Until a server that has sent no heartbeat is taken for dead."""
    notices: float = 5.0
    """Between looks for players to be told that a table waits for them."""


class Scheduler:
    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        autoplay: Autoplay,
        peers: Peers,
        now: Callable[[], float],
        intervals: Intervals,
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._autoplay = autoplay
        self._peers = peers
        self._now = now
        self._intervals = intervals
        # Its own, so that a busy server is not taken for a dead one.
        self._thread = ThreadPoolExecutor(1)
        self._tasks: list[asyncio.Task[None]] = []
        self._ticked_at = -math.inf

    @property
    def is_running(self) -> bool:
        return time.monotonic() - self._ticked_at < _LONGEST_TICK

    async def start(self) -> None:
        self._peers.join(self._now())
        # A server that has the database to itself knows that none was running until now.
        await self._tick(tolerance=_LONGEST_TICK if self._store.is_shared else 0)
        every = self._intervals
        chores = _every(every.tick, self._tick), _every(every.sweep, self._sweep), self._peers.run()
        self._tasks = [asyncio.create_task(chore) for chore in chores]

    def repeat(self, seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
        """Once started, and until stopped. A failure is logged, and the chore goes on."""
        self._tasks.append(asyncio.create_task(_every(seconds, chore)))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._autoplay.stop()
        # On the same thread, so that it comes after any last report.
        await asyncio.wrap_future(self._thread.submit(self._peers.leave, self._now()))

    async def _tick(self, tolerance: float = _LONGEST_TICK) -> None:
        loop = asyncio.get_running_loop()
        put_back, due, rejoined = await loop.run_in_executor(self._thread, self._beat, tolerance)
        self._ticked_at = time.monotonic()
        self._rooms.hear_of(put_back)
        for table_id in due:
            self._autoplay.attend(table_id)
        for room in self._rooms.open.values():
            if room.has_new_spectators:
                room.revise()
            for player in room.players if rejoined else ():
                self._peers.publish(room.visit(player))

    def _beat(self, tolerance: float) -> tuple[list[str], list[str], bool]:
        now = self._now()
        put_back, rejoined = self._store.heartbeat(now, tolerance), self._peers.report(now)
        return put_back, self._store.due(now), rejoined

    async def _sweep(self) -> None:
        self._rooms.close_idle(self._intervals.idle)
        await self._rooms.look_for_news()


async def _every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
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
