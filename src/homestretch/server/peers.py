"""What a server tells other processes on its database, and what it hears from other servers."""

import asyncio
import logging
import threading
import time
from contextlib import suppress

from sqlalchemy.exc import OperationalError

from homestretch.server.rooms import Rooms
from homestretch.server.storage import postgres, servers
from homestretch.server.storage.servers import Visit
from homestretch.server.storage.store import Store

_PUBLISHED_AT_ONCE = 400
_PAUSE_SECONDS = 0.05

logger = logging.getLogger(__name__)


class Peers:
    def __init__(self, store: Store, rooms: Rooms, silence: float) -> None:
        """A server that has not reported for `silence` seconds is taken for dead."""
        self._store = store
        self._rooms = rooms
        self._silence = silence
        self._unpublished: dict[tuple[str, str], Visit] = {}
        self._changed = asyncio.Event()
        self._missed = asyncio.Event()
        self._reported_at = self._steady_since = -silence

    async def run(self) -> None:
        """Until cancelled."""
        stop = threading.Event()
        if self._store.is_shared:
            # A thread, as the driver cannot run on Windows's event loop.
            arguments = (asyncio.get_running_loop(), stop)
            threading.Thread(target=self._listen, args=arguments, daemon=True).start()
        try:
            await asyncio.gather(self._keep_publishing(), self._keep_catching_up())
        finally:
            stop.set()

    def join(self, now: float) -> None:
        if self._store.is_shared:
            postgres.limit_transactions(self._store.engine)
        else:
            self.leave(now)

    def leave(self, now: float) -> None:
        """The others then take over at once, rather than after a silence."""
        with suppress(OperationalError):
            servers.leave(self._store, now)

    def report(self, now: float) -> bool:
        """Blocks. True if the others had given this server up, and with it all who are here."""
        if not self._store.is_shared:
            return False
        had_been_removed = servers.report(self._store)
        at = time.monotonic()
        if at - self._reported_at > self._silence / 2:
            self._steady_since = at
        self._reported_at = at
        # After an outage everyone has been silent, and must first have the time to speak.
        if at - self._steady_since > self._silence / 2:
            servers.remove_silent(self._store, now, self._silence)
        servers.adopt(self._store, now, self._silence)
        return had_been_removed

    def publish(self, visit: Visit) -> None:
        """Soon tell other servers, and `prune`, that someone has come or gone."""
        self._unpublished[visit[:2]] = visit
        self._changed.set()

    def _listen(self, loop: asyncio.AbstractEventLoop, stop: threading.Event) -> None:
        is_lost = False

        def tell(table_ids: list[str] | None) -> None:
            nonlocal is_lost
            is_lost = False
            if table_ids is None:
                loop.call_soon_threadsafe(self._missed.set)
            else:
                loop.call_soon_threadsafe(self._rooms.hear_of, table_ids)

        while not stop.wait(4 * _PAUSE_SECONDS * is_lost):
            try:
                servers.listen(self._store, tell, stop)
            except Exception as error:
                if not (is_lost or stop.is_set()):
                    logger.warning("lost the database's news, and will try again: %s", error)
                is_lost = True

    async def _keep_catching_up(self) -> None:
        while await self._missed.wait():
            self._missed.clear()
            with suppress(OperationalError):
                await self._rooms.look_for_news()

    async def _keep_publishing(self) -> None:
        while await self._changed.wait():
            keys = list(self._unpublished)[:_PUBLISHED_AT_ONCE]
            visits = {each: self._unpublished.pop(each) for each in keys}
            try:
                await asyncio.to_thread(servers.publish, self._store, list(visits.values()))
            except Exception as error:
                if not isinstance(error, OperationalError):
                    logger.exception("cannot say who is connected; trying again")
                self._unpublished = visits | self._unpublished
            if not self._unpublished:
                self._changed.clear()
            await asyncio.sleep(_PAUSE_SECONDS)
