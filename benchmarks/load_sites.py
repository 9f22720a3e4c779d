"""A stocked server with its crowd, and what a spell of play costs it."""

import asyncio
import gc
from collections.abc import AsyncIterator, Mapping
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

import psutil

from benchmarks.load_clients import Crowd, Outcome, Route
from benchmarks.load_club import ClubCrowd, enrol
from benchmarks.load_servers import Server, cpu_seconds, family, new_database, serving
from benchmarks.load_stock import Stock
from homestretch.server.storage.database import open_database

_LONGEST_MILLISECONDS = 100
_QUIET_SECONDS = 0.3


@dataclass(frozen=True)
class Trial:
    outcome: Outcome
    cpu: dict[str, float]
    """Milliseconds for each action."""
    cores: dict[str, float]
    """The share of one core that each took."""

    @property
    def is_sustained(self) -> bool:
        return self.outcome.milliseconds(0.99) <= _LONGEST_MILLISECONDS

    def __str__(self) -> str:
        delays = ", ".join(f"{s:.0%} {self.outcome.milliseconds(s):.0f} ms" for s in (0.5, 0.99))
        costs = (f"{name} {ms:.3f} ms ({self.cores[name]:.0%})" for name, ms in self.cpu.items())
        return f"{delays} | CPU, and of a core: {', '.join(costs)}"


@dataclass
class Site:
    server: Server
    crowd: Crowd
    url: str = ""
    workers: int = 1
    database: psutil.Process | None = None

    @property
    def serving(self) -> list[psutil.Process]:
        """Without the processes that think for bots, or compile their engines."""
        process = self.server.process
        return [process, *(process.children() if self.workers > 1 else ())]

    async def settle(self) -> None:
        """Wait until it has finished starting, or whatever else it was doing."""
        for _ in range(400):
            before = cpu_seconds(processes := family(self.server.process))
            await asyncio.sleep(_QUIET_SECONDS)
            if cpu_seconds(processes) - before < _QUIET_SECONDS / 2:
                return

    async def trial(self, rate: float, seconds: float, *, evenly: bool = False) -> Trial:
        # The clients' own collector must not be mistaken for a pause of the server's.
        gc.disable()
        before, began = self._used(), perf_counter()
        outcome = await self.crowd.play(rate, seconds, evenly=evenly)
        seconds = perf_counter() - began
        used = {name: after - before[name] for name, after in self._used().items()}
        gc.enable()
        return Trial(
            outcome,
            {name: 1000 * each / outcome.sent for name, each in used.items()},
            {name: each / seconds for name, each in used.items()},
        )

    def _used(self) -> dict[str, float]:
        used = {"server": cpu_seconds(self.serving), "clients": process_time()}
        if self.database:
            ended = sum(self.database.cpu_times()[2:4])
            used["database"] = cpu_seconds(family(self.database)) + ended
        return used


@asynccontextmanager
async def site(
    stock: Stock,
    route: Route,
    database: str = "sqlite",
    workers: int = 1,
    release: Path | None = None,
    *,
    club: bool = False,
) -> AsyncIterator[Site]:
    """Today's server, the release's from that source, or the relay.

    Nobody is seated yet, but for a club's tournament.
    """
    with ExitStack() as stack:
        url, postgres = "", None
        if route is Route.RELAY:
            server = Server("benchmarks.load_relay")
        else:
            url, postgres = stack.enter_context(new_database(database))
            stock.write(url)
            if not release:
                # So that upgrading it is no part of the server's memory.
                open_database(url).dispose()
            if club:
                enrol(url, stock.bookings)
            server = serving(url, workers, source=release)
        # Off the loop, where the crowds of other sites have pings to answer.
        await asyncio.to_thread(stack.enter_context, server)
        crowd = (ClubCrowd if club else Crowd)(server.port, route)
        stack.callback(crowd.leave)
        if isinstance(crowd, ClubCrowd):
            await crowd.begin_tournament()
        made = Site(server, crowd, url, workers, psutil.Process(postgres.pid) if postgres else None)
        await made.settle()
        yield made


async def compare(
    sites: Mapping[str, Site], rate: float, seconds: float, turns: int, *, evenly: bool = False
) -> dict[str, list[Trial]]:
    """The sites take turns, so that a change in the machine's pace touches them all."""
    trials: dict[str, list[Trial]] = {name: [] for name in sites}
    for each in sites.values():
        await each.crowd.play(rate, seconds / 2, evenly=evenly)
    for _ in range(turns):
        for name, each in sites.items():
            trials[name].append(await each.trial(rate, seconds, evenly=evenly))
    for name, its in trials.items():
        middle = sorted(its, key=lambda trial: trial.cpu["server"])[turns // 2]
        behind = sum(not trial.is_sustained for trial in its)
        print(f"  {name:30} {middle}" + (f" | not sustained in {behind} turns" if behind else ""))
    return trials


def ratio(ours: list[Trial], theirs: list[Trial]) -> str:
    """Of the serving processes' CPU for an action, turn by turn."""
    each = sorted(a.cpu["server"] / b.cpu["server"] for a, b in zip(ours, theirs, strict=True))
    return f"{median(each):.3f} (from {each[0]:.3f} to {each[-1]:.3f})"
