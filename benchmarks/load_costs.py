"""What must not grow with a server's age or load.

python -m benchmarks.load_costs length    # an action's cost at move 1,000 and at move 10
python -m benchmarks.load_costs store     # the same with 100,000 stored games and with 100
python -m benchmarks.load_costs bots      # people's delays beside 200 tables of experts
"""

import argparse
import asyncio
from itertools import count
from random import Random
from secrets import token_urlsafe as new_token

import sqlalchemy as sa

from benchmarks.load_clients import Route
from benchmarks.load_servers import cpu_seconds, family, prepare
from benchmarks.load_sites import compare, ratio, site
from benchmarks.load_stock import Stock, games_in_progress, random_game
from homestretch.server.storage import schema
from homestretch.server.storage.database import existing


async def one_beside_other(stocks: dict[str, Stock], database: str) -> None:
    sides = [site(stock, Route.EVENTS, database) for stock in stocks.values()]
    async with sides[0] as first, sides[1] as second:
        sites = dict(zip(stocks, (first, second), strict=True))
        for name, each in sites.items():
            await each.crowd.seat(stocks[name].bookings)
        small, large = (await compare(sites, 200, 2, 5)).values()
    print(f"  => the second to the first: {ratio(large, small)}")


async def length(database: str) -> None:
    played = (random_game("ludo", Random(seed), seats=4) for seed in count())
    course = next(each for each in played if len(each) > 1100)
    early, late = Stock(), Stock()
    for _ in range(100):
        early.book(course[:10])
        late.book(course[:1000])
    await one_beside_other({"from move 10": early, "from move 1,000": late}, database)


async def store(database: str) -> None:
    resigned, stocks = random_game("ludo", Random(1), most=16), {}
    for games in (100, 100_000):
        stocks[f"{games:,} stored games"] = stock = games_in_progress("ludo", 100)
        for _ in range(games):
            stock.book(resigned)
    await one_beside_other(stocks, database)


async def bots(database: str) -> None:
    stock, token, made = games_in_progress("ludo", 200), new_token(), 0
    by_bots = sa.select(sa.func.count()).where(
        schema.actions.c.player.is_(None), schema.actions.c.kind == "move"
    )
    async with site(stock, Route.EVENTS, database) as one:
        await one.crowd.seat(stock.bookings)

        def done() -> tuple[int, float]:
            with existing(one.url) as engine, engine.begin() as db:
                moves = db.execute(by_bots).scalar_one()
            return moves, cpu_seconds(family(one.server.process)[1:])

        for tables in (0, 1, 200):
            before, _ = done()
            for _ in range(tables - made):
                experts = [{"bot": "expert"}] * 2
                await one.crowd.http.post(token, "/tables", game="octiles", seats=experts)
            # Until the engine has been compiled.
            while (made := tables) and done()[0] < before + 4:
                await asyncio.sleep(0.5)
            before, thought = done()
            print(f"{tables:3} tables of experts: {await one.trial(100, 8)}")
            after, total = done()
            if moves := after - before:
                print(f"    {moves} moves of theirs, at {(total - thought) / moves:.3f} CPU s each")


def main() -> None:
    measures = {each.__name__: each for each in (length, store, bots)}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("measure", choices=list(measures))
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    options = parser.parse_args()
    prepare()
    asyncio.run(measures[options.measure](options.database))


if __name__ == "__main__":
    main()
