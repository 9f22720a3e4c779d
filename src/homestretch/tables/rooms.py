"""Tables in memory while they are in use, with who is watching them."""

import asyncio
import time
import uuid
from dataclasses import dataclass, field

from homestretch.tables import log
from homestretch.tables.actions import Change
from homestretch.tables.chat import Message
from homestretch.tables.limits import Caller
from homestretch.tables.refusals import NotFound
from homestretch.tables.storage.store import Overtaken, Store
from homestretch.tables.table import Table
from homestretch.tables.umpire.gathering import start_if_ready

_IDLE_SECONDS = 120


@dataclass(eq=False)
class Watcher:
    caller: Caller
    since: float
    news: asyncio.Event = field(default_factory=asyncio.Event)
    """Only a flag: a slow client skips to the present, and nothing queues up for it."""


class Room:
    def __init__(self, store: Store, table: Table, messages: list[Message]) -> None:
        self._store = store
        self.table = table
        self.messages = messages
        self.watchers: set[Watcher] = set()
        self.lock = asyncio.Lock()
        """Held from deciding on a change until it is stored."""
        self.autoplay: asyncio.Task[None] | None = None
        self.payer = table.maker
        """Whose allowance the bots' time comes out of."""
        self.used_at = time.monotonic()

    @property
    def connected(self) -> dict[str, float]:
        """Who is at the table, and since when."""
        latest_first = sorted(self.watchers, key=lambda watcher: -watcher.since)
        return {watcher.caller.player: watcher.since for watcher in latest_first}

    @property
    def is_idle(self) -> bool:
        busy = self.watchers or self.lock.locked() or self.autoplay
        return not busy and time.monotonic() - self.used_at > _IDLE_SECONDS

    def announce(self) -> None:
        for watcher in self.watchers:
            watcher.news.set()

    async def commit(
        self, change: Change, now: float, action_id: str | None = None, player: str | None = None
    ) -> None:
        """Store a change, and only then tell anyone. Raises `Overtaken`, having caught up."""
        after = log.extend(self.table, change, action_id or uuid.uuid4().hex, player, now)
        after = started_if_ready(after, now)
        try:
            await asyncio.to_thread(self._store.extend, self.table, after)
        except Overtaken:
            await self.reload()
            raise
        self.table = after
        self.announce()

    async def reload(self) -> None:
        if stored := await asyncio.to_thread(self._store.load, self.table.id):
            self.table, self.messages = stored
            self.announce()


def started_if_ready(table: Table, now: float) -> Table:
    start = start_if_ready(table)
    return log.extend(table, start, uuid.uuid4().hex, None, now) if start else table


class Rooms:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.open: dict[str, Room] = {}

    async def enter(self, table_id: str) -> Room:
        if table_id not in self.open:
            stored = await asyncio.to_thread(self._store.load, table_id)
            if stored is None:
                raise NotFound("no-such-table", "There is no such table. Check the link.")
            # Someone else may have opened it meanwhile, and played on.
            self.open.setdefault(table_id, Room(self._store, *stored))
        room = self.open[table_id]
        room.used_at = time.monotonic()
        return room

    def close_idle(self) -> None:
        self.open = {table_id: room for table_id, room in self.open.items() if not room.is_idle}
