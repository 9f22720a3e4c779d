"""Hearing from PostgreSQL which tables other processes have changed."""

import logging
import threading
from collections.abc import Callable
from contextlib import closing
from typing import Any

from homestretch.server.storage.changes import CHANNEL
from homestretch.server.storage.store import Store

_PAUSE_SECONDS = 0.2

logger = logging.getLogger(__name__)


class Listener(threading.Thread):
    """A thread, as the driver cannot run on Windows's event loop.

    `tell` is given tables' ids, or None where anything may have been missed.
    """

    def __init__(self, store: Store, tell: Callable[[list[str] | None], object]) -> None:
        super().__init__(name="listener", daemon=True)
        self._store = store
        self._tell = tell
        self._stopped = threading.Event()
        self._is_lost = False

    def stop(self) -> None:
        self._stopped.set()

    def run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._listen()
            except Exception as error:
                if not (self._is_lost or self._stopped.is_set()):
                    logger.warning("lost the database's news, and will try again: %s", error)
                self._is_lost = True
                self._stopped.wait(_PAUSE_SECONDS)

    def _listen(self) -> None:
        pooled = self._store.engine.raw_connection()
        driver: Any = pooled.driver_connection
        pooled.detach()
        with closing(driver):
            driver.autocommit = True
            driver.execute(f"LISTEN {CHANNEL}")
            self._is_lost = False
            self._tell(None)
            while not self._stopped.is_set():
                for notice in driver.notifies(timeout=_PAUSE_SECONDS):
                    sender, *table_ids = notice.payload.split(" ")
                    if sender != self._store.server:
                        self._tell(table_ids)
