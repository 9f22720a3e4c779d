"""What the server costs and carries, each in one run beside the first release or a bare relay.

    python -m benchmarks.load                    # every part
    python -m benchmarks.load ludo --short       # one part, in a few seconds of play

    ludo, octiles   the server's CPU for an action, by each route, beside the release
    sustained       the most Ludo actions a second at 1,000 tables, beside the relay
    memory          with 1,000 live tables, beside the release
    spectators      the CPU to seat 30 and 300 at one table, beside the release
    postgres        the CPU for a Ludo action on PostgreSQL, beside SQLite
    club            that CPU with profiles, rated games and a tournament in play, beside guests'

It starts its own servers on loopback, each with the same games for two at every stage. Each player
has a WebSocket and plays legal moves, and a game that ends is replaced by a new one. An action is
timed from when it fell due until the opponent has read it. A rate is sustained if 99 % of its
actions take under 100 ms. CPU is all that the serving process uses meanwhile, pings included.
"""

import argparse
import asyncio
import sys
from collections.abc import Callable, Coroutine, Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from functools import partial
from pathlib import Path
from secrets import token_urlsafe as new_token
from statistics import median
from time import perf_counter

from benchmarks.load_clients import Route, dial
from benchmarks.load_club import ENTRANTS, ClubCrowd
from benchmarks.load_servers import cpu_seconds, family, megabytes, prepare, released_source
from benchmarks.load_sites import Site, Trial, compare, ratio, site
from benchmarks.load_stock import Booking, Stock, games_in_progress

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

Options = argparse.Namespace

_RATES = {"ludo": 200, "octiles": 60}
"""Actions a second that the release sustains. There are half as many tables."""
_LOW_RATE = 25
"""Evenly spaced, each of these is done with before the next comes."""
_BUSY = 0.85
_MOST_STEPS = 12


async def costs(
    options: Options,
    game: str,
    stock: Stock,
    sides: Mapping[str, AbstractAsyncContextManager[Site]],
    ratios: Mapping[str, tuple[str, str]],
) -> None:
    async with AsyncExitStack() as stack:
        sites = {name: await stack.enter_async_context(each) for name, each in sides.items()}
        for each in sites.values():
            await each.crowd.seat(stock.bookings)
        for rate, evenly in (options.rate or _RATES[game], False), (_LOW_RATE, True):
            manner = "one at a time" if evenly else "at random"
            print(f"{len(stock.bookings)} tables of {game}, {rate:.0f} actions a second {manner}")
            trials = await compare(sites, rate, options.seconds, options.turns, evenly=evenly)
            for name, (ours, theirs) in ratios.items():
                print(f"  => {name}: {ratio(trials[ours], trials[theirs])}")


