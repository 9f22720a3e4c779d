"""How many actions a second the server carries, beside a bare WebSocket relay.

    python -m benchmarks.load --database sqlite
    python -m benchmarks.load --database postgres --workers 2 --game octiles

It starts its own servers on loopback, and fills the database with games for two at every stage.
Each player has a WebSocket and plays legal moves, and a game that ends is replaced by a new one.
An action is timed from when it fell due until the opponent has read it. A rate is sustained if 99 %
of its actions take under 100 ms.
"""

import argparse
import asyncio
import gc
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

import psutil

from benchmarks.load_clients import Crowd, Pair
from benchmarks.load_servers import (
    Server,
    cpu_seconds,
    family,
    megabytes,
    new_database,
    prepare,
    serving,
)
from benchmarks.load_stock import Booking, games_in_progress
from homestretch import games
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store

_LONGEST_MILLISECONDS = 100
_MOST_STEPS = 12


@dataclass(frozen=True)
class Trial:
    is_sustained: bool
    cpu: dict[str, float]
    """Milliseconds for each action."""


async def trial(
    crowd: Crowd, rate: float, seconds: float, watched: Mapping[str, psutil.Process]
) -> Trial:
    def used() -> dict[str, float]:
        ours = {name: cpu_seconds(family(process)) for name, process in watched.items()}
        return {**ours, "clients": sum(psutil.Process().cpu_times()[:2])}

    # The clients' own collector must not be mistaken for a pause of the server's.
    gc.collect()
    gc.disable()
    before = used()
    outcome = await crowd.play(rate, seconds)
    cpu = {name: 1000 * (after - before[name]) / outcome.sent for name, after in used().items()}
    gc.enable()
    delays = " ".join(f"{s:.1%} {outcome.milliseconds(s):6.1f}" for s in (0.5, 0.99, 0.999))
    costs = " ".join(f"{name} {each:.2f}" for name, each in cpu.items())
    sizes = " ".join(
        f"{name} {megabytes(family(process), shared_once=name == 'database'):.0f}"
        for name, process in watched.items()
    )
    print(f"{rate:6.0f}/s for {seconds:.0f} s | ms: {delays} | CPU ms: {costs} | MB: {sizes}")
    assert not crowd.refusals, f"the server refused legal actions: {set(crowd.refusals)}"
    return Trial(outcome.milliseconds(0.99) <= _LONGEST_MILLISECONDS, cpu)


async def measure(
    crowd: Crowd,
    bookings: list[Booking],
    watched: Mapping[str, psutil.Process],
    options: argparse.Namespace,
    seconds: float,
    step: float,
) -> tuple[Trial, float]:
    """The trial at the given rate, and the most that is sustained, to within a tenth."""
    await crowd.seat(bookings)
    await crowd.play(options.rate, 2)
    first = await trial(crowd, options.rate, seconds, watched)
    low, high = (options.rate, 0.0) if first.is_sustained else (0.0, options.rate)
    for _ in range(_MOST_STEPS if options.step_seconds else 0):
        if high and high - low <= low / 10:
            break
        rate = (low + high) / 2 if high else low * step
        if (await trial(crowd, rate, options.step_seconds, watched)).is_sustained:
            low = rate
        else:
            high = rate
    await crowd.leave()
    return first, low


async def run(options: argparse.Namespace) -> None:
    played = [options.game] if options.game else list(games.GAMES)
    print(f"{options.tables} tables of {' and '.join(played)}, on {options.database}")
    with new_database(options.database) as (url, postgres):
        store = Store(open_database(url))
        bookings = games_in_progress(store, played, options.tables, Random(1))
        Random(2).shuffle(bookings)
        store.engine.dispose()
        with serving(url, options.workers) as server:
            watched = {"server": server.process}
            watched |= {"database": psutil.Process(postgres.pid)} if postgres else {}
            crowd = Crowd(server.port)
            ours, most = await measure(crowd, bookings, watched, options, options.seconds, 1.5)
    print(f"Most sustained: {most:.0f} actions a second. {crowd.finished} games ended.")
    if options.no_relay:
        return
    print("The bare relay")
    with Server(module="benchmarks.load_relay") as relay:
        bookings = [Booking(secrets.token_hex(6), "", ("", "")) for _ in bookings]
        crowd, watched = Crowd(relay.port, Pair), {"server": relay.process}
        bare, its_most = await measure(crowd, bookings, watched, options, 5, 3)
    print(f"Most sustained: {its_most:.0f} messages a second.")
    cost = (sum(ours.cpu.values()) - ours.cpu["clients"]) / bare.cpu["server"]
    print(
        f"Homestretch sustains {most / (its_most or 1):.2f} of that, at {cost:.1f} times the CPU."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--game", choices=list(games.GAMES), help="by default, all in equal shares")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=500, help="actions a second")
    parser.add_argument("--seconds", type=float, default=30, help="at that rate")
    parser.add_argument("--step-seconds", type=float, default=8, help="at each other; 0 tries none")
    parser.add_argument("--no-relay", action="store_true")
    prepare()
    asyncio.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
