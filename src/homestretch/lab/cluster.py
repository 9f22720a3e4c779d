"""A Dask cluster, for the arena and for self-play. Dask itself redoes a lost worker's jobs."""

import logging
import pickle
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from homestretch.core.errors import HomestretchError, quoted
from homestretch.core.extras import needs

with needs("cluster", "--scheduler"):
    import distributed

R = TypeVar("R")
T = TypeVar("T")

CONNECT_SECONDS = 10.0
WORKERLESS_SECONDS = 60.0
"""How long to wait on a cluster that has no workers."""


class ClusterError(HomestretchError):
    pass


class Job(NamedTuple, Generic[R]):
    result: Callable[[], R]


def _portable() -> tuple[Callable[[], str], Callable[[str, bytes], bytes | str]]:
    """Nested functions travel whole, so these run where Homestretch is different or missing."""

    def version() -> str:
        import hashlib
        import importlib.util
        import sys
        from pathlib import Path

        spec = importlib.util.find_spec("homestretch")
        if spec is None or spec.origin is None:
            return "no Homestretch"
        # What a worker has imported stays as it was, whatever then happens to the files.
        known = vars(importlib.import_module("homestretch"))
        if "_source_digest" not in known:
            root, digest = Path(spec.origin).parent, hashlib.sha256()
            files = (file for file in root.rglob("*") if file.suffix in (".py", ".npz"))
            for file in sorted(files, key=Path.as_posix):
                digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
            known["_source_digest"] = digest.hexdigest()[:8]
        return f"Homestretch {known['_source_digest']} on Python 3.{sys.version_info.minor}"

    def call(expected: str, job: bytes) -> bytes | str:
        import pickle

        if version() != expected:
            return version()
        try:
            return pickle.dumps((pickle.loads(job)(), None))
        except Exception as error:
            return pickle.dumps((None, error))

    return version, call


class Cluster:
    def __init__(self, address: str, client: Any) -> None:
        self._address, self._client = address, client
        version, self._call = _portable()
        self._version = version()
        self._threads, self._counted = 0, 0.0
        with self._talking():
            self._wait_for_workers()
            for worker, theirs in client.run(version, on_error="return").items():
                # A worker that has just gone gives an OSError, and is none of our business.
                if theirs != self._version and not isinstance(theirs, OSError):
                    raise self._mismatch(f"the worker {worker}", theirs)

    @property
    def count(self) -> int:
        """How many jobs it does at once."""
        if time.monotonic() > self._counted + 5:
            with self._talking():
                self._count_threads()
        return max(1, self._threads)

    def submit(self, job: Callable[[], R]) -> "Job[R]":
        with self._talking():
            future = self._client.submit(self._call, self._version, pickle.dumps(job), pure=False)
        return Job(partial(self._result, future))

    def spread(self, play: Callable[[Sequence[T]], R], games: Sequence[T]) -> list[R]:
        """A `core.engine.Spread`, with an even share for each of the cluster's threads."""
        count = min(self.count, len(games))
        cuts = [len(games) * piece // count for piece in range(count + 1)]
        jobs = [self.submit(partial(play, games[cuts[at] : cuts[at + 1]])) for at in range(count)]
        return [job.result() for job in jobs]

    def tell_workers(self, job: Callable[[], None]) -> None:
        """Run something brief on each worker that can still be reached."""
        with suppress(Exception):
            self._client.run(
                self._call, self._version, pickle.dumps(job), on_error="ignore", callback_timeout=5
            )

    def _result(self, future: Any) -> Any:
        with self._talking():
            while True:
                try:
                    answer = future.result(timeout=2)
                    break
                except TimeoutError:
                    self._wait_for_workers()
        if isinstance(answer, str):
            raise self._mismatch("a worker that has joined", answer)
        value, error = pickle.loads(answer)
        if isinstance(error, HomestretchError | OSError):
            raise ClusterError(f"on a worker of the cluster: {error}") from error
        if error:
            raise error
        return value

    def _count_threads(self) -> int:
        self._threads, self._counted = sum(self._client.nthreads().values()), time.monotonic()
        return self._threads

    def _wait_for_workers(self) -> None:
        deadline = time.monotonic() + WORKERLESS_SECONDS
        while not self._count_threads():
            if time.monotonic() > deadline:
                raise ClusterError(
                    f"the scheduler at {self._address} has had no workers for"
                    f" {WORKERLESS_SECONDS:g} s: start some with `dask worker {self._address}`"
                )
            time.sleep(0.2)

    def _mismatch(self, worker: str, theirs: object) -> ClusterError:
        return ClusterError(
            f"{worker} has {theirs}, and this is {self._version}: install the same version"
            " everywhere, and restart the workers"
        )

    @contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            yield
        except HomestretchError:
            raise
        except distributed.KilledWorker as error:
            raise ClusterError("one job ended every worker that took it: see their logs") from error
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise ClusterError(f"the scheduler at {self._address} has gone") from error
            raise ClusterError(f"the cluster at {self._address} failed: {error!r}") from error


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    # Dask logs with tracebacks what we go on to say in a line.
    level = logging.root.manager.disable
    logging.disable()
    try:
        client = _client(address)
        try:
            yield Cluster(address, client)
        finally:
            with suppress(Exception):
                client.close(timeout=5)
    finally:
        logging.disable(level)


def _client(address: str) -> Any:
    try:
        if not address.strip():
            raise ValueError("the address is empty")
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except Exception as error:
        reason = str(error) or type(error).__name__
        raise ClusterError(
            f"cannot reach a Dask scheduler at {quoted(address, 80)}: {reason}. Give the address"
            " that `dask scheduler` prints, such as tcp://127.0.0.1:8786"
        ) from error
