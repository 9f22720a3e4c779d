"""A server's dealings with the others on its PostgreSQL: news, presence and taking over."""

import asyncio
import logging
import time
from contextlib import suppress

from sqlalchemy.exc import OperationalError

from homestretch.server.hosting.rooms import Room, Rooms
from homestretch.server.storage import postgres, roster
from homestretch.server.storage.listening import Listener
from homestretch.server.storage.store import Store

SILENCE_SECONDS = 5.0
"""A server that has not reported for so long is taken for dead."""

_PUBLISHED_AT_ONCE = 200
_PUBLISHING_PAUSE = 0.05

logger = logging.getLogger(__name__)


class Peers:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms
        self._unpublished: dict[str, Room] = {}
        self._changed = asyncio.Event()
        self._missed = asyncio.Event()
        self._reported_at = self._steady_since = -SILENCE_SECONDS

    async def run(self) -> None:
        """Until cancelled."""
        loop = asyncio.get_running_loop()
        listener = Listener(self._store, lambda news: loop.call_soon_threadsafe(self._hear, news))
        listener.start()
        try:
            await asyncio.gather(self._keep_publishing(), self._keep_catching_up())
        finally:
            listener.stop()

    def join(self) -> None:
        postgres.limit_transactions(self._store.engine)

    def leave(self) -> None:
        """The others then take over at once, rather than after a silence."""
        with suppress(OperationalError):
            roster.leave(self._store)

    def report(self, now: float) -> bool:
        """Blocks. True if the others had given this server up, and with it all who are here."""
        was_struck_off = roster.report(self._store)
        at = time.monotonic()
        if at - self._reported_at > SILENCE_SECONDS / 2:
            self._steady_since = at
        self._reported_at = at
        # After an outage everyone has been silent, and must first have the time to speak.
        if at - self._steady_since > SILENCE_SECONDS / 2:
            roster.strike_off_silent(self._store, SILENCE_SECONDS)
        roster.adopt(self._store, now, SILENCE_SECONDS)
        return was_struck_off

    def publish(self, room: Room) -> None:
        """Soon tell the others who is in this room."""
        self._unpublished[room.table.id] = room
        self._changed.set()

    def _hear(self, table_ids: list[str] | None) -> None:
        if table_ids is None:
            self._missed.set()
        else:
            self._rooms.hear_of(table_ids)

    async def _keep_catching_up(self) -> None:
        while await self._missed.wait():
            self._missed.clear()
            with suppress(OperationalError):
                await self._rooms.look_for_news()

    async def _keep_publishing(self) -> None:
        while await self._changed.wait():
            table_ids = list(self._unpublished)[:_PUBLISHED_AT_ONCE]
            rooms = {each: self._unpublished.pop(each) for each in table_ids}
            try:
                connected = {each: room.connected_here for each, room in rooms.items()}
                await asyncio.to_thread(roster.publish, self._store, connected)
            except Exception as error:
                if not isinstance(error, OperationalError):
                    logger.exception("cannot say who is connected; trying again")
                self._unpublished = rooms | self._unpublished
            if not self._unpublished:
                self._changed.clear()
            await asyncio.sleep(_PUBLISHING_PAUSE)
