"""What a round of 128 entrants costs, and how fair a whole tournament turns out.

python -m benchmarks.pairings
"""

import asyncio
import tempfile
import time
from collections.abc import Coroutine, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from homestretch.club import entries
from homestretch.club.organising import Action
from homestretch.club.planning import Plan
from homestretch.club.rounds import settle, start, with_pairings
from homestretch.club.tournament import ROUND_ROBIN, SWISS, Terms, Tournament
from homestretch.server.host import Host
from homestretch.server.limits import Caller
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store
from homestretch.table import making
from homestretch.table.rulings import Command
from homestretch.table.state import Kind


def entered(
    count: int, system: str, seats: int, rounds: int | None = None, **options: Any
) -> Tournament:
    terms = Terms("ludo", {"players": seats, **options}, system, seats, None, False, 120, False)
    event = Tournament("id", None, "", "organiser", terms, rounds, False, 0, 0)
    for number in range(1, count + 1):
        event = entries.enter(event, f"player {number}", f"P{number}", None, Random(0))
    return event


def with_results(event: Tournament, random: Random) -> Tournament:
    """Of the round that is under way. Lower numbers tend to win."""
    results = []
    for each in event.open:
        order = sorted(each.entrants, key=lambda n: n + random.gauss(0, len(event.entrants) / 2))
        places = [order.index(entrant) + 1 for entrant in each.entrants]
        results.append(replace(each, is_open=False, places=places))
    return settle(event, with_pairings(event, results), 0)


def played(event: Tournament, random: Random) -> Iterator[tuple[Tournament, float]]:
    """After each round, with the seconds that it took to count up the past and pair it."""
    while not event.is_over:
        began = time.process_time()
        event = start(replace(event), event.round + 1, 0, random)
        seconds = time.process_time() - began
        yield (event := with_results(event, random)), seconds


async def beside_a_table(host: Host, seats: int) -> str:
    """How long moves at another table take, before and while a second round of 128 is made."""
    caller, tournaments = Caller("organiser", "address"), host.tournaments
    plan = Plan("ludo", "", SWISS, None, seats, {}, None, False, False, False, None)
    act = partial(
        tournaments.act, caller, (made := await tournaments.create(caller, plan)).event.id
    )
    for number in range(128):
        await tournaments.act(Caller(f"P{number}", "address"), made.event.id, Action("enter"))
    for each in (await act(Action("start", round=1))).event.open:
        places = list(range(1, len(each.entrants) + 1))
        await act(Action("rule", round=1, number=each.number, places=places))
    room = await host.create(caller, making.Plan("ludo", seats=[making.SeatPlan()] * 4))
    await host.act(caller, room, Command(Kind.SEED, caller.player, seed="a" * 32))

    async def slowest_move(during: Coroutine[Any, Any, object]) -> float:
        task, slowest = asyncio.create_task(during), 0.0
        while not task.done():
            state, due = room.table.state, time.perf_counter() + 0.03
            kind, move = Kind.ROLL if state.is_chance else Kind.MOVE, str(state.legal_moves()[0])
            await asyncio.sleep(0.03)
            await host.act(
                caller, room, Command(kind, caller.player, "", room.table.index, move=move)
            )
            slowest = max(slowest, time.perf_counter() - due)
        await task
        return 1000 * slowest

    idle, began = await slowest_move(asyncio.sleep(1)), time.perf_counter()
    busy = await slowest_move(act(Action("start", round=2)))
    return f"{seats}: {time.perf_counter() - began:.2f} s, {busy:.0f} ms, {idle:.0f} ms"


async def on_a_server(file: str) -> None:
    print("seats: starting a round, slowest move beside it, slowest move otherwise")
    host = Host(Store(open_database(file)))
    async with host.running():
        for seats in (2, 3, 4):
            print(await beside_a_table(host, seats), flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(on_a_server(f"{folder}/benchmark.db"))
    print("system, seats, entrants: rounds, slowest round, repeat meetings, first seats each")
    for system, rounds, counts in ((SWISS, 9, (17, 127, 128)), (ROUND_ROBIN, None, (9, 16, 128))):
        for seats in (2, 3, 4):
            for count in counts:
                event, slowest = entered(count, system, seats, 4 if count == 17 else rounds), 0.0
                for after, seconds in played(event, Random(1)):
                    event, slowest = after, max(slowest, seconds)
                past = event.past
                repeats = sum(met.total() - len(met) for met in past.met.values()) // 2
                firsts = [each.count(0) for each in past.seats.values()]
                print(
                    f"{system}, {seats}, {count}: {event.round}, {slowest:.2f} s, {repeats},"
                    f" {min(firsts)} to {max(firsts)}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
