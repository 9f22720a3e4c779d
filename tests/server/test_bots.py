import asyncio
import multiprocessing
import time

import pytest

import homestretch as hs
from homestretch import games
from homestretch.server.hosting import bots
from homestretch.server.hosting.host import Host
from homestretch.server.limits import Caller, Limits, Rate
from homestretch.server.refusals import OverLimit
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store

pytestmark = pytest.mark.slow

STATE = hs.new("octiles", seed=1)


def with_bots(test):
    async def run():
        workers = bots.Bots()
        try:
            return await test(workers)
        finally:
            workers.stop()

    return asyncio.run(run())


def test_a_move_is_made_all_the_same_when_its_worker_dies(caplog):
    async def test(workers):
        others = set(multiprocessing.active_children())
        thinking = asyncio.create_task(workers.choose("easy", STATE, hurried=False))
        while not (ours := set(multiprocessing.active_children()) - others):
            await asyncio.sleep(0)
        ours.pop().kill()
        return await thinking

    move, _ = with_bots(test)
    assert move in STATE.legal_moves()
    assert caplog.text.count("worker failed") == 1


def test_a_move_is_made_even_if_no_worker_ever_answers(monkeypatch, caplog):
    monkeypatch.setattr(bots, "_LONGEST_MOVE", 0)
    move, _ = with_bots(lambda workers: workers.choose("easy", STATE, hurried=False))
    assert move in STATE.legal_moves()
    assert caplog.text.count("worker failed") == 2


def test_bots_in_a_queue_think_less_and_let_an_awaited_move_go_first(monkeypatch):
    thoughts = []

    async def run(pool, limit, function, name, state, seed, think):
        thoughts.append((name, think))
        await asyncio.sleep(0)
        return None, 0.0

    async def test(workers):
        await workers.choose("easy", STATE, hurried=False)
        crowd = [workers.choose("easy", STATE, hurried=False, awaited=False) for _ in range(50)]
        await asyncio.gather(*crowd, workers.choose("medium", STATE, hurried=False))

    monkeypatch.setattr(bots._Pool, "run", run)
    with_bots(test)
    assert thoughts[0] == thoughts[-1] == ("easy", None)
    assert dict(thoughts[:4])["medium"] < 0.02


def test_thinking_for_a_caller_is_charged_to_them_and_refused_when_spent(tmp_path, monkeypatch):
    async def test():
        host = Host(Store(engine), Limits(address_bot_seconds=Rate(1.01, 10**9)))
        async with host.running():
            monkeypatch.setattr(host.bots, "_compile", lambda game: asyncio.sleep(0))
            ludo = games.find("ludo")
            await host.think(Caller("ana", "here"), ludo, time.sleep, 0.02)
            with pytest.raises(OverLimit, match="done a lot for you"):
                await host.think(Caller("ana", "here"), ludo, max, 1, 2)
            assert await host.think(Caller("bo", "there"), ludo, max, 1, 2) == 2

    engine = open_database(str(tmp_path / "test.db"))
    asyncio.run(test())
    engine.dispose()
