"""A quick tunnel: cloudflared gives this computer an HTTPS address until it is stopped."""

import platform
import re
import shutil
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from homestretch.core.errors import HomestretchError
from homestretch.core.folders import data_folder
from homestretch.core.text import printable
from homestretch.server.process_group import ProcessGroup
from homestretch.web.serving import network

_ADDRESS_SECONDS = 45
_CONNECTING_SECONDS = 10
_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_BUILDS = {"x86_64": "amd64", "aarch64": "arm64", "armv6l": "arm", "armv7l": "arm", "i686": "386"}

# An error names the service's own address, which has a path.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w./-])")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_RETRYING = "Retrying connection"
_ROUTINE = re.compile(r"^\S+ (INF|WRN|DBG) ")


class TunnelError(HomestretchError):
    pass


def how_to_install() -> str:
    if sys.platform == "win32":
        return "run `winget install --id Cloudflare.cloudflared`, and open a new terminal"
    if sys.platform == "darwin":
        return "run `brew install cloudflared`"
    if sys.platform == "linux" and (build := _BUILDS.get(platform.machine())):
        file = "/usr/local/bin/cloudflared"
        download = f"sudo curl -fLo {file} {_RELEASES}/cloudflared-linux-{build}"
        return f"run `{download} && sudo chmod +x {file}`"
    return "get it from your system's packages, or from https://github.com/cloudflare/cloudflared"


class Tunnel:
    def __init__(self, tell: Callable[[str], None]) -> None:
        """`tell` is given, in another thread, whatever the host should know."""
        self.url: str | None = None
        """While cloudflared runs."""
        self.when_ended: Callable[[], None] = lambda: None
        self._tell = tell
        self._changed = threading.Condition()
        self._is_connected = self._is_in_use = self._has_ended = False
        self._last_error = ""

    @contextmanager
    def opened(self) -> Iterator[socket.socket]:
        """Gives the socket at which the tunnel's visitors arrive, and nobody else."""
        if (program := shutil.which("cloudflared")) is None:
            raise TunnelError(
                "--share needs Cloudflare's free program cloudflared, and no account."
                f" To install it, {how_to_install()}"
            )
        # The settings of a named tunnel on this computer would stop a quick one.
        settings = data_folder().absolute() / "cloudflared.yml"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("no-autoupdate: true\nloglevel: info\n")
        with network.listen("127.0.0.1", 0) as listener:
            origin = network.url(*listener.getsockname())
            command = [program, "tunnel", "--config", str(settings), "--url", origin]
            self._tell("Asking Cloudflare for an address…")
            group = ProcessGroup(command, settings.parent, stderr=subprocess.STDOUT)
            try:
                log = group.process.stdout
                threading.Thread(target=self._follow, args=(log,), daemon=True).start()
                self._wait_until_open()
                yield listener
            finally:
                self._is_in_use = False
                group.end()

    def _wait_until_open(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.url or self._has_ended, _ADDRESS_SECONDS)
            if self.url:
                # A phone that asks for the address too soon remembers that it does not exist.
                self._changed.wait_for(
                    lambda: self._is_connected or self._has_ended, _CONNECTING_SECONDS
                )
            if not self.url:
                raise TunnelError(
                    "cloudflared could not open a tunnel. Check this computer's connection to the"
                    f" internet, and try again in a minute.{self._reason}"
                )
            if not self._is_connected:
                self._tell(
                    "The tunnel is still connecting. If the address does not work in a minute,"
                    " a firewall may be blocking outgoing port 7844."
                )
            self._is_in_use = True

    def _follow(self, log: IO[bytes]) -> None:
        """To the end, as cloudflared would stall on a full pipe."""
        with log:
            for line in log:
                with self._changed:
                    self._read(line.decode(errors="replace").strip())
                    self._changed.notify()
        with self._changed:
            self.url, self._has_ended = None, True
            self._changed.notify()
            if self._is_in_use:
                self.when_ended()
                self._tell(
                    "The tunnel has ended, so friends elsewhere are cut off. No game is lost: press"
                    f" Ctrl-C and start again, for a new address.{self._reason}"
                )

    def _read(self, line: str) -> None:
        if not self.url and (found := _ADDRESS.search(line)):
            self.url = found[0]
        elif _CONNECTED.search(line):
            self._last_error = ""
            self._note(True, "The tunnel is connected.")
        elif _RETRYING in line:
            self._note(
                False,
                "The tunnel has lost its connection, and is trying again. If it does not come back,"
                " press Ctrl-C and start again, for a new address.",
            )
        # A visitor's failed request is logged with its address, which may be an invitation.
        elif line and not _ROUTINE.match(line) and not (self.url and self.url in line):
            self._last_error = line

    def _note(self, is_connected: bool, news: str) -> None:
        if self._is_in_use and is_connected != self._is_connected:
            self._tell(news)
        self._is_connected = is_connected

    @property
    def _reason(self) -> str:
        return self._last_error and f" Its last error: {printable(self._last_error[:300])}"