async def action(game: str, options: Options, release: Path) -> None:
    stock = games_in_progress(game, options.tables or _RATES[game] // 2)
    routes = [Route.POST] if options.pages_only else [Route.POST, Route.LIVE]
    ours = [Route.EVENTS] if options.pages_only else [Route.EVENTS, *routes]
    sides = {f"today, {each.value}": site(stock, each) for each in ours}
    sides |= {f"release, {each.value}": site(stock, each, release=release) for each in routes}
    ratios = {
        f"{'the pages' if each is Route.EVENTS else each.value}, today to the release": (
            f"today, {each.value}",
            f"release, {(Route.POST if each is Route.EVENTS else each).value}",
        )
        for each in ours
    }
    await costs(options, game, stock, sides, ratios)


async def postgres(options: Options, _: Path) -> None:
    stock = games_in_progress("ludo", options.tables or _RATES["ludo"] // 2)
    sides = {
        "SQLite": site(stock, Route.EVENTS),
        "PostgreSQL": site(stock, Route.EVENTS, "postgres", options.workers),
    }
    ratios = {"the serving process, PostgreSQL to SQLite": ("PostgreSQL", "SQLite")}
    await costs(options, "ludo", stock, sides, ratios)


async def club(options: Options, _: Path) -> None:
    stock = games_in_progress("ludo", options.tables or _RATES["ludo"] // 2)
    setting = (stock, Route.EVENTS, options.database, options.workers)
    rate = options.rate or _RATES["ludo"]
    async with site(*setting) as guests, site(*setting, club=True) as members:
        sites = {"guests": guests, "a club": members}
        for each in sites.values():
            await each.crowd.seat(stock.bookings)
        print(f"{len(stock.bookings)} tables of ludo, {rate:.0f} actions a second at random")
        # Long enough for rounds to end.
        trials = await compare(sites, rate, 8 * options.seconds, options.turns)
        assert isinstance(members.crowd, ClubCrowd)
        print(f"  The tournament of {ENTRANTS} reached round {members.crowd.round}.")
        print(f"  => a club to guests: {ratio(trials['a club'], trials['guests'])}")


async def most_sustained(where: Site, stock: Stock, rate: float, options: Options) -> float:
    """Doubles the rate until it fails, and then closes in to within a tenth."""
    began = perf_counter()
    await where.crowd.seat(stock.bookings)
    print(f"  seated in {perf_counter() - began:.0f} s")
    await where.crowd.play(rate, 1)
    low, high = 0.0, 0.0
    failed: Trial | None = None
    for _ in range(4 if options.short else _MOST_STEPS):
        trial = await where.trial(rate, 2 * options.seconds)
        print(f"  {rate:6.0f} a second: {trial}")
        if trial.is_sustained:
            low = rate
        else:
            high, failed = rate, trial
        if high and (high - low <= low / 10 or high < _LOW_RATE):
            break
        rate = (low + high) / 2 if high else low * 2
    if not failed:
        print("  No rate failed, so it may sustain more.")
    elif failed.cores["clients"] > min(_BUSY, failed.cores["server"]):
        print("  THE CLIENTS MAY HAVE BEEN THE LIMIT, so it may sustain more.")
    return low


async def sustained(options: Options, release: Path) -> None:
    stock = games_in_progress("ludo", options.tables or (100 if options.short else 1000))
    setting = (options.database, options.workers)
    ours = site(stock, Route.EVENTS, *setting, club=options.club)
    sides = {"a club" if options.club else "today": (ours, options.rate or 1000)}
    if options.release:
        sides["the release"] = site(stock, Route.POST, *setting, release), 200
    sides["the relay"] = site(stock, Route.RELAY), 4000
    most = {}
    for name, (side, rate) in sides.items():
        print(f"{len(stock.bookings)} tables of ludo: {name}")
        async with side as where:
            most[name] = await most_sustained(where, stock, rate, options)
    for name, rate in most.items():
        share = f", {rate / most['the relay']:.3f} of the relay's" if most["the relay"] else ""
        print(f"  => {name} sustains {rate:.0f} a second{share}")


async def memory(options: Options, release: Path) -> None:
    stock = games_in_progress("ludo", options.tables or (100 if options.short else 1000))
    print(f"{len(stock.bookings)} tables of ludo, with two players connected to each")
    for name, route, source in ("today", Route.EVENTS, None), ("release", Route.POST, release):
        async with site(stock, route, options.database, release=source) as where:
            empty = megabytes(where.serving)
            await where.crowd.seat(stock.bookings)
            # Every table is played at, twice.
            await where.crowd.play(200, len(stock.bookings) / 100)
            full, others = megabytes(where.serving), megabytes(family(where.server.process)[1:])
        print(
            f"  => {name}: {full:.0f} MB resident, from {empty:.0f} MB when empty;"
            f" {others:.0f} MB in its other processes"
        )


async def seating(where: Site, booking: Booking, count: int) -> float:
    """Milliseconds of CPU, as they come one after another, until each has been told of all."""
    port, route = where.server.port, where.crowd.route
    await where.settle()
    before = cpu_seconds(where.serving)
    lines = [await dial(port, route, booking.id, new_token()) for _ in range(count)]
    async with asyncio.timeout(120):
        while any(line.view["spectators"] < count for line in lines):
            await asyncio.sleep(0.01)
    used = cpu_seconds(where.serving) - before
    for line in lines:
        line.transport.close()
    return 1000 * used


async def spectators(options: Options, release: Path) -> None:
    turns, crowds = min(options.turns, 3), (30, 300)
    stock = games_in_progress("ludo", 1)
    print("Spectators who come to one table of ludo")
    for name, route, source in ("today", Route.EVENTS, None), ("release", Route.POST, release):
        used: dict[int, list[float]] = {count: [] for count in crowds}
        async with site(stock, route, options.database, release=source) as where:
            await where.crowd.seat(stock.bookings)
            await seating(where, stock.bookings[0], 5)
            for count in crowds * turns:
                used[count].append(await seating(where, stock.bookings[0], count))
        few, many = (median(used[count]) for count in crowds)
        print(
            f"  => {name}: 30 take {few:.0f} ms of CPU, 300 {many:.0f} ms: {many / few:.1f} times"
        )


PARTS: dict[str, Callable[[Options, Path], Coroutine[None, None, None]]] = {
    "ludo": partial(action, "ludo"),
    "octiles": partial(action, "octiles"),
    "sustained": sustained,
    "memory": memory,
    "spectators": spectators,
    "postgres": postgres,
    "club": club,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help="by default, all")
    add("--short", action="store_true", help="a rough figure, with fewer tables and turns")
    add("--pages-only", action="store_true", help="ludo and octiles without the other routes")
    add("--release", action="store_true", help="sustained with the release as well")
    add("--club", action="store_true", help="sustained with profiles, ratings and a tournament")
    databases = ["sqlite", "postgres"]
    add("--database", choices=databases, default="sqlite", help="of the middle three, and club")
    add("--workers", type=int, default=1, help="on PostgreSQL")
    add("--tables", type=int)
    add("--rate", type=float, help="actions a second; for sustained, the first to try")
    add("--seconds", type=float, help="of a turn; sustained takes twice that for each rate")
    add("--turns", type=int)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}: choose from {', '.join(PARTS)}")
    options.seconds = options.seconds or (1 if options.short else 2.5)
    options.turns = options.turns or (1 if options.short else 3)
    prepare()
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    with released_source() as release:
        for part in options.parts or PARTS:
            began = perf_counter()
            run(PARTS[part](options, release))
            print(f"({part} took {perf_counter() - began:.0f} s)\n")


if __name__ == "__main__":
    main()
