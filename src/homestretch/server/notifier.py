"""Deciding when a notice is sent. It goes by what the database holds, so no move waits for it."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from homestretch.server.storage import notices
from homestretch.server.storage.notices import OFFER, TURN, Key, Subscription
from homestretch.server.storage.store import Store
from homestretch.table.state import Table

GRACE = 10
"""Seconds for a page that is only reloading or reconnecting to come back."""
REMINDER = 120
"""Seconds until someone who has seen their turn, and left, is told of it."""
RETRIES = (60, 600, 3_600)

_POSTS_AT_ONCE = 4

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Notice:
    to: Subscription
    kind: str
    table: Table
    count: int
    """How many tables wait for its reader."""
    seconds: float
    """Until it is stale."""


class Delivery(Enum):
    DONE = auto()
    """It was taken, may have been, or never will be."""
    LATER = auto()
    GONE = auto()


class Notifier:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now
        self.deliver: Callable[[Notice], Delivery] | None = None
        """It may block. With none, nothing is sent."""
        # Threads for each push service, so that a slow one holds up only its own notices.
        self._threads = defaultdict[str, ThreadPoolExecutor](
            lambda: ThreadPoolExecutor(_POSTS_AT_ONCE)
        )
        self._sending: dict[Key, Future[None]] = {}

    async def send_due(self) -> list[Future[None]]:
        """Gives what it has begun to send, without waiting for it."""
        self._sending = {key: each for key, each in self._sending.items() if not each.done()}
        due = await asyncio.to_thread(self._find_due) if self.deliver else {}
        begun = {
            key: self._threads[to.service].submit(self._send, key)
            for key, to in due.items()
            if key not in self._sending
        }
        self._sending |= begun
        return list(begun.values())

    def stop(self) -> None:
        """What has not begun is unclaimed, and so is left for the next server."""
        while self._threads:
            self._threads.popitem()[1].shutdown(wait=False, cancel_futures=True)

    def _find_due(self) -> dict[Key, Subscription]:
        now, new, changed, due = self._now(), {}, {}, {}
        with self._store.engine.begin() as db:
            # In this order, so that what another server has just added is not taken for ended.
            told, wanted = notices.told(db), notices.wanted(db, now)
            for key, want in wanted.items():
                if (row := told.get(key)) is None:
                    new[key] = _seen(key) if want.is_looking else {"due_at": now + GRACE}
                elif row.sent or want.stale_at <= now or (want.is_looking and row.due_at is None):
                    continue
                elif want.is_looking or row.due_at is None:
                    changed[key] = _seen(key) if want.is_looking else {"due_at": now + REMINDER}
                elif row.due_at <= now and (to := notices.subscription_of(db, key.device)):
                    due[key] = to
        if (ended := told.keys() - wanted.keys()) or new or changed:
            notices.record(self._store, new, changed, ended)
        return due

    def _send(self, key: Key) -> None:
        try:
            notice, store = self._compose(key), self._store
            # Claimed first: a crash may lose a notice, but never repeats one.
            if not (notice and self.deliver and (tries := notices.claim(store, key, self._now()))):
                return
            delivery = self.deliver(notice)
            if delivery is Delivery.GONE:
                notices.unsubscribe(store, endpoint=notice.to.endpoint)
            elif delivery is Delivery.LATER and tries <= len(RETRIES):
                notices.put_off(store, key, self._now() + RETRIES[tries - 1])
        except Exception:
            logger.exception("a notice could not be sent")

    def _compose(self, key: Key) -> Notice | None:
        """None if it is no longer wanted, as it may have queued behind others."""
        table, now = self._store.load(key.table_id), self._now()
        with self._store.engine.begin() as db:
            if not (table and (to := notices.subscription_of(db, key.device))):
                return None
            want = notices.wanted(db, now, to.player).get(key)
            if want is None or want.is_looking or want.stale_at <= now:
                return None
            count = len(notices.waiting_for(db, to.player))
        return Notice(to, key.kind, table, count, want.stale_at - now)


def _seen(key: Key) -> dict[str, Any]:
    """A game cannot go on without them. To leave an invitation or a rematch is an answer."""
    return {"due_at": None, "sent": key.kind not in (TURN, OFFER)}
