"""Servers for the load and fault runs. They listen on loopback only, and end with the run."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import psutil

from scripts.postgres import Postgres

# Every client comes from one address here.
_LIMITS = (
    "address_connections=1000000 address_actions=1000000/1 address_tables=1000000/1"
    " address_messages=1000000/1 address_bot_seconds=1000000/1"
)


class Server:
    def __init__(self, *arguments: str, module: str = "homestretch") -> None:
        self._command = [sys.executable, "-m", module, *arguments]
        self.port = 0

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        """Again on the same port, if it has run before."""
        self._child = subprocess.Popen(
            [*self._command, "--host", "127.0.0.1", "--port", str(self.port)],
            env={**os.environ, "HOMESTRETCH_LIMIT": _LIMITS},
            cwd=Path(__file__).parents[1],
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self._child.stdout
        if not (found := re.search(r"http://127.0.0.1:(\d+)", self._child.stdout.readline())):
            raise SystemExit("the server did not start")
        self.port, self.process = int(found[1]), psutil.Process(self._child.pid)

    def kill(self) -> None:
        ours = family(self.process)
        for process in ours:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._child.communicate()


def serving(url: str, workers: int = 1, module: str = "homestretch") -> Server:
    return Server("serve", "--database", url, "--workers", str(workers), module=module)


@contextmanager
def new_database(kind: str) -> Iterator[tuple[str, Postgres | None]]:
    """An empty one that waits for the disk at every commit."""
    if kind == "sqlite":
        with TemporaryDirectory(prefix="homestretch-") as folder:
            yield str(Path(folder, "homestretch.db")), None
    else:
        with Postgres() as postgres:
            yield postgres.new_database(), postgres


def family(process: psutil.Process) -> list[psutil.Process]:
    with suppress(psutil.NoSuchProcess):
        return [process, *process.children(recursive=True)]
    return []


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


def megabytes(processes: Sequence[psutil.Process], *, shared_once: bool = False) -> float:
    """Resident. PostgreSQL's processes share most of theirs, which Linux can count once."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info() if shared_once else process.memory_info()
            total += getattr(memory, "pss", memory.rss)
    return total / 1e6


def prepare() -> None:
    """Allow thousands of sockets, and clear up after a signal to stop as after Ctrl-C."""
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (min(most, 10_240) if most > 0 else 10_240, most)
        )
