"""Running the application on a port, in this process."""

import asyncio
import logging
import socket
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import cast

import uvicorn
from fastapi import FastAPI

from homestretch.server.hosting.host import Host
from homestretch.server.storage.database import claimed, open_database
from homestretch.server.storage.store import Store
from homestretch.web.app import create_app
from homestretch.web.serving import logs, network, stopping
from homestretch.web.serving.network import PortError, listen
from homestretch.web.serving.settings import Settings

__all__ = ["PortError", "Server", "configure", "listen", "run"]

_MACOS_OPEN_FILES = 10_240

logger = logging.getLogger(__name__)


def configure(host: Host, listener: socket.socket, proxies: Sequence[str] = ()) -> uvicorn.Config:
    address, port = listener.getsockname()[:2]
    return uvicorn.Config(
        # Asked each time, as a laptop moves between networks.
        create_app(host, partial(network.shared_urls, address, port)),
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        workers=1,
        ws="websockets-sansio",
        # Compressing costs more memory for each connection than everything else about it.
        ws_per_message_deflate=False,
        ws_max_size=host.limits.upload_bytes,
        timeout_graceful_shutdown=3,
    )


class Server(uvicorn.Server):
    """One that tells the load balancer that it is going, before it goes."""

    def __init__(self, config: uvicorn.Config, drain: float = 0) -> None:
        super().__init__(config)
        self._drain = drain
        self._stopping = False

    def stop(self) -> None:
        self.should_exit = True

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if self._stopping:
            # A second signal cuts the draining short.
            self._drain = 0
        super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        logger.info("stopping")
        cast(FastAPI, self.config.app).state.stopping = self._stopping = True
        began = time.monotonic()
        while time.monotonic() - began < self._drain:
            await asyncio.sleep(0.1)
        # This finishes the requests in hand, and closes WebSockets with 1012: come back.
        await super().shutdown(sockets)


def run(
    listener: socket.socket,
    database: str,
    when_ready: Callable[[], None],
    settings: Settings | None = None,
    until: Callable[[], object] | None = None,
) -> None:
    """Serve until Ctrl-C, a signal to stop, or the call `until` returns."""
    settings = settings or Settings()
    logs.set_up(settings, database)
    _allow_many_connections()
    with claimed(database):
        engine = open_database(database)
        host = Host(Store(engine), settings.limits)
        server = Server(configure(host, listener, settings.proxies), settings.drain)
        if until:
            threading.Thread(target=_stop_after, args=(until, server), daemon=True).start()
        with stopping.on_signal(server.stop):
            # The socket is already listening, so a browser that comes early only waits a moment.
            when_ready()
            logger.info("serving", extra={"fields": {"port": listener.getsockname()[1]}})
            server.run([listener])
        engine.dispose()


def _allow_many_connections() -> None:
    """Each is an open file, and a process may at first have 1,024 of those, or on macOS 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MACOS_OPEN_FILES if most == resource.RLIM_INFINITY else most
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _stop_after(wait: Callable[[], object], server: Server) -> None:
    wait()
    server.stop()
