"""Tables in memory while they are in use, with who is watching them.

A room is only a copy. Other processes may change or delete its table at any time.
"""

import asyncio
import itertools
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress

from sqlalchemy.exc import OperationalError

from homestretch.core.errors import NotFound
from homestretch.server.storage.batches import BatchedStore
from homestretch.server.storage.reading import Marks, Message, Seen, Unseen
from homestretch.server.storage.servers import Visit
from homestretch.server.storage.store import MESSAGES_KEPT, Write, WriteConflict
from homestretch.table.rulings import Change
from homestretch.table.state import Presence, Status, Table

WRITE_TRIES = 6
"""Only other processes on the same database can get ahead of a write more than once."""

_stamps = itertools.count()

logger = logging.getLogger(__name__)


def no_such_table() -> NotFound:
    return NotFound("no-such-table", "There is no such table. Check the link.")


class Room:
    table: Table
    marks: Marks
    presence: Presence
    _keeper: str | None

    def __init__(self, store: BatchedStore, table: Table, stored: Unseen) -> None:
        self._store = store
        self.messages: list[Message] = []
        self.watchers: set[Callable[[], None]] = set()
        """Each is called when there is news, and then looks for itself."""
        self.encoded: dict[tuple[object, ...], bytes] = {}
        """The latest news, kept for a moment for all the watchers who get the same."""
        self.revision = 0
        """Goes up with each change that no event tells of, such as who is connected."""
        self.players = Counter[str]()
        """Those connected through this server, and how many times."""
        self.looking = Counter[str]()
        """The same, without hidden tabs."""
        self.has_new_spectators = False
        self.lock = asyncio.Lock()
        """Held from deciding on a change until it is stored, and while catching up."""
        self.autoplay: asyncio.Task[None] | None = None
        self.payer = table.maker
        """Whose allowance the bots' time comes out of."""
        self.is_deleted = False
        self.used_at = time.monotonic()
        self._elsewhere: set[str] = set()
        self._gone: dict[str, float] = {}
        self._read_at = -1
        self._take_in(table, stored)

    @property
    def is_ours(self) -> bool:
        """Whether this server is the one to move for bots and clocks."""
        store = self._store.store
        return not self.is_deleted and (self._keeper == store.server or not store.is_shared)

    @property
    def heard(self) -> int:
        """The number of the next message in the chat."""
        return self.messages[-1].number + 1 if self.messages else 0

    def is_idle(self, seconds: float) -> bool:
        if self.watchers or self.autoplay or self.lock.locked():
            return False
        kept = seconds / 6 if self.table.status is Status.OVER else seconds
        return self.is_deleted or time.monotonic() - self.used_at > kept

    def announce(self) -> None:
        self.encoded.clear()
        for wake in self.watchers:
            wake()
        asyncio.get_running_loop().call_soon(self.encoded.clear)

    def revise(self) -> None:
        self.revision += 1
        self.has_new_spectators = False
        self.announce()

    def visit(self, player: str) -> Visit:
        is_here, is_looking = player in self.players, player in self.looking
        return Visit(self.table.id, player, is_here, None, self.heard, is_looking)

    def note_presence(self, player: str, now: float) -> float | None:
        """Someone's first connection has come, or their last has gone. Says when they left."""
        has_part = player in self.table.people
        has_left = has_part and self.table.status is Status.WAITING and player not in self.players
        if has_left:
            self._gone[player] = now
        self._update_presence()
        if has_part:
            self.revise()
        else:
            # The scheduler announces spectators together, or n arrivals would cost n² messages.
            self.has_new_spectators = True
        return now if has_left else None

    async def commit(self, change: Change, most_tables: int | None = None) -> None:
        """Store a change, and only then tell anyone. Raises `WriteConflict`, having caught up."""
        write = Write(self.table, change, self.marks.version, most_tables)
        try:
            await self._store.write(write)
        except WriteConflict:
            await self.catch_up()
            raise
        version, asides, edition = self.marks
        self.marks = Marks(version + 1, asides + write.reseats, edition)
        self.table, self._keeper = change.table, self._store.store.server
        self.announce()

    async def post(self, message: Message) -> None:
        """The same for a message in the chat."""
        store = self._store.store
        try:
            await asyncio.to_thread(store.add_message, self.table.id, message, self.marks)
        except WriteConflict:
            await self.catch_up()
            raise
        self.marks = self.marks._replace(asides=self.marks.asides + 1)
        self.messages = [*self.messages[1 - MESSAGES_KEPT :], message]
        self.announce()

    async def refresh(self) -> None:
        """See all that was stored before this call. Many callers at once share one reading."""
        asked_at = next(_stamps)
        async with self.lock:
            if self._read_at < asked_at:
                await self.catch_up()

    async def catch_up(self) -> bool:
        """For whoever holds the lock. Says whether anything had changed."""
        began_at, marks, before = next(_stamps), self.marks, self.table
        unseen = await self._store.read(Seen(before.id, before.index, marks))
        if unseen is None:
            self.is_deleted = True
            self.announce()
            raise no_such_table()
        self._read_at, self._keeper = began_at, unseen.keeper
        if unseen.marks == marks:
            return False
        elsewhere = self._elsewhere
        self._take_in(await self._store.add_up(before, unseen), unseen)
        if self._elsewhere != elsewhere:
            self.revision += 1
        self.announce()
        return True

    def _take_in(self, table: Table, stored: Unseen) -> None:
        self.table, self.marks, self._keeper = table, stored.marks, stored.keeper
        if stored.beside:
            self.messages, self._elsewhere = stored.beside.messages, stored.beside.elsewhere
            for player, at in stored.beside.gone.items():
                self._gone[player] = max(at, self._gone.get(player, at))
            self._update_presence()

    def _update_presence(self) -> None:
        here = self._elsewhere.union(self.players) if self._elsewhere else self.players
        self.presence = Presence(here, {p: at for p, at in self._gone.items() if p not in here})


class Rooms:
    def __init__(self, store: BatchedStore, on_news: Callable[[Room], None]) -> None:
        self._store = store
        self._on_news = on_news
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
                task = asyncio.create_task(self._refresh(room))
                self._refreshing.add(task)
                task.add_done_callback(self._refreshing.discard)

    async def look_for_news(self) -> None:
        """So that news which nobody announced, or which went astray, is only late."""
        if watched := {room.table.id: room for room in self.watched}:
            stored = await asyncio.to_thread(self._store.store.marks, list(watched))
            # A table that is being played has moved on since the reading, and is not behind it.
            self.hear_of(
                each
                for each, room in watched.items()
                if each not in stored or any(map(int.__gt__, stored[each], room.marks))
            )

    def close_idle(self, seconds: float) -> None:
        self.open = {each: room for each, room in self.open.items() if not room.is_idle(seconds)}

    async def _open(self, table_id: str) -> Room:
        try:
            if (stored := await self._store.read(Seen(table_id))) is None:
                raise no_such_table()
            room = Room(self._store, await self._store.add_up(None, stored), stored)
            self.open[table_id] = room
            return room
        finally:
            del self._opening[table_id]

    async def _refresh(self, room: Room) -> None:
        try:
            # A deleted room has told its watchers, and an outage ends in a look for news.
            with suppress(NotFound, OperationalError):
                await room.refresh()
                self._on_news(room)
        except Exception:
            logger.exception("table %s cannot be brought up to date", room.table.id)
