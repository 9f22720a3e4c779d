"""The store as the event loop uses it: in batches, and without ever being held up for long."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace

from homestretch.server import log
from homestretch.server.actions import Action
from homestretch.server.hosting.batches import Batches
from homestretch.server.storage.reading import Seen, Unseen
from homestretch.server.storage.store import Store, Write, WriteConflict
from homestretch.server.table import Table

_LINGER_SECONDS = 0.02
_SLICE_SECONDS = 0.002


class Ledger:
    def __init__(self, store: Store, on_action: Callable[[Action, float], None]) -> None:
        self.store = store
        self._on_action = on_action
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
        for event in write.after.events_from(write.before.index):
            self._on_action(event.action, time.perf_counter() - began)

    async def read(self, seen: Seen) -> Unseen | None:
        return await (self._updates if seen.marks else self._loads).submit(seen)

    async def add_up(self, table: Table | None, unseen: Unseen) -> Table:
        seats = unseen.beside.seats if unseen.beside else table.seats if table else ()
        if unseen.setup:
            table = Table(unseen.setup, unseen.maker, seats, unseen.due_at)
        assert table
        if (table.maker, table.seats, table.due_at) != (unseen.maker, seats, unseen.due_at):
            table = replace(table, maker=unseen.maker, seats=seats, due_at=unseen.due_at)
        waiting = unseen.actions[::-1]
        table = _replay_a_slice(table, waiting)
        while waiting:
            # Not in a thread, which would hold Python's lock for 5 ms after each of our sends.
            async with self._replaying:
                await asyncio.sleep(0)
                table = _replay_a_slice(table, waiting)
        return table

    async def finish(self) -> None:
        for batches in (self._writes, self._updates, self._loads):
            await batches.finish()


def _replay_a_slice(table: Table, last_first: list[Action]) -> Table:
    until = time.perf_counter() + _SLICE_SECONDS
    while last_first and time.perf_counter() < until:
        table = log.apply(table, last_first.pop())
    return table
