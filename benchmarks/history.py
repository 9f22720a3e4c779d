"""What a player's history, figures and home page cost, with ten times the games stored.

python -m benchmarks.history [GAMES]

A tenth of the games are that player's, and the people to meet grow with the games. The databases
are written in the first release's format, so this times their migration too.
"""

import asyncio
import sys
import tempfile
from collections.abc import Iterator
from random import Random
from statistics import median
from time import perf_counter

import httpx

from benchmarks import load_stock
from homestretch.client.messages import COOKIE
from homestretch.core.remarks import COLOURS
from homestretch.server.host import Host
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store
from homestretch.table.tokens import hashed
from homestretch.web.app import create_app
from scripts.postgres import Postgres

_TOKEN = "m" * 32
_ROUNDS = 25
_OLD = 250
"""The oldest so many games are the only draws, and the only ones with an old friend."""


def _games(count: int) -> Iterator[load_stock.Rows]:
    rng, me, friend, old_friend = Random(1), hashed(_TOKEN), hashed("friend"), hashed("old")
    people = [hashed(str(number)) for number in range(count // 20)]
    everyone = [{"id": each, "created_at": 0} for each in (me, friend, old_friend, *people)]
    for number in range(count):
        here, owners = {"table_id": f"t{number:011}"}, rng.sample(people, rng.choice((2, 2, 4)))
        if number % 10 == 0:
            owners[:2] = me, old_friend if number < _OLD else rng.choice((friend, owners[1]))
        places = rng.sample(range(1, len(owners) + 1), len(owners))
        outcome = {"places": places, "winners": [places.index(1)]}
        if number < _OLD:
            outcome = {"places": [1] * len(owners), "winners": []}
        # One in twenty is unfinished, but only ten of the player's own.
        is_over = number < count - 100 and number % 20 != 1
        table = {
            "id": here["table_id"],
            "game": "ludo" if number < _OLD else rng.choice(("ludo", "octiles")),
            "options": {"players": len(owners)},
            "secret": "",
            "listed": False,
            "maker": owners[0],
            "status": "over" if is_over else "playing",
            **dict.fromkeys(("created_at", "updated_at"), number),
            **(outcome if is_over else dict.fromkeys(outcome)),
        }
        sat = {**here, "kind": "sit", "at": number, "data": {}}
        yield {
            "players": [] if number else everyone,
            "tables": [table],
            "seats": [
                {**here, "seat": n, "colour": COLOURS[n], "name": owner[:8], "owner": owner}
                for n, owner in enumerate(owners)
            ],
            "actions": [
                {**sat, "index": n, "id": f"a{n}", "player": p} for n, p in enumerate(owners)
            ],
        }


async def _paths(http: httpx.AsyncClient, count: int) -> dict[str, str]:
    friend = (await http.get("/api/v1/history/figures")).json()["opponents"][0]["key"]
    queries = {
        "the latest": "",
        "the middle": f"before={count // 2}",
        "the oldest": f"before={_OLD}",
        "one game": "game=octiles",
        "wins": "result=won",
        "a rare result": "result=drawn",
        "the usual opponent": f"opponent={friend}",
        "an old opponent": f"opponent=t{0:011}-1",
        "all filters, deep": f"opponent={friend}&game=ludo&result=lost&before={count // 2}",
        "nothing found": f"opponent={friend}&result=drawn",
    }
    return {name: f"/api/v1/history?{query}" for name, query in queries.items()} | {
        "figures": "/api/v1/history/figures",
        "the history page": "/history",
        "my tables": "/api/v1/tables",
        "the home page": "/",
    }


async def _measure(urls: dict[int, str]) -> None:
    sites, engines = [], []
    for count, url in urls.items():
        load_stock.write(url, _games(count))
        began = perf_counter()
        engines.append(open_database(url))
        print(f"migrating {count:,} games: {perf_counter() - began:.1f} s", flush=True)
        app = httpx.ASGITransport(create_app(Host(Store(engines[-1]))))
        http = httpx.AsyncClient(transport=app, base_url="http://test", cookies={COOKIE: _TOKEN})
        sites.append((http, await _paths(http, count)))
    for name in sites[0][1]:
        seconds: list[list[float]] = [[], []]
        # By turns, so that whatever else the machine does slows both alike.
        for _ in range(_ROUNDS):
            for taken, (http, paths) in zip(seconds, sites, strict=True):
                began = perf_counter()
                (await http.get(paths[name])).raise_for_status()
                taken.append(perf_counter() - began)
        few, many = (1000 * median(each) for each in seconds)
        print(f"{name:20} {few:6.1f} ms {many:6.1f} ms {many / few:5.2f}x", flush=True)
    for engine in engines:
        engine.dispose()


def main() -> None:
    most = int(sys.argv[1]) if sys.argv[1:] else 100_000
    print("SQLite")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_measure({count: f"{folder}/{count}.db" for count in (most // 10, most)}))
    print("PostgreSQL")
    with Postgres(durable=False) as server:
        asyncio.run(_measure({count: server.new_database() for count in (most // 10, most)}))


if __name__ == "__main__":
    main()
