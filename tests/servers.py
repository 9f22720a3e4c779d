"""Real servers on loopback: in a thread with seeded dice, or as the command in a process."""

import os
import re
import ssl
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

import httpx
import uvicorn

from homestretch.server import bots
from homestretch.server.host import Host
from homestretch.server.storage.store import Store
from homestretch.web.push import Push
from homestretch.web.serving import server as serving
from tests import reuse

COMMAND = (sys.executable, "-m", "homestretch")
NO_PUSH = httpx.MockTransport(lambda request: httpx.Response(410))
"""So that no test's server posts to a real push service."""
DIRECT = {"trust_env": False, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), "timeout": 60}
"""For httpx on loopback: no proxy, and no certificates, which are slow to load."""


def eventually(condition, seconds=60):
    """Wait for something that is bound to happen. The limit only stops a hang."""
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return result


class Clock:
    """Time that passes only when a test says so."""

    def __init__(self):
        self.time = 1_800_000_000.0

    def __call__(self):
        return self.time


class Running:
    def __init__(self, host, port):
        self.host = host
        self.port = port
        self.url = f"http://127.0.0.1:{port}"

    def let_a_second_pass(self):
        """With the server running all the while, so that it is not taken for downtime."""
        self.host.now.time += 1
        self.host.store.heartbeat(self.host.now(), tolerance=3)


@contextmanager
def server_in_thread(
    folder,
    *,
    seed=1,
    limits=None,
    now=time.time,
    database=None,
    proxies=(),
    intervals=None,
    push=NO_PUSH,
    for_browsers=False,
):
    engine = reuse.open_migrated(database or str(folder / "homestretch.db"))
    entropy = Random(seed).randbytes
    with patch.object(bots, "Workers", reuse.LentWorkers):
        host = Host(Store(engine), limits, now=now, entropy=entropy, intervals=intervals)
    with serving.listen("127.0.0.1", 0) as listener:
        server = uvicorn.Server(serving.configure(host, listener, proxies))
        app = server.config.app
        app.state.notices.push = Push(host.store, push)
        reuse.routes(app)
        if for_browsers:
            app.add_middleware(reuse.StaticAnswers)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            eventually(lambda: server.started)
            yield Running(host, listener.getsockname()[1])
        finally:
            server.should_exit = True
            thread.join()
            engine.dispose()


class Command:
    """`homestretch` as a user starts it, with a data folder of its own."""

    def __init__(self, folder, *arguments, command=COMMAND, **environment):
        self._start = lambda *more: subprocess.Popen(
            [*command, *arguments, *more],
            env={**os.environ, "HOMESTRETCH_DATA": str(folder), **environment},
            cwd=folder,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.port = 0
        self.process = None

    def start(self):
        """Again on the same port, if it has run before."""
        self.process = self._start("--port", str(self.port))
        first_line = self.process.stdout.readline()
        self.url = re.search(r"http://\S+", first_line)[0]
        self.port = int(self.url.rpartition(":")[2])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
