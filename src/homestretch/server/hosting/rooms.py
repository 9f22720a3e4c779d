"""Tables in memory while they are in use, with who is watching them.

A room is only a copy. Other processes may change or delete its table at any time.
"""

import asyncio
import itertools
import logging
import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from sqlalchemy.exc import OperationalError

from homestretch.server import log
from homestretch.server.actions import Change
from homestretch.server.chat import KEPT, Message
from homestretch.server.hosting.ledger import Ledger
from homestretch.server.limits import Caller
from homestretch.server.refusals import NotFound
from homestretch.server.storage.reading import Marks, Seen, Unseen
from homestretch.server.storage.store import Write, WriteConflict
from homestretch.server.table import Status, Table
from homestretch.server.umpire.gathering import start_if_ready

IDLE_SECONDS = 60
_FINISHED_SECONDS = 10

_stamps = itertools.count()

logger = logging.getLogger(__name__)


def no_such_table() -> NotFound:
    return NotFound("no-such-table", "There is no such table. Check the link.")


@dataclass(eq=False, slots=True)
class Watcher:
    caller: Caller
    since: float
    news: asyncio.Event = field(default_factory=asyncio.Event)
    """Only a flag: a slow client skips to the present, and nothing queues up for it."""


class Room:
    table: Table
    marks: Marks
    _keeper: str | None

    def __init__(self, ledger: Ledger, table: Table, stored: Unseen) -> None:
        self._ledger = ledger
        self.messages: list[Message] = []
        self._visitors: dict[str, float] = {}
        self._take_in(table, stored)
        self.watchers: set[Watcher] = set()
        self.lock = asyncio.Lock()
        """Held from deciding on a change until it is stored, and while catching up."""
        self.autoplay: asyncio.Task[None] | None = None
        self.payer = table.maker
        """Whose allowance the bots' time comes out of."""
        self.is_deleted = False
        self.used_at = time.monotonic()
        self.stamp = next(_stamps)
        """Never the same for two rooms, or for one room before and after any change."""
        self._read_at = -1

    @property
    def connected(self) -> dict[str, float]:
        """Who is at the table, through any server, and since when."""
        connected = self.connected_here
        for player, since in self._visitors.items():
            connected[player] = min(since, connected.get(player, since))
        return connected

    @property
    def connected_here(self) -> dict[str, float]:
        latest_first = sorted(self.watchers, key=lambda watcher: -watcher.since)
        return {watcher.caller.player: watcher.since for watcher in latest_first}

    @property
    def is_ours(self) -> bool:
        """Whether this server is the one to move for bots and clocks."""
        store = self._ledger.store
        return not self.is_deleted and (self._keeper == store.server or not store.is_shared)

    def is_idle(self, now: float) -> bool:
        if self.watchers or self.autoplay or self.lock.locked():
            return False
        over = self.table.status is Status.OVER
        return self.is_deleted or now - self.used_at > (_FINISHED_SECONDS if over else IDLE_SECONDS)

    def announce(self) -> None:
        self.stamp = next(_stamps)
        for watcher in self.watchers:
            watcher.news.set()

    async def commit(
        self,
        change: Change,
        now: float,
        action_id: str | None = None,
        player: str | None = None,
        rematch: Table | None = None,
    ) -> None:
        """Store a change, and only then tell anyone. Raises `WriteConflict`, having caught up."""
        after = log.extend(self.table, change, action_id or uuid.uuid4().hex, player, now)
        write = Write(self.table, started_if_ready(after, now), self.marks.version, rematch)
        try:
            await self._ledger.write(write)
        except WriteConflict:
            await self.catch_up()
            raise
        version, asides, edition = self.marks
        self.marks = Marks(version + 1, asides + write.reseats, edition)
        self.table, self._keeper = write.after, self._ledger.store.server
        self.announce()

    async def post(self, message: Message) -> None:
        """The same for a message in the chat."""
        store = self._ledger.store
        try:
            await asyncio.to_thread(store.add_message, self.table.id, message, self.marks)
        except WriteConflict:
            await self.catch_up()
            raise
        self.marks = self.marks._replace(asides=self.marks.asides + 1)
        self.messages = [*self.messages[1 - KEPT :], message]
        self.announce()

    async def refresh(self) -> None:
        """See all that was stored before this call. Many callers at once share one reading."""
        asked_at = next(_stamps)
        async with self.lock:
            if self._read_at < asked_at:
                await self.catch_up()

    async def catch_up(self) -> bool:
        """For whoever holds the lock. Says whether anything had changed."""
        began_at, marks = next(_stamps), self.marks
        unseen = await self._ledger.read(Seen(self.table.id, self.table.index, marks))
        if unseen is None:
            self.is_deleted = True
            self.announce()
            raise no_such_table()
        self._take_in(await self._ledger.add_up(self.table, unseen), unseen)
        self._read_at = began_at
        if self.marks != marks:
            self.announce()
        return self.marks != marks

    def _take_in(self, table: Table, stored: Unseen) -> None:
        self.table, self.marks, self._keeper = table, stored.marks, stored.keeper
        if stored.beside:
            self.messages, self._visitors = stored.beside.messages, stored.beside.visitors


def started_if_ready(table: Table, now: float) -> Table:
    start = start_if_ready(table)
    return log.extend(table, start, uuid.uuid4().hex, None, now) if start else table


class Rooms:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.open: dict[str, Room] = {}
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._refreshing: set[asyncio.Task[None]] = set()

    @property
    def watched(self) -> list[Room]:
        return [room for room in self.open.values() if room.watchers]

    async def enter(self, table_id: str) -> Room:
        """The room, with all that any server has acknowledged so far."""
        room, is_fresh = self.open.get(table_id), False
        if room is None:
            # A reading that was under way already may have begun too early to see everything.
            if is_fresh := table_id not in self._opening:
                self._opening[table_id] = asyncio.create_task(self._open(table_id))
            room = await asyncio.shield(self._opening[table_id])
        room.used_at = time.monotonic()
        if not is_fresh:
            await room.refresh()
        return room

    def hear_of(self, table_ids: Iterable[str]) -> None:
        """Bring the news to those who are watching. Any other room catches up when entered."""
        for table_id in table_ids:
            if (room := self.open.get(table_id)) and room.watchers:
                task = asyncio.create_task(_refresh(room))
                self._refreshing.add(task)
                task.add_done_callback(self._refreshing.discard)

    async def look_for_news(self) -> None:
        """So that news which nobody announced, or which went astray, is only late."""
        if watched := {room.table.id: room for room in self.watched}:
            stored = await asyncio.to_thread(self._ledger.store.marks, list(watched))
            self.hear_of(each for each, room in watched.items() if stored.get(each) != room.marks)

    def close_idle(self) -> None:
        now = time.monotonic()
        self.open = {each: room for each, room in self.open.items() if not room.is_idle(now)}

    async def _open(self, table_id: str) -> Room:
        try:
            if (stored := await self._ledger.read(Seen(table_id))) is None:
                raise no_such_table()
            room = Room(self._ledger, await self._ledger.add_up(None, stored), stored)
            self.open[table_id] = room
            return room
        finally:
            del self._opening[table_id]


async def _refresh(room: Room) -> None:
    try:
        # A deleted room has told its watchers, and an outage ends in a look for news.
        with suppress(NotFound, OperationalError):
            await room.refresh()
    except Exception:
        logger.exception("table %s cannot be brought up to date", room.table.id)
