"""Work that is too slow for the event loop, such as going through a whole game."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from homestretch.server.limits import Allowance, Caller, Rate

T = TypeVar("T")

_ADDRESS_SECONDS = Rate(120, 600)


class CpuTime:
    def __init__(self) -> None:
        self._seconds = Allowance(_ADDRESS_SECONDS, "too-many-requests")
        self._queues = WeakValueDictionary[str, asyncio.Lock]()
        # Few threads, as each takes turns with the loop that passes on people's moves.
        self._threads = asyncio.Semaphore(2)

    async def run(self, caller: Caller, work: Callable[[], T]) -> T:
        """In a thread, and out of the address's allowance. Its requests wait for each other."""
        seconds = 0.0

        def timed() -> T:
            nonlocal seconds
            began = time.thread_time()
            try:
                return work()
            finally:
                seconds = time.thread_time() - began

        async with self._queues.setdefault(caller.address, asyncio.Lock()), self._threads:
            # A second is taken as a deposit, and what is not used is given back.
            self._seconds.take(caller.address)
            try:
                return await asyncio.to_thread(timed)
            finally:
                self._seconds.charge(caller.address, seconds - 1)
