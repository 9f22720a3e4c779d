"""Running the application on a port."""

import errno
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn

from homestretch.core.errors import HomestretchError
from homestretch.tables.host import Host
from homestretch.tables.storage.database import claimed, open_database
from homestretch.tables.storage.store import Store
from homestretch.web import network
from homestretch.web.app import create_app


class PortError(HomestretchError):
    pass


def listen(host: str, port: int, *, or_any_free: bool = False) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # The next ports first, so that the address tends to be the same from one day to the next.
    ports = [*range(port, min(port + 10, 65_536)), 0] if or_any_free and port else [port]
    for attempt in ports:
        try:
            if host == "0.0.0.0" and attempt:
                # Some systems would let us share a port with a program on the loopback address.
                socket.create_server(("127.0.0.1", attempt)).close()
            return socket.create_server((host, attempt), family=family, backlog=2048)
        except OSError as error:
            failure = error
    in_use = failure.errno == errno.EADDRINUSE
    reason = "another program is using it" if in_use else failure.strerror
    raise PortError(f"cannot listen on port {port} of {host}: {reason}")


def configure(host: Host, listener: socket.socket) -> uvicorn.Config:
    address, port = listener.getsockname()[:2]
    return uvicorn.Config(
        # Asked each time, as a laptop moves between networks.
        create_app(host, partial(network.shared_urls, address, port)),
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="websockets-sansio",
        ws_max_size=host.limits.upload_bytes,
        timeout_graceful_shutdown=3,
    )


def run(listener: socket.socket, database: str, when_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or a signal to stop."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    with claimed(database):
        engine = open_database(database)
        server = uvicorn.Server(configure(Host(Store(engine)), listener))
        # The socket is already listening, so a browser that comes early only waits a moment.
        when_ready()
        with suppress(KeyboardInterrupt):
            server.run([listener])
        engine.dispose()
