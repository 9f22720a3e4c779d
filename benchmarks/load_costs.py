"""What must not grow with a server's age or load.

    python -m benchmarks.load_costs length    # an action's cost at move 1,000 and at move 10
    python -m benchmarks.load_costs store     # the same with 100,000 stored games and with 100
    python -m benchmarks.load_costs memory    # before 1,000 tables, with them, and after
    python -m benchmarks.load_costs bots      # people's delays beside 200 tables of experts

Costs are the CPU time of the server and its database. The two sides take turns, so that a change
in the machine's pace touches both.
"""

import argparse
import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from random import Random
from secrets import token_urlsafe as new_token
from statistics import median

import httpx
import psutil
import sqlalchemy as sa

from benchmarks import load_stock
from benchmarks.load import trial
from benchmarks.load_clients import Crowd
from benchmarks.load_servers import (
    cpu_seconds,
    family,
    megabytes,
    new_database,
    prepare,
    serving,
)
from benchmarks.load_stock import Booking
from homestretch.server.storage import schema
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store


@dataclass(frozen=True)
class Site:
    store: Store
    bookings: list[Booking]
    port: int
    watched: dict[str, psutil.Process]

    async def crowd(self, bookings: list[Booking] | None = None) -> Crowd:
        await (crowd := Crowd(self.port)).seat(bookings or self.bookings)
        return crowd


@asynccontextmanager
async def site(database: str, stock: Callable[[Store], list[Booking]]) -> AsyncIterator[Site]:
    with new_database(database) as (url, postgres):
        bookings = stock(store := Store(open_database(url)))
        with serving(url) as server:
            watched = {"server": server.process}
            watched |= {"database": psutil.Process(postgres.pid)} if postgres else {}
            yield Site(store, bookings, server.port, watched)
        store.engine.dispose()


def ludo_tables(tables: int) -> Callable[[Store], list[Booking]]:
    return lambda store: load_stock.games_in_progress(store, ["ludo"], tables, Random(1))


async def compare(sides: dict[str, tuple[Site, Crowd]]) -> None:
    costs: dict[str, list[float]] = {name: [] for name in sides}
    for _ in range(5):
        for name, (where, crowd) in sides.items():
            print(f"{name:>22}", end="")
            cpu = (await trial(crowd, 200, 2, where.watched)).cpu
            costs[name].append(sum(cpu.values()) - cpu["clients"])
    for name, (_, crowd) in sides.items():
        print(f"{name}: {median(costs[name]):.2f} ms an action")
        await crowd.leave()
    ratios = sorted(second / first for first, second in zip(*costs.values(), strict=True))
    print(f"Ratio: {median(ratios):.2f}, from {ratios[0]:.2f} to {ratios[-1]:.2f}")


async def length(database: str) -> None:
    played = (load_stock.random_game("ludo", Random(seed), seats=4) for seed in count())
    course = next(each for each in played if len(each) > 1100)

    def stock(store: Store) -> list[Booking]:
        early = load_stock.book(store, course, 100, lambda: 10)
        return early + load_stock.book(store, course, 100, lambda: 1000)

    async with site(database, stock) as one:
        early, late = await one.crowd(one.bookings[:100]), await one.crowd(one.bookings[100:])
        await compare({"from move 10": (one, early), "from move 1,000": (one, late)})


async def store(database: str) -> None:
    def stock(store: Store, games: int) -> list[Booking]:
        load_stock.finished_games(store, games)
        return ludo_tables(100)(store)

    async with (
        site(database, lambda store: stock(store, 100)) as small,
        site(database, lambda store: stock(store, 100_000)) as large,
    ):
        sites = {"100 stored games": small, "100,000 stored games": large}
        await compare({name: (each, await each.crowd()) for name, each in sites.items()})


async def memory(database: str) -> None:
    async with site(database, ludo_tables(1000)) as one:
        server = [one.watched["server"]]

        async def filled() -> float:
            await (crowd := await one.crowd()).play(300, 5)
            size = megabytes(server)
            await crowd.leave()
            return size

        await (await one.crowd(one.bookings[:1])).leave()
        print(f"At first: {megabytes(server):.0f} MB")
        print(f"With 1,000 tables: {await filled():.0f} MB")
        address = f"http://127.0.0.1:{one.port}/metrics"
        async with asyncio.timeout(600), httpx.AsyncClient(trust_env=False, timeout=60) as http:
            while "\nhomestretch_tables 0.0" not in (await http.get(address)).text:
                await asyncio.sleep(2)
        await asyncio.sleep(3)
        print(f"Once they have gone idle: {megabytes(server):.0f} MB")
        print(f"With 1,000 tables again: {await filled():.0f} MB")


async def bots(database: str) -> None:
    async with site(database, ludo_tables(200)) as one:
        crowd, token, made = await one.crowd(), new_token(), 0
        by_bots = sa.select(sa.func.count()).where(
            schema.actions.c.player.is_(None), schema.actions.c.kind == "move"
        )

        def done() -> tuple[int, float]:
            with one.store.engine.begin() as db:
                moves = db.execute(by_bots).scalar_one()
            return moves, cpu_seconds(family(one.watched["server"])[1:])

        for tables in (0, 1, 200):
            before, _ = done()
            for _ in range(tables - made):
                await crowd.post(token, "/tables", game="octiles", seats=[{"bot": "expert"}] * 2)
            # Until the engine has been compiled.
            while (made := tables) and done()[0] < before + 4:
                await asyncio.sleep(0.5)
            print(f"{tables:3} tables of experts", end="")
            before, thought = done()
            await trial(crowd, 100, 8, one.watched)
            after, total = done()
            if moves := after - before:
                print(f"    {moves} moves of theirs, at {(total - thought) / moves:.3f} CPU s each")
        await crowd.leave()


def main() -> None:
    measures = {each.__name__: each for each in (length, store, memory, bots)}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("measure", choices=list(measures))
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    options = parser.parse_args()
    prepare()
    asyncio.run(measures[options.measure](options.database))


if __name__ == "__main__":
    main()
