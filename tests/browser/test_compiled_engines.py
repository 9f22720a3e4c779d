"""The engines, compiled to WebAssembly, against the same source run natively."""

from functools import cache

import pytest

from benchmarks import engine_tasks, pyodide_worker
from homestretch.games import GAMES

# They take seconds, but the first export on a machine has to compile both engines.
WORK = 500
positions = cache(engine_tasks.positions)


@pytest.fixture(scope="module", params=[True, False], ids=["relaxed-simd", "as-in-safari"])
def worker(browser, request):
    with pyodide_worker.worker(browser, relaxed=request.param) as started:
        yield started


@pytest.mark.parametrize("game", GAMES)
def test_the_bots_pick_the_native_moves(worker, game):
    states = positions(game, 8)
    for bot in ("hard", "expert"):
        theirs = worker.call(engine_tasks.moves, bot, states, WORK)
        assert theirs == engine_tasks.moves(bot, states, WORK), bot


@pytest.mark.parametrize("game", GAMES)
def test_the_analyst_gives_the_native_values(worker, game):
    for state in positions(game, 8):
        theirs = {each.move: each for each in worker.call(engine_tasks.values, state, WORK)}
        assert set(theirs) == set(state.legal_moves())
        for ours in engine_tasks.values(state, WORK):
            assert theirs[ours.move].worth == pytest.approx(ours.worth, abs=1e-3)
            assert theirs[ours.move].chances.wins == pytest.approx(ours.chances.wins, abs=1e-3)
