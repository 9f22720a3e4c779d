import asyncio
import multiprocessing

import pytest

import homestretch as hs
from homestretch.tables import bots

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
