"""The server for one computer: where its data lives, and finding one that already runs."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

import filelock

from homestretch.core.errors import HomestretchError
from homestretch.core.folders import data_folder
from homestretch.web.serving import network
from homestretch.web.serving.settings import Settings
from homestretch.web.serving.tunnel import Tunnel

DEFAULT_PORT = 8357
_STARTING_SECONDS = 20


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int
    tunnel_url: str | None = None

    @property
    def local_url(self) -> str:
        # Always one spelling: to a browser, localhost and 127.0.0.1 are different players.
        everywhere = self.host in network.EVERYWHERE
        return network.url("127.0.0.1" if everywhere else self.host, self.port)

    @property
    def shared_urls(self) -> list[str]:
        return network.shared_urls(self.host, self.port)


def default_database() -> str:
    return str(data_folder() / "homestretch.db")


def local_url() -> str:
    """Where this computer's server is, as far as can be told from outside it."""
    with suppress(OSError, ValueError, TypeError):
        return Address(**json.loads((data_folder() / "running.json").read_text())).local_url
    port = os.environ.get("HOMESTRETCH_PORT", "")
    return Address("127.0.0.1", int(port) if port.isdecimal() else DEFAULT_PORT).local_url


def serve(
    address: Address,
    database: str,
    when_ready: Callable[[Address], None],
    settings: Settings | None = None,
    *,
    any_port: bool = False,
    tunnel: Tunnel | None = None,
) -> None:
    with network.listen(address.host, address.port, or_any_free=any_port) as listener:
        from homestretch.web.serving import server

        def tell() -> None:
            tunnel_url = tunnel.url if tunnel else None
            when_ready(Address(address.host, listener.getsockname()[1], tunnel_url))

        server.run(listener, database, tell, settings or Settings(), tunnel)


def serve_once(
    address: Address, when_ready: Callable[[Address], None], tunnel: Tunnel | None = None
) -> Address | None:
    """Serve this user's games, unless that is being done already: then say where."""
    note = data_folder() / "running.json"

    def write_note(bound: Address) -> None:
        note.write_text(json.dumps(asdict(bound)))

    def note_and_tell(bound: Address) -> None:
        write_note(bound)
        if tunnel:
            tunnel.when_ended = lambda: write_note(replace(bound, tunnel_url=None))
        when_ready(bound)

    # The system frees the lock however its holder ends, so it is never left stale.
    lock = filelock.FileLock(note.with_suffix(".lock"), blocking=False)
    give_up = time.monotonic() + _STARTING_SECONDS
    while time.monotonic() < give_up:
        with suppress(filelock.Timeout), lock:
            note.unlink(missing_ok=True)
            try:
                serve(address, default_database(), note_and_tell, any_port=True, tunnel=tunnel)
            finally:
                note.unlink(missing_ok=True)
            return None
        with suppress(OSError, ValueError, TypeError):
            return Address(**json.loads(note.read_text()))
        time.sleep(0.1)
    raise HomestretchError(f"another Homestretch is using {data_folder()}, but has not started")
