"""Running the application on a port: in this process, or in several under Uvicorn's supervisor."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import cache, partial
from typing import Any, NoReturn

import uvicorn
from fastapi import FastAPI
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.server import HANDLED_SIGNALS
from uvicorn.supervisors import Multiprocess

from homestretch.core.errors import HomestretchError
from homestretch.core.text import printable
from homestretch.server import tunnel_visitors
from homestretch.server.host import Host
from homestretch.server.storage.database import (
    blamed_on,
    claimed,
    is_shared,
    name_of,
    open_database,
)
from homestretch.server.storage.store import Store
from homestretch.web.app import create_app
from homestretch.web.pages.offline import offer_app
from homestretch.web.serving import logs, network
from homestretch.web.serving.network import listen
from homestretch.web.serving.settings import Settings
from homestretch.web.serving.tunnel import Tunnel
from homestretch.web.serving.tunnel_requests import TunnelRequests

__all__ = ["Server", "configure", "listen", "run"]

_MACOS_OPEN_FILES = 10_240
_STARTING_SECONDS = 120
_STOPPING_SECONDS = 15
_SILENT_SECONDS = 20
"""A worker that does not answer its supervisor for this long is replaced."""

logger = logging.getLogger(__name__)


def run(
    listener: socket.socket,
    database: str,
    when_ready: Callable[[], None],
    settings: Settings,
    tunnel: Tunnel | None = None,
) -> None:
    """Serve until Ctrl-C or a signal to stop."""
    if settings.workers > 1 and tunnel:
        raise HomestretchError("--share takes one worker: leave --workers out")
    if settings.workers > 1 and not is_shared(database):
        raise HomestretchError(
            "several workers need PostgreSQL, which carries the news between them:"
            " give --database postgresql://…, or leave --workers out"
        )
    logs.set_up(settings, database)
    _allow_many_connections()
    build = partial(_application, listener.getsockname()[:2], database, settings)
    with claimed(database), suppress(KeyboardInterrupt):
        # A database that cannot be used is reported once, and not by every worker.
        open_database(database).dispose()
        if tunnel:
            with tunnel.opened() as entrance:
                config = _config(_shared(build(), tunnel, entrance), settings)
                return Server(config, when_ready).run([listener, entrance])
        config = _config(build, settings, factory=True)
        if settings.workers == 1:
            return Server(config, when_ready).run([listener])
        with tempfile.TemporaryDirectory("", "homestretch-", ignore_cleanup_errors=True) as shared:
            # Each worker keeps its metrics in a file there, so that any of them can report all.
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared
            return _Supervisor(config, listener, when_ready, settings.drain).run()


def configure(host: Host, listener: socket.socket, proxies: Sequence[str] = ()) -> uvicorn.Config:
    """For a server inside another program, which keeps its own signals, log and database."""
    app = create_app(host, partial(network.shared_urls, *listener.getsockname()[:2]))
    return _config(app, Settings(limits=host.limits, proxies=tuple(proxies)))


def _config(app: Callable[..., Any], settings: Settings, factory: bool = False) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        factory=factory,
        loop=f"{network.__name__}:windows_loop" if sys.platform == "win32" else "auto",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.proxies),
        forwarded_allow_ips=network.also_as_ipv6(settings.proxies),
        workers=settings.workers,
        ws="websockets-sansio",
        # Compressing costs more memory for each connection than everything else about it.
        ws_per_message_deflate=False,
        ws_max_size=settings.limits.upload_bytes,
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=_SILENT_SECONDS,
    )


class Server(uvicorn.Server):
    """One that says when it has started."""

    def __init__(self, config: uvicorn.Config, when_ready: Callable[[], None] = lambda: None):
        super().__init__(config)
        self._when_ready = when_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._when_ready()


class _Supervisor(Multiprocess):
    # Uvicorn would restart its workers when their terminal closes.
    handle_hup = handle_quit = Multiprocess.handle_term

    def __init__(
        self,
        config: uvicorn.Config,
        listener: socket.socket,
        when_ready: Callable[[], None],
        drain: float,
    ) -> None:
        super().__init__(config, [listener])
        self._when_ready, self._drain = when_ready, drain

    def init_processes(self) -> None:
        super().init_processes()
        for worker in self.processes:
            while not worker.wait_until_ready(1):
                self.handle_signals()
                if self.should_exit.is_set():
                    return
                if worker.exitcode is not None:
                    self.terminate_all()
                    self.join_all()
                    raise HomestretchError("a worker ended before it had started")
        self._when_ready()

    def keep_subprocess_alive(self) -> None:
        before = set(self.processes)
        super().keep_subprocess_alive()
        for worker in before.difference(self.processes):
            mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]
            ended = {"worker": worker.pid, "status": worker.exitcode}
            logger.warning("a worker has ended; starting another", extra={"fields": ended})
        # A worker cannot answer while it loads, and a busy machine would kill one after another.
        give_up = time.monotonic() + _STARTING_SECONDS
        for worker in set(self.processes) - before:
            while worker.exitcode is None and not worker.wait_until_ready(1):
                self.handle_signals()
                if self.should_exit.is_set() or time.monotonic() > give_up:
                    return

    def join_all(self) -> None:
        # While any process holds the port, new connections queue there instead of moving on.
        self.sockets[0].close()
        give_up = time.monotonic() + self._drain + _STOPPING_SECONDS
        for worker in self.processes:
            worker.process.join(max(0, give_up - time.monotonic()))
            worker.kill()


def _application(address: tuple[str, int], database: str, settings: Settings) -> FastAPI:
    """What each serving process builds for itself."""
    logs.set_up(settings, database)
    try:
        engine = open_database(database)
    except HomestretchError as error:
        _give_up(error)
    # A full collection stops a server with 1,000 tables for half a second, and finds little.
    gc.set_threshold(1_000, 3, 3_000)
    host = Host(Store(engine), settings.limits)
    # Asked each time, as a laptop moves between networks.
    app = create_app(host, partial(network.shared_urls, *address))
    if settings.app:
        offer_app(app, settings.app)
    running = app.router.lifespan_context

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.callback(engine.dispose)
            try:
                with blamed_on(name_of(database)):
                    await stack.enter_async_context(running(app))
            except HomestretchError as error:
                _give_up(error)
            host.bots.compile_engines()
            _drain_before_stopping(app, settings)
            logger.info("serving", extra={"fields": {"port": address[1]}})
            yield

    app.router.lifespan_context = lifespan
    return app


def _shared(app: FastAPI, tunnel: Tunnel, entrance: socket.socket) -> FastAPI:
    app.state.tunnel_url = lambda: tunnel.url
    tunnel_visitors.start_afresh(app.state.host.store)
    app.add_middleware(TunnelRequests, app.state.host, entrance.getsockname(), tunnel.url or "")
    return app


def _give_up(error: HomestretchError) -> NoReturn:
    """Uvicorn would print a traceback, and its supervisor would stop the other workers too."""
    if multiprocessing.parent_process():
        logger.error("a worker could not start: %s", error)
    else:
        print(f"homestretch: {printable(str(error))}", file=sys.stderr, flush=True)
    os._exit(1)


def _drain_before_stopping(app: FastAPI, settings: Settings) -> None:
    """Fail `/readyz` at once, and pass the signal on to Uvicorn only after the drain."""
    loop, parent = asyncio.get_running_loop(), multiprocessing.parent_process()
    # It finishes the requests in hand, and closes WebSockets with 1012: come back.
    uvicorns_handler: Any = signal.getsignal(signal.SIGINT)
    stop = cache(partial(uvicorns_handler, signal.SIGINT, None))

    def told(number: int) -> None:
        if not app.state.stopping:
            logger.info("stopping")
            app.state.stopping = True
            loop.call_later(settings.drain, stop)
        # A second signal cuts the drain short, unless it is a supervisor repeating the first.
        elif not parent or number == signal.SIGINT:
            stop()

    def follow(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        loop.call_soon_threadsafe(told, signal.SIGTERM)

    for each in HANDLED_SIGNALS:
        signal.signal(each, lambda number, _: loop.call_soon_threadsafe(told, number))
    if parent:
        threading.Thread(target=follow, args=(parent,), daemon=True).start()


def _allow_many_connections() -> None:
    """Each is an open file, and a process may at first have 1,024 of those, or on macOS 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MACOS_OPEN_FILES if most == resource.RLIM_INFINITY else most
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
