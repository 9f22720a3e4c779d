"""Worker processes that behave the same on every system and never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import TypeVar

from pebble import ProcessExpired, ProcessPool

T = TypeVar("T")

WORKER_LOST = (ProcessExpired, BrokenExecutor)
"""What a job raises when its worker was ended from outside."""


class Workers:
    """A Pebble pool that starts on first use. A worker that dies or overruns is replaced."""

    def __init__(self, count: int, prepare: Callable[[], None] | None = None) -> None:
        self.count, self._prepare = count, prepare
        self._pool: ProcessPool | None = None
        if sys.platform != "win32":
            # It needs the real standard error, which the terminal game later replaces.
            resource_tracker.ensure_running()

    def submit(
        self, function: Callable[..., T], *arguments: object, timeout: float | None = None
    ) -> Future[T]:
        """Past `timeout` the job raises TimeoutError. That, or cancelling, ends its worker."""
        with _ctrl_c_held_back():
            # Pebble gives the whole pool up when a worker dies while all are idle.
            if self._pool is None or not self._pool.active:
                self.stop()
                # Forking a process that has threads, as the server does, can deadlock the child.
                context = multiprocessing.get_context("spawn")
                self._pool = ProcessPool(self.count, 0, _begin, [self._prepare], context)
            return self._pool.schedule(function, arguments, timeout=timeout)

    def stop(self) -> None:
        """End the workers now, even in mid-search. Their unfinished jobs never get an answer."""
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker begun in here inherits that, so Ctrl-C cannot catch it while it is loading."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin(prepare: Callable[[], None] | None) -> None:
    # Pebble's handler is Python code, which would have to wait for a compiled search to end.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # A worker is one core's worth; NumPy would otherwise start a thread for every core in each.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
