import asyncio
import multiprocessing
import os
import sys
import time

import psutil
import pytest

import homestretch as hs
from homestretch import games
from homestretch.core.errors import OverLimit
from homestretch.server import bots
from homestretch.server.host import Host
from homestretch.server.limits import Caller, Limits, Rate
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store

pytestmark = pytest.mark.slow

STATE = hs.new("octiles", seed=1)
posix = pytest.mark.skipif(sys.platform == "win32", reason="it reads a process's niceness")

ENGINES = """
import pathlib, sys
if "--multiprocessing-fork" in sys.orig_argv:
    import time, types, psutil
    from homestretch import games

    here, real_bot = pathlib.Path(__file__).parent, games.bot

    def note(file, *words):
        with (here / file).open("a") as notes:
            notes.write(" ".join(map(str, words)) + "\\n")

    def warm_up(game):
        note("begun", game.name, psutil.Process().nice(), psutil.Process().pid)
        assert not (here / "broken").exists()
        while (here / "slow").exists():
            time.sleep(0.02)

    def bot(name, seed, think):
        assert not (here / "broken").exists()
        note("thoughts", name, think)
        return real_bot("random", seed=seed)

    games.bots.bot = bot
    engine = lambda game: lambda: types.SimpleNamespace(warm_up=lambda: warm_up(game))
    for game in games.GAMES.values():
        object.__setattr__(game, "engine", engine(game))
"""


def with_bots(test):
    async def run():
        workers = bots.Bots()
        try:
            return await test(workers)
        finally:
            workers.stop()

    return asyncio.run(run())


def children():
    return [psutil.Process(child.pid) for child in multiprocessing.active_children()]


async def until(condition):
    async with asyncio.timeout(300):
        while not (result := condition()):
            await asyncio.sleep(0.02)
    return result


@pytest.fixture
def engines(tmp_path, monkeypatch):
    """Workers get engines that note who warms them up, and then do as the test's files say."""
    (tmp_path / "sitecustomize.py").write_text(ENGINES)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("HOMESTRETCH_CACHE", str(tmp_path))
    (tmp_path / "begun").touch()
    return lambda: [tuple(line.split()) for line in (tmp_path / "begun").read_text().splitlines()]


def test_a_move_is_made_all_the_same_when_its_worker_dies(caplog):
    async def test(workers):
        others = set(children())
        thinking = asyncio.create_task(workers.choose("easy", STATE, hurried=False))
        (await until(lambda: set(children()) - others)).pop().kill()
        return await thinking

    choice = with_bots(test)
    assert (choice.move in STATE.legal_moves(), choice.stood_in) == (True, False)
    assert caplog.text.count("worker failed") == 1


def test_a_suspended_worker_is_killed_without_waiting_out_the_time_limit(caplog):
    async def test(workers):
        others = set(children())
        first = await workers.choose("easy", STATE, 1, hurried=False)
        (suspended,) = set(children()) - others
        suspended.suspend()
        again = await workers.choose("easy", STATE, 1, hurried=False)
        assert (again.move, again.stood_in, suspended.is_running()) == (first.move, False, False)

    with_bots(test)
    assert (caplog.text.count("worker failed"), "Timeout" in caplog.text) == (1, False)


def test_the_caller_is_told_when_a_weaker_bot_stands_in_and_the_engine_is_tried_again(
    engines, tmp_path
):
    async def test(workers):
        loop, octiles = asyncio.get_running_loop(), games.find("octiles")
        choice = await workers.choose("expert", STATE, hurried=False)
        assert (choice.move in STATE.legal_moves(), choice.stood_in) == (True, True)
        failed = workers.warm_up(octiles)
        assert (failed.done(), workers.is_warming_up(octiles), len(engines())) == (True, False, 1)
        (tmp_path / "broken").unlink()
        loop.time = lambda: time.monotonic() + 3600
        await until(lambda: workers.warm_up(octiles) is not failed)
        assert not (await workers.choose("expert", STATE, hurried=False)).stood_in

    (tmp_path / "broken").touch()
    with_bots(test)


@posix
def test_one_server_compiles_both_engines_ahead_at_the_lowest_priority_and_keeps_no_process(
    engines,
):
    async def test(workers):
        others, second = set(children()), bots.Bots()
        await asyncio.gather(workers.compile_engines(), second.compile_engines())
        assert set(children()) <= others

    with_bots(test)
    assert [each[:2] for each in engines()] == [("ludo", "19"), ("octiles", "19")]


@posix
def test_compiling_ahead_holds_up_no_move_and_gives_way_to_whoever_wants_the_engine(
    engines, tmp_path
):
    async def test(workers):
        ludo, other = games.find("ludo"), bots.Bots()
        compiling = workers.compile_engines()
        await until(engines)
        assert not workers.is_warming_up(ludo)
        assert not (await workers.choose("easy", STATE, hurried=False)).stood_in
        hint = asyncio.create_task(other.think(ludo, max, 1, 2))
        await until(lambda: len(engines()) == 3)
        assert not psutil.pid_exists(int(engines()[0][2]))
        (tmp_path / "slow").unlink()
        assert (await hint)[0] == 2
        await compiling
        other.stop()

    (tmp_path / "slow").touch()
    with_bots(test)
    usual = str(min(19, os.nice(0) + 5))
    wanted = [("ludo", "19"), ("ludo", usual), ("octiles", "19")]
    assert sorted(each[:2] for each in engines()) == sorted(wanted)


def test_bots_in_a_queue_think_less_and_let_an_awaited_move_go_first(engines, tmp_path):
    async def test(workers):
        await workers.choose("hard", STATE, hurried=False)
        crowd = [workers.choose("hard", STATE, hurried=False, awaited=False) for _ in range(100)]
        await asyncio.gather(*crowd, workers.choose("expert", STATE, hurried=False))

    with_bots(test)
    thoughts = [line.split() for line in (tmp_path / "thoughts").read_text().splitlines()]
    assert thoughts[0] == ["hard", "None"]
    assert float(dict(thoughts[:50])["expert"]) <= 0.025


def test_thinking_for_a_caller_is_charged_to_them_and_refused_when_spent(tmp_path, engines):
    async def test():
        host = Host(Store(engine), Limits(address_bot_seconds=Rate(1.01, 10**9)))
        async with host.running():
            ludo = games.find("ludo")
            await host.bot_time.think(Caller("ana", "here"), ludo, time.sleep, 0.02)
            with pytest.raises(OverLimit, match="done a lot for you"):
                await host.bot_time.think(Caller("ana", "here"), ludo, max, 1, 2)
            assert await host.bot_time.think(Caller("bo", "there"), ludo, max, 1, 2) == 2

    engine = open_database(str(tmp_path / "test.db"))
    asyncio.run(test())
    engine.dispose()
