"""Games under fire, and then an audit of every log.

    python -m benchmarks.fault --database postgres
    python -m benchmarks.fault --database sqlite

It starts its own servers on loopback. The players are signed in to profiles, half of their tables
are rated, and for every ten tables there is a tournament. Most act over /events as the pages do,
and the rest by POST or over /live. In each round it cuts clients off, kills a server process, and
either crashes and restarts PostgreSQL or caps SQLite's size. Now and then it freezes a worker.
After the last round every table must move again, and every tournament must reach its next round.
It fails if anything was lost, doubled, illegal or stuck.
"""

import argparse
import asyncio
import math
import sys
from collections import Counter
from collections.abc import Callable
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from time import monotonic

import psutil

from benchmarks import fault_club_audit
from benchmarks.fault_audit import WRONGS, audit
from benchmarks.fault_players import EARLY_ANSWERS, GAPS, SHAPES, Club
from benchmarks.load_servers import Server, new_database, prepare, serving
from homestretch import games
from homestretch.server.scheduler import Intervals
from homestretch.server.storage.database import open_database
from scripts.postgres import Postgres

STUCK = "tables or tournaments that did not move again"
FAILURES = (*WRONGS, *fault_club_audit.WRONGS, GAPS, EARLY_ANSWERS, STUCK)

_PATIENCE = 120


class Saboteur:
    """Each fault comes in the thick of play, and lasts until someone has felt it."""

    def __init__(self, club: Club, server: Server, playing: list[asyncio.Task[None]]) -> None:
        self._club = club
        self._server = server
        self._playing = playing
        self._counts = club.notes.counts
        self._rng = Random(2)

    async def until(self, condition: Callable[[], object]) -> None:
        give_up = monotonic() + _PATIENCE
        while not condition() and monotonic() < give_up:
            for failed in filter(asyncio.Task.done, self._playing):
                failed.result()
            await asyncio.sleep(0.02)

    async def while_it_falls(self, count: Callable[[], int]) -> int:
        """What is left. A slow machine gets there in the end, and a stuck table never does."""
        before = math.inf
        while 0 < (left := count()) < before:
            before = left
            await self.until(lambda: count() < left)
        return left

    async def let_them_play(self, actions: int) -> None:
        enough = len(self._club.notes.acknowledged) + actions
        await self.until(lambda: len(self._club.notes.acknowledged) >= enough)

    async def cut_clients_off(self) -> None:
        for socket in list(self._club.sockets)[::2]:
            socket.transport.abort()
            self._counts["clients cut off"] += 1

    async def kill_a_worker(self) -> None:
        self._a_worker().kill()
        self._counts["kill -9"] += 1

    async def freeze_a_worker(self) -> None:
        """It is taken for dead, and then wakes up believing that its tables are still its own."""
        (worker := self._a_worker()).suspend()
        await asyncio.sleep(2 * Intervals().silence + 2)
        worker.resume()
        self._counts["workers frozen and woken"] += 1

    async def kill_the_server(self) -> None:
        self._server.kill()
        self._counts["kill -9"] += 1
        await asyncio.to_thread(self._server.start)

    async def crash(self, postgres: Postgres) -> None:
        await asyncio.to_thread(postgres.stop)
        await self._until_felt()
        await asyncio.to_thread(postgres.start)
        self._counts["crashes of PostgreSQL"] += 1

    async def fill(self, path: str) -> None:
        (flag := Path(f"{path}.full")).touch()
        await self._until_felt()
        flag.unlink()
        self._counts["times SQLite was full"] += 1

    def _a_worker(self) -> psutil.Process:
        workers = [p for p in self._server.process.children() if "spawn_main" in str(p.cmdline())]
        # One that is still starting has no clients.
        return self._rng.choice([p for p in workers if len(p.net_connections()) > 3] or workers)

    async def _until_felt(self) -> None:
        enough = self._counts["refused as unavailable"] + 2 * len(self._club.notes.indexes)
        await self.until(lambda: self._counts["refused as unavailable"] >= enough)


async def run(
    url: str, postgres: Postgres | None, tables: int, rounds: int, actions: int, pause: float
) -> Counter[str]:
    with serving(url, 2) if postgres else serving(url, module="benchmarks.fault_server") as server:
        club = Club(server.port, pause)
        kinds = islice(cycle(product(SHAPES, games.GAMES)), tables)
        tasks = [asyncio.create_task(club.keep_a_table_going(game, shape)) for shape, game in kinds]
        events = islice(cycle(games.GAMES), math.ceil(tables / 10))
        tasks += [asyncio.create_task(club.keep_a_tournament_going(game)) for game in events]
        saboteur = Saboteur(club, server, tasks)
        await saboteur.until(lambda: club.notes.paired)
        for number in range(rounds):
            if postgres and number % 3 == 2:
                await saboteur.let_them_play(actions)
                await saboteur.freeze_a_worker()
            await saboteur.let_them_play(actions)
            await saboteur.cut_clients_off()
            await saboteur.let_them_play(actions)
            await (saboteur.crash(postgres) if postgres else saboteur.fill(url))
            await saboteur.let_them_play(actions)
            await (saboteur.kill_a_worker() if postgres else saboteur.kill_the_server())
        indexes, then = club.notes.indexes, dict(club.notes.indexes)

        def stuck() -> int:
            return sum(indexes.get(table) == index for table, index in then.items())

        club.notes.counts[STUCK] = await saboteur.while_it_falls(stuck)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await club.http.aclose()
    engine = open_database(url)
    try:
        found = {**audit(engine, club.notes), **fault_club_audit.audit(engine, club.notes)}
        return Counter({**found, **club.notes.counts})
    finally:
        engine.dispose()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--tables", type=int, default=120)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--actions", type=int, default=1000, help="between two faults")
    parser.add_argument("--pause", type=float, default=0.1, help="a player's seconds, on average")
    options = parser.parse_args()
    prepare()
    with new_database(options.database) as (url, postgres):
        sizes = (options.tables, options.rounds, options.actions, options.pause)
        counts = asyncio.run(run(url, postgres, *sizes))
    for what, count in counts.items():
        print(f"{count:8,} {what}")
    return any(counts[wrong] for wrong in FAILURES)


if __name__ == "__main__":
    sys.exit(main())
