"""Holding a match: from where it left off, on every core or a cluster, until it is settled."""

import math
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from homestretch.core.errors import OptionError
from homestretch.core.processes import cores
from homestretch.lab.arena import exports, farms, journal
from homestretch.lab.arena.match import Match
from homestretch.lab.arena.played import Group
from homestretch.lab.arena.results import Result
from homestretch.lab.arena.tally import Tally
from homestretch.lab.entrants import lodges
from homestretch.lab.stats.sequential import Question


@dataclass(frozen=True, slots=True)
class Files:
    resume: Path | None = None
    records: Path | None = None
    csv: Path | None = None
    games_csv: Path | None = None

    def __post_init__(self) -> None:
        named = [x.resolve() for x in (self.resume, self.records, self.csv, self.games_csv) if x]
        if len(set(named)) < len(named):
            raise OptionError("--resume, --records, --csv and --games-csv each need their own file")


class Stopped(KeyboardInterrupt):
    """Ctrl-C, with the result so far if there is one."""

    def __init__(self, result: Result | None) -> None:
        self.result = result


def run(
    match: Match,
    games: int,
    workers: int | None = None,
    progress: Callable[[int, int, str], None] = lambda played, games, note: None,
    *,
    question: Question | None = None,
    scheduler: str | None = None,
    files: Files | None = None,
) -> Result:
    """Play at least this many games at each table, in whole groups, or until a test ends."""
    match, files = match.for_run(uuid.uuid4().hex), files or Files()
    size = len(match.seatings)
    count = math.ceil(games / size) * len(match.tables)
    tally = Tally(match, question)
    try:
        with ExitStack() as stack:
            farm = _prepare(stack, match, scheduler, min(count, workers or cores()))
            kept = (
                stack.enter_context(journal.opened(files.resume, match)) if files.resume else None
            )
            records, seats, standings = (
                path and stack.enter_context(_open(path))
                for path in (files.records, files.games_csv, files.csv)
            )
            if standings:
                stack.callback(_write_standings, standings, tally)
            for number, group in enumerate(_groups(match, count, kept, farm)):
                if records:
                    exports.write_records(records, match, number, group)
                if seats:
                    exports.write_seats(seats, match, number, group)
                tally.add(group)
                progress((number + 1) * size, count * size, tally.note)
                if number + 1 == count or tally.is_settled:
                    break
    except KeyboardInterrupt:
        raise Stopped(tally.result() if tally.has_result else None) from None
    return tally.result()


def _write_standings(file: IO[str], tally: Tally) -> None:
    """However the match ends."""
    if tally.has_result:
        exports.write_standings(file, tally.result())


def _prepare(
    stack: ExitStack, match: Match, scheduler: str | None, workers: int
) -> farms.Farm | None:
    """Find every bot where it is to play, before any file is touched."""
    dismiss = partial(lodges.dismiss, match.run)
    if scheduler is not None:
        from homestretch.lab.cluster import connect

        cluster = stack.enter_context(connect(scheduler))
        stack.callback(cluster.tell_workers, dismiss)
        cluster.submit(match.warm_up)()
        return cluster
    stack.callback(dismiss)
    # Compile here first, so that the workers all find the kernels in the cache.
    match.warm_up()
    if workers == 1:
        return None
    dismiss()
    return stack.enter_context(closing(farms.Cores(workers)))


def _groups(
    match: Match, count: int, kept: journal.Journal | None, farm: farms.Farm | None
) -> Iterator[Group]:
    done = 0
    for group in kept.groups() if kept else ():
        done += 1
        yield group
    for group in farms.play(farm, match, range(done, count)):
        if kept:
            kept.add(group)
        yield group


def _open(path: Path) -> IO[str]:
    return path.open("w", encoding="utf-8", newline="")
