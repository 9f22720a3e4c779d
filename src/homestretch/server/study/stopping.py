"""Stopping work in another process, and keeping that process with the engine that it has loaded."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from multiprocessing.shared_memory import SharedMemory
from typing import TypeVar

T = TypeVar("T")


class _Stopped(BaseException):
    """Not an Exception, so that nothing on the way takes it for a failure of its own."""


@contextmanager
def stop_flag() -> Iterator[tuple[str, Callable[[], None]]]:
    """A name to give to `unless_stopped`, and the function that stops it."""
    flag = SharedMemory(create=True, size=1)

    def stop() -> None:
        if flag.buf is not None:
            flag.buf[0] = 1

    try:
        yield flag.name, stop
    finally:
        flag.close()
        flag.unlink()


def unless_stopped(name: str, work: Callable[[], T]) -> T | None:
    """The work must leave nothing half done, as it may end at any call of a function.

    A search comes back to Python every few milliseconds, where the profiling hook reads the flag.
    """
    with closing(SharedMemory(name)) as flag:

        def look(*_: object) -> None:
            if flag.buf is not None and flag.buf[0]:
                raise _Stopped

        try:
            try:
                sys.setprofile(look)
                return work()
            finally:
                sys.setprofile(None)
        except _Stopped:
            return None
