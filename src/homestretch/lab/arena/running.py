"""Running a match: from where it left off, on every core or a cluster, until it is settled."""

import math
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from homestretch.core.errors import HomestretchError
from homestretch.core.processes import WORKER_LOST, Workers, cores
from homestretch.lab.arena import exports, journal
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.playing import Group, play_group, warm_up
from homestretch.lab.arena.results import Result, Tally
from homestretch.lab.entrants.external_bot import close_cache
from homestretch.lab.stats import Question

if TYPE_CHECKING:
    from homestretch.lab.cluster import Cluster

_GAMES = 100
_GAMES_IN_A_TEST = 100_000
_BATCH_SECONDS = 0.25
"""Long enough that handing out work costs little, and short enough that little is lost."""
_BATCHES_AHEAD = 4


class Stopped(KeyboardInterrupt):
    """Ctrl-C, with the result so far if there is one."""

    def __init__(self, result: Result | None) -> None:
        self.result = result


def run(
    match: Match,
    games: int | None,
    workers: int | None = None,
    progress: Callable[[int, int, str], None] = lambda played, games, note: None,
    *,
    question: Question | None = None,
    scheduler: str | None = None,
    files: exports.Files | None = None,
) -> Result:
    """Play at least this many games at each table, in whole groups, or until a test ends."""
    match = replace(match, run=uuid.uuid4().hex, folder=str(Path(match.folder).absolute()))
    files, size, tally = files or exports.Files(), len(match.seatings), Tally(match, question)
    games = games or (_GAMES_IN_A_TEST if question else _GAMES)
    count = math.ceil(games / size) * len(match.tables)
    try:
        with ExitStack() as stack:
            executor = _prepare(stack, match, scheduler, min(count, workers or cores()))
            play = partial(_play, executor, match)
            groups, first = play(range(count)), None
            if files.resume:
                kept = stack.enter_context(journal.opened(files.resume, match))
                groups, first = kept.continued(lambda done: play(range(done, count))), kept.first()
            write = stack.enter_context(exports.opened(files, match, tally, first))
            for number, group in enumerate(groups):
                write(number, group)
                tally.add(group)
                progress((number + 1) * size, count * size, tally.note)
                if number + 1 == count or tally.is_settled:
                    break
    except KeyboardInterrupt:
        raise Stopped(tally.result() if tally.has_result else None) from None
    except WORKER_LOST:
        reason = "a worker process was ended from outside, as when memory runs out"
        raise HomestretchError(reason) from None
    return tally.result()


def _prepare(
    stack: ExitStack, match: Match, scheduler: str | None, workers: int
) -> "Workers | Cluster | None":
    """Find every bot where it is to play, before any file is touched."""
    end_bots = partial(close_cache, match.run)
    if scheduler is not None:
        from homestretch.lab.cluster import connect

        cluster = stack.enter_context(connect(scheduler))
        stack.callback(cluster.tell_workers, end_bots)
        cluster.submit(partial(warm_up, match)).result()
        return cluster
    stack.callback(end_bots)
    # Compile here first, so that the workers all find the kernels in the cache.
    warm_up(match)
    if workers == 1:
        return None
    end_bots()
    pool = Workers(workers)
    stack.callback(pool.stop)
    return pool


def _play(executor: "Workers | Cluster | None", match: Match, groups: range) -> Iterator[Group]:
    """In order, whichever ends first: nothing that follows can depend on the workers."""
    if executor is None:
        yield from (play_group(match, group) for group in groups)
        return
    waiting: deque[Any] = deque()
    size = 1
    while groups or waiting:
        ahead = _BATCHES_AHEAD * executor.count
        while groups and len(waiting) < ahead:
            take = max(1, min(size, len(groups) // ahead))
            waiting.append(executor.submit(partial(_play_batch, match, groups[:take])))
            groups = groups[take:]
        batch, seconds = waiting.popleft().result()
        size = min(2 * size + 1, int(_BATCH_SECONDS * len(batch) / max(seconds, 1e-3)))
        yield from batch


def _play_batch(match: Match, groups: range) -> tuple[list[Group], float]:
    warm_up(match)
    began = time.perf_counter()
    return [play_group(match, group) for group in groups], time.perf_counter() - began
