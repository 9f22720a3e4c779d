"""Worker processes that behave the same on every system and never outlive their parent."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection


class Workers(ProcessPoolExecutor):
    def __init__(self, count: int, prepare: Callable[[], None] | None = None) -> None:
        # Forking a process that has threads, as the server does, can deadlock the child.
        context = multiprocessing.get_context("spawn")
        # Nothing is ever sent down this pipe. It closes on `stop`, or when the parent dies.
        theirs, self._lifeline = context.Pipe(duplex=False)
        super().__init__(count, context, _begin, (theirs, prepare))

    def stop(self, *, wait: bool = True) -> None:
        """End the workers now, even in the middle of a long search or a compile."""
        self._lifeline.close()
        self.shutdown(wait, cancel_futures=True)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _begin(lifeline: Connection, prepare: Callable[[], None] | None) -> None:
    # Ctrl-C reaches the whole process group, and is the parent's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A worker is one core's worth; NumPy would otherwise start a thread for every core in each.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_leave_when_closed, args=(lifeline,), daemon=True).start()
    if prepare:
        prepare()


def _leave_when_closed(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
