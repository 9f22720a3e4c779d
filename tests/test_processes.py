"""Worker processes."""

import multiprocessing.connection
import os
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from homestretch.core.processes import WORKER_LOST, Workers
from tests.lab.matches import is_running
from tests.servers import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def workers():
    pool = Workers(1)
    yield pool
    pool.stop()


def test_a_worker_that_dies_or_overruns_is_replaced(workers):
    with pytest.raises(WORKER_LOST):
        workers.submit(os._exit, 1).result()
    stuck = workers.submit(os.getpid).result()
    with pytest.raises(TimeoutError):
        workers.submit(time.sleep, 600, timeout=0.1).result()
    assert not is_running(stuck)
    assert workers.submit(abs, -1).result() == 1


def test_work_goes_on_after_an_idle_worker_is_killed(workers):
    os.kill(workers.submit(os.getpid).result(), signal.SIGTERM)
    assert eventually(lambda: not workers.submit(abs, -1).exception(60))


def test_no_worker_outlives_a_parent_that_is_killed():
    code = """if True:
        import os, time
        from homestretch.core.processes import Workers
        workers = Workers(1)
        pid = workers.submit(os.getpid).result()
        job = workers.submit(time.sleep, 120)
        while not job.running():
            time.sleep(0.01)
        print(pid, flush=True)
        job.result()"""
    with subprocess.Popen(
        [sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as parent:
        pid = int(parent.stdout.readline())
        parent.kill()
    assert eventually(lambda: not is_running(pid), 30)


def test_windows_can_have_more_than_61_workers(monkeypatch):
    """Windows waits on at most 63 handles at once. The processes here are stand-ins."""
    started, wait = [], multiprocessing.connection.wait

    class Process(SimpleNamespace):
        def start(self):
            started.append(self)
            self.pid = len(started)

        def is_alive(self):
            return self in started

        def terminate(self):
            started.remove(self)

        def join(self, timeout=None):
            pass

    def limited(handles, timeout=None):
        assert len(handles) <= 63
        return wait(handles, timeout)

    workers = Workers(100)
    monkeypatch.setattr(multiprocessing.get_context("spawn"), "Process", Process)
    monkeypatch.setattr(multiprocessing.connection, "wait", limited)
    monkeypatch.setattr(sys, "platform", "win32")
    try:
        job = workers.submit(abs, -1)
        assert (len(started), job.done()) == (100, False)
    finally:
        workers.stop()
    assert not started
