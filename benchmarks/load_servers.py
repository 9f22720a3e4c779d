"""Servers for the load and fault runs. They listen on loopback only, and end with the run."""

import io
import os
import re
import signal
import subprocess
import sys
import tarfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import psutil

from scripts.postgres import Postgres

RELEASE = "11bb867"

_ROOT = Path(__file__).parents[1]
# Every client comes from one address here.
_LIMITS = (
    "address_connections=1000000 address_actions=1000000/1 address_tables=1000000/1"
    " address_messages=1000000/1 address_bot_seconds=1000000/1"
)
_NEWER_LIMITS = (
    " address_profile_writes=1000000/1 address_wrong_codes=1000000/1"
    " address_tournaments=1000000/1 address_tournament_tables=1000000/1"
)
"""The first release would refuse these."""


class Server:
    def __init__(self, module: str, *arguments: str, source: Path = _ROOT / "src") -> None:
        self._command = [sys.executable, "-m", module, *arguments]
        self._source = source
        self._limits = _LIMITS + _NEWER_LIMITS * (source == _ROOT / "src")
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
            env={**os.environ, "HOMESTRETCH_LIMIT": self._limits, "PYTHONPATH": str(self._source)},
            cwd=_ROOT,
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


def serving(
    url: str, workers: int = 1, module: str = "homestretch", source: Path | None = None
) -> Server:
    arguments = ("serve", "--database", url, "--workers", str(workers))
    return Server(module, *arguments, source=source or _ROOT / "src")


@contextmanager
def released_source() -> Iterator[Path]:
    """The first release, out of this repository's history."""
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=_ROOT)
    with TemporaryDirectory(prefix="homestretch-") as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(folder, filter="data")
        yield Path(folder, "src")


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
        with suppress(psutil.NoSuchProcess, OSError):
            if sys.platform == "linux":
                # The clock that clock_getcpuclockid(3) names. /proc counts in steps of 10 ms.
                total += time.clock_gettime(~process.pid << 3 | 2)
            else:
                total += sum(process.cpu_times()[:2])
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
