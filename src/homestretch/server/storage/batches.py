"""The store as the event loop uses it: many small requests made as one, on other threads."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Generic, TypeVar

from sqlalchemy.exc import OperationalError

from homestretch.server.storage.reading import Seen, Unseen
from homestretch.server.storage.store import Store, Write, WriteConflict
from homestretch.table import log
from homestretch.table.state import Event, Table

_LINGER_SECONDS = 0.02
_SLICE_SECONDS = 0.002

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batches(Generic[Item, Result]):
    """An item that comes alone is dealt with at once. In a crowd, each waits for a few more.

    The work has a thread of its own, so that it never queues behind anything else.
    """

    def __init__(
        self, work: Callable[[Sequence[Item]], Sequence[Result]], *, most: int, linger: float = 0
    ) -> None:
        self._work = work
        self._most = most
        self._linger = linger
        self._thread = ThreadPoolExecutor(1)
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._running: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Result]:
        answer: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, answer))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())
        return answer

    async def finish(self) -> None:
        if self._running:
            await self._running

    async def _run(self) -> None:
        while self._waiting:
            taken, self._waiting = self._waiting[: self._most], self._waiting[self._most :]
            await self._answer(taken)
            if (len(taken) > 1 or self._waiting) and len(self._waiting) < self._most:
                await asyncio.sleep(self._linger)

    async def _answer(self, taken: list[tuple[Item, asyncio.Future[Result]]]) -> None:
        loop, items = asyncio.get_running_loop(), [item for item, _ in taken]
        try:
            results = await loop.run_in_executor(self._thread, self._work, items)
        except Exception as error:
            # Unless the database is out, the fault may be one item's, and must fail no other.
            is_everyones = len(taken) == 1 or isinstance(error, OperationalError)
            for item, answer in taken:
                if not is_everyones:
                    await self._answer([(item, answer)])
                elif not answer.done():
                    answer.set_exception(error)
            return
        for (_, answer), result in zip(taken, results, strict=True):
            if not answer.done():
                answer.set_result(result)


class BatchedStore:
    def __init__(self, store: Store, on_event: Callable[[Event, float], None]) -> None:
        self.store = store
        self._on_event = on_event
        self._writes = Batches[Write, bool](
            lambda writes: store.write(writes), most=200, linger=_LINGER_SECONDS
        )
        self._updates = Batches(store.read, most=200, linger=_LINGER_SECONDS / 3)
        # Apart, so that a table in play never waits for long logs to be read.
        self._loads = Batches(store.read, most=10)
        self._replaying = asyncio.Lock()

    async def write(self, write: Write) -> None:
        """Returns once it is on disk, or raises `WriteConflict`."""
        began = time.perf_counter()
        if not await self._writes.submit(write):
            raise WriteConflict
        for event in write.change.events:
            self._on_event(event, time.perf_counter() - began)

    async def read(self, seen: Seen) -> Unseen | None:
        return await (self._updates if seen.marks else self._loads).submit(seen)

    async def add_up(self, table: Table | None, unseen: Unseen) -> Table:
        table, until = unseen.reseat(table), time.perf_counter() + _SLICE_SECONDS
        for event in unseen.events:
            # In slices, as a thread would hold Python's lock for 5 ms after each of our sends.
            if time.perf_counter() > until:
                async with self._replaying:
                    await asyncio.sleep(0)
                until = time.perf_counter() + _SLICE_SECONDS
            table = log.apply(table, event)
        return table if table.due_at == unseen.due_at else replace(table, due_at=unseen.due_at)

    async def finish(self) -> None:
        for batches in (self._writes, self._updates, self._loads):
            await batches.finish()
