"""A real Dask scheduler with two worker processes, all on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
import pytest

import homestretch as hs
from homestretch import games
from homestretch.core.engine import Training
from homestretch.lab import arena, cluster
from tests.lab.matches import BOTS, match, numbers_in, untimed
from tests.servers import eventually

pytestmark = pytest.mark.slow

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
# Dask's watch on itself would take more of the processor than the games do.
QUIET = {
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "1s",
    "DASK_DISTRIBUTED__ADMIN__SYSTEM_MONITOR__INTERVAL": "60s",
    "DASK_DISTRIBUTED__WORKER__MEMORY__MONITOR_INTERVAL": "60s",
}


@contextmanager
def dask(folder):
    """Yields the scheduler's address, its process, and a function that starts a worker."""
    processes = []

    def start(role, *arguments, **env):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *arguments]
        env = {**os.environ, **QUIET, "DASK_TEMPORARY_DIRECTORY": str(folder), **env}
        processes.append(subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL))
        return processes[-1]

    def answers():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    def worker(**env):
        return start("worker", address, "--no-nanny", "--nthreads", "1", **env)

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"tcp://127.0.0.1:{port}"
    try:
        scheduler = start("scheduler", "--port", str(port))
        eventually(answers)
        yield address, scheduler, worker
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_gives_the_local_results_even_when_a_worker_is_killed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with dask(tmp_path) as (address, scheduler, start_worker):
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "WORKERLESS_SECONDS", 0)
            with pytest.raises(hs.HomestretchError, match="has had no workers"):
                arena.run(match("easy", "random"), 2, scheduler=address)
        workers = {process.pid: process for process in (start_worker(), start_worker())}
        with cluster.connect(address) as connected:
            eventually(lambda: connected._count_threads() == 2)
            assert connected.spread(list, range(5)) == [[0, 1], [2, 3, 4]]
            check_the_arena(address, workers)
            check_training(connected, tmp_path)
        with pytest.raises(hs.HomestretchError, match=r"on a worker .* cannot start './nowhere'"):
            arena.run(match("./nowhere", "random"), 2, scheduler=address)
        check_versions(address, start_worker)
        with pytest.raises(hs.HomestretchError, match="has gone"):
            arena.run(
                match("easy", "random"), 10**4, None, lambda *_: scheduler.kill(), scheduler=address
            )


def check_training(connected, folder):
    for name, scale in (("ludo", 1e-4), ("octiles", 2e-5)):
        engine = games.find(name).engine()
        here = engine.train(Training(folder / "here", 0, scale), lambda *_: None)
        there = engine.train(
            Training(folder / "there", 0, scale, connected.spread), lambda *_: None
        )
        with np.load(here) as ours, np.load(there) as theirs:
            assert all(np.array_equal(ours[key], theirs[key]) for key in ours)


def check_the_arena(address, workers):
    def arm(played, games, note):
        if played == 4:
            Path("armed").touch()

    def kill():
        workers.pop(eventually(lambda: numbers_in(Path("parent")))[0]).kill()

    arranged = match(f"{BOTS}:waits_to_be_killed", "random")
    local = arena.run(arranged, 40, 1)
    killer = threading.Thread(target=kill, daemon=True)
    killer.start()
    assert untimed(arena.run(arranged, 40, None, arm, scheduler=address)) == untimed(local)
    killer.join()
    [survivor] = workers
    assert not psutil.Process(survivor).children()


def check_versions(address, start_worker):
    other = Path("other/homestretch")
    other.mkdir(parents=True)
    shutil.copy(games.__file__, other / "changed.py")
    (other / "__init__.py").touch()
    with cluster.connect(address) as connected:
        stranger = start_worker(PYTHONPATH=str(other.parent.absolute()))
        eventually(lambda: connected._count_threads() == 2)
        with pytest.raises(hs.HomestretchError, match=r"the worker .* install the same version"):
            arena.run(match("easy", "random"), 2, scheduler=address)
        stranger.kill()
        eventually(lambda: connected._count_threads() == 1)


def test_an_unreachable_scheduler_is_a_clear_error(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for address in (f"127.0.0.1:{closed.getsockname()[1]}", "", "gopher://127.0.0.1"):
            with pytest.raises(hs.HomestretchError, match="cannot reach a Dask scheduler"):
                arena.run(match("easy", "random"), 2, scheduler=address)
