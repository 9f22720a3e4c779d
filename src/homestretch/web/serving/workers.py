"""Several processes serving one port. This one only starts, replaces and stops them.

Uvicorn has a supervisor too, but its workers outlive a parent that is killed, and each reports
a bad database for itself, with a traceback.
"""

import logging
import multiprocessing
import os
import signal
import socket
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from homestretch.core.errors import HomestretchError
from homestretch.web.serving import logs, stopping
from homestretch.web.serving.settings import Settings

_READY = ""
_LOOK_SECONDS = 0.1
_RETRY_SECONDS = 2
_STOPPING_SECONDS = 15

logger = logging.getLogger(__name__)


def run(
    listener: socket.socket, database: str, when_ready: Callable[[], None], settings: Settings
) -> None:
    """Serve until Ctrl-C or a signal to stop."""
    if not database.startswith(("postgresql:", "postgresql+", "postgres:")):
        raise HomestretchError(
            "several workers need PostgreSQL, which carries the news between them:"
            " give --database postgresql://…, or leave --workers out"
        )
    logs.set_up(settings, database)
    stop = threading.Event()
    with (
        tempfile.TemporaryDirectory(prefix="homestretch-", ignore_cleanup_errors=True) as shared,
        stopping.on_signal(stop.set),
    ):
        # Each worker keeps its metrics in a file there, so that any of them can report them all.
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared
        workers = [_Worker(listener, database, settings) for _ in range(settings.workers)]
        try:
            if _all_started(workers, stop):
                when_ready()
                _keep_running(workers, stop)
        finally:
            # While any process holds the port, new connections queue there instead of moving on.
            listener.close()
            _stop(workers, settings.drain + _STOPPING_SECONDS)


class _Worker:
    def __init__(self, listener: socket.socket, database: str, settings: Settings) -> None:
        self._arguments = (listener, database, settings)
        self.start()

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        # The worker says on it whether it started, and stops when it closes.
        self.line, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(*self._arguments, theirs))
        self.process.start()
        self.started_at = time.monotonic()
        theirs.close()

    def report(self) -> str | None:
        """`_READY`, or why it could not start, or None if it has nothing to say."""
        with suppress(EOFError, OSError):
            if self.line.poll():
                return str(self.line.recv())
        return None

    def replace(self) -> None:
        from prometheus_client import multiprocess

        multiprocess.mark_process_dead(self.process.pid)  # type: ignore[no-untyped-call]
        ended = {"worker": self.process.pid, "status": self.process.exitcode}
        logger.warning("a worker has ended; starting another", extra={"fields": ended})
        self.line.close()
        self.process.close()
        self.start()


def _all_started(workers: list[_Worker], stop: threading.Event) -> bool:
    for worker in workers:
        while not worker.line.poll(_LOOK_SECONDS):
            if stop.is_set():
                return False
        if (report := worker.report()) != _READY and not stop.is_set():
            raise HomestretchError(report or "a worker ended before it had started")
    return not stop.is_set()


def _keep_running(workers: list[_Worker], stop: threading.Event) -> None:
    while not stop.is_set():
        for worker in workers:
            if failure := worker.report():
                logger.error("a worker could not start: %s", failure)
            may_retry = time.monotonic() - worker.started_at > _RETRY_SECONDS
            if may_retry and not worker.process.is_alive() and not stop.is_set():
                worker.replace()
        time.sleep(_LOOK_SECONDS)


def _stop(workers: list[_Worker], patience: float) -> None:
    give_up = time.monotonic() + patience
    for worker in workers:
        worker.line.close()
    for worker in workers:
        worker.process.join(max(0, give_up - time.monotonic()))
        worker.process.kill()
        worker.process.join()


def _work(listener: socket.socket, database: str, settings: Settings, line: Connection) -> None:
    # Ctrl-C reaches every process, and until this one serves it is the parent's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from homestretch.web.serving import server

    def report(text: str) -> None:
        with suppress(OSError):
            line.send(text)

    try:
        server.run(listener, database, lambda: report(_READY), settings, lambda: wait([line]))
    except HomestretchError as error:
        report(str(error))
        raise SystemExit(1) from None
