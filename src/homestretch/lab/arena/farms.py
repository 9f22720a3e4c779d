"""Where a match's groups are played: in this process, in one for each core, or on a cluster."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar

from homestretch.core.errors import HomestretchError
from homestretch.core.processes import WORKER_LOST, Workers
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.played import Group

R = TypeVar("R")

_BATCH_SECONDS = 0.25
"""Long enough that handing out work costs little, and short enough that little is lost."""
_BATCHES_AHEAD = 4


class Farm(Protocol):
    @property
    def width(self) -> int:
        """How many jobs it does at once."""

    def submit(self, job: Callable[[], R]) -> Callable[[], R]:
        """Begin a job. What is returned waits for its result."""


class Cores:
    def __init__(self, width: int) -> None:
        self.width = width
        self._pool = Workers(width)

    def submit(self, job: Callable[[], R]) -> Callable[[], R]:
        return partial(_unless_broken, self._pool.submit(job).result)

    def close(self) -> None:
        self._pool.stop()


def play(farm: Farm | None, match: Match, groups: range) -> Iterator[Group]:
    """In order, whichever ends first: nothing that follows can depend on the workers."""
    if farm is None:
        yield from map(match.play_group, groups)
        return
    waiting: deque[Callable[[], tuple[list[Group], float]]] = deque()
    size = 1
    while groups or waiting:
        ahead = _BATCHES_AHEAD * farm.width
        while groups and len(waiting) < ahead:
            take = max(1, min(size, len(groups) // ahead))
            waiting.append(farm.submit(partial(_play_batch, match, groups[:take])))
            groups = groups[take:]
        batch, seconds = waiting.popleft()()
        size = min(2 * size + 1, int(_BATCH_SECONDS * len(batch) / max(seconds, 1e-3)))
        yield from batch


def _play_batch(match: Match, groups: range) -> tuple[list[Group], float]:
    match.warm_up()
    began = time.perf_counter()
    return [match.play_group(group) for group in groups], time.perf_counter() - began


def _unless_broken(call: Callable[[], R]) -> R:
    with suppress(*WORKER_LOST):
        return call()
    raise HomestretchError("a worker process was ended from outside, as when memory runs out")
