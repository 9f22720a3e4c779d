"""Telling who a device is and what it may do, and closing its sockets when either changes."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from cachetools import LRUCache

from homestretch.server.storage import access, access_changes, devices
from homestretch.server.storage.access import Access
from homestretch.server.storage.batches import Batches
from homestretch.server.storage.store import Store

_USE_NOTED_AFTER = 600
"""Seconds. A device in use is not made to write at each request."""


class Identity(NamedTuple):
    player: str | None
    """None if the device has been signed out."""
    access: Access


class Devices:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now
        self._reading = Batches(self._look_up, most=200)
        self._known: LRUCache[str, tuple[Identity, float | None]] = LRUCache(4_000)
        self._sockets = defaultdict[str, dict[Callable[[], None], Identity]](dict)
        """For each device, how to close each of its sockets, and as whom that was opened."""
        self._unchecked: set[str] = set()
        self._used: set[str] = set()
        self._changes_seen = 0
        self._checking = asyncio.Lock()

    async def identify(self, device: str) -> Identity:
        # Other servers sign devices in and out too, so with any of those it is always looked up.
        if self._store.is_shared or not (found := self._known.get(device)):
            before, found = self._changes_seen, await self._reading.submit(device)
            if not self._store.is_shared and before == self._changes_seen:
                self._known[device] = found
        identity, used_at = found
        if identity.player and used_at and self._now() - used_at > _USE_NOTED_AFTER:
            self._used.add(device)
        return identity

    @contextmanager
    def connected(
        self, device: str, identity: Identity, close: Callable[[], None]
    ) -> Iterator[None]:
        self._sockets[device][close] = identity
        # It may have been signed out since it was looked up.
        self._unchecked.add(device)
        try:
            yield
        finally:
            del self._sockets[device][close]
            if not self._sockets[device]:
                del self._sockets[device]

    async def catch_up(self) -> None:
        """With whatever any process has done to devices."""
        async with self._checking:
            changes = await self._store.query(access_changes.count)
            if changes != self._changes_seen:
                self._changes_seen = changes
                self._known.clear()
                self._unchecked.update(self._sockets)
            if ids := list(self._unchecked):
                self._unchecked.clear()
                try:
                    found = await asyncio.to_thread(self._look_up, ids)
                except Exception:
                    self._unchecked.update(ids)
                    raise
                for device, (identity, _) in zip(ids, found, strict=True):
                    for close, opened_as in self._sockets.get(device, {}).items():
                        if opened_as != identity:
                            close()

    async def note_uses(self) -> None:
        used, self._used = self._used, set()
        if used:
            await self._store.update(devices.note_use, used, self._now())
            for device in used:
                self._known.pop(device, None)

    async def finish(self) -> None:
        await self._reading.finish()

    def _look_up(self, ids: Sequence[str]) -> list[tuple[Identity, float | None]]:
        with self._store.engine.begin() as db:
            found = devices.look_up(db, ids)
            allowed = access.look_up(db, [player for player, _ in found if player])
        return [(Identity(who, allowed.get(who or "", Access())), at) for who, at in found]
