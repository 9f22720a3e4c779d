"""Keeping Python's collector out of the players' way, and giving memory back."""

import ctypes
import gc
import sys
from collections.abc import Callable

_FEW_ROOMS = 20

CACHES: list[Callable[[], object]] = []
"""Each empties a cache. A few objects that linger keep all the pages that they lie on."""


class Memory:
    def __init__(self, forget: Callable[[], None]) -> None:
        self._forget = forget
        self._most_rooms = 0

    def settle(self) -> None:
        # A full collection stops a server with 1,000 tables for a third of a second. Hardly any
        # of its garbage is in cycles, so one is seldom needed.
        gc.set_threshold(10_000, 3, 300)

    def tidy(self, rooms: int) -> None:
        """Once most rooms have closed, a full collection is both quick and worth having."""
        self._most_rooms = max(self._most_rooms, rooms)
        if self._most_rooms < _FEW_ROOMS or rooms > self._most_rooms // 4:
            return
        self._most_rooms = rooms
        for forget in (self._forget, *CACHES):
            forget()
        gc.collect()
        # The GNU C library keeps what has been freed until it is asked. Python's own allocator
        # keeps it for reuse regardless, unless PYTHONMALLOC=malloc takes that out of the way.
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)
