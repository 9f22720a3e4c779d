"""The store as the event loop uses it: many small requests made as one, on other threads."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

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
    """An item that comes alone is dealt with at once. Under load, each waits for a few more.

    The work has a thread of its own, so that it never queues behind anything else.
    """

    def __init__(
        self, work: Callable[[Sequence[Item]], Sequence[Result]], *, most: int, linger: float = 0
    ) -> None:
        self._work = work
        self._most = most
        self._linger = linger
        self._waiting = SimpleQueue[tuple[Item, asyncio.Future[Result]] | None]()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def submit(self, item: Item) -> asyncio.Future[Result]:
        answer: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.put((item, answer))
        if self._thread.ident is None:
            self._thread.start()
        return answer

    async def finish(self) -> None:
        if self._thread.is_alive():
            self._waiting.put(None)
            await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        waiting, was_crowded, is_last = self._waiting, False, False
        while not is_last:
            got = [waiting.get()]
            got += [waiting.get() for _ in range(min(waiting.qsize(), self._most - 1))]
            taken, is_last = [each for each in got if each], None in got
            if taken:
                items, answers = zip(*taken, strict=True)
                answers[0].get_loop().call_soon_threadsafe(_settle, answers, self._outcomes(items))
            is_crowded = len(taken) > 1
            if (is_crowded or was_crowded) and waiting.qsize() < self._most:
                time.sleep(self._linger)
            was_crowded = is_crowded

    def _outcomes(self, items: Sequence[Item]) -> Sequence[Result | Exception]:
        try:
            return self._work(items)
        except Exception as error:
            # Unless the database is out, the fault may be one item's, and must fail no other.
            if len(items) == 1 or isinstance(error, OperationalError):
                return [error] * len(items)
            return [self._outcomes([item])[0] for item in items]


def _settle(answers: Sequence[asyncio.Future[Any]], outcomes: Sequence[object]) -> None:
    for answer, outcome in zip(answers, outcomes, strict=True):
        if answer.done():
            continue
        if isinstance(outcome, Exception):
            answer.set_exception(outcome)
        else:
            answer.set_result(outcome)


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
