"""Taking a port, waiting on its sockets, and the addresses at which other devices reach it."""

import asyncio
import errno
import ipaddress
import re
import selectors
import socket
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import ifaddr

from homestretch.core.errors import HomestretchError
from homestretch.web.http.addresses import is_this_computer

EVERYWHERE = ("0.0.0.0", "::")

# Interfaces that lead to other places, or to containers and virtual machines, not to the phones
# in the room. Windows gives descriptions where other systems give short names.
_TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|ipsec)|vpn|tunnel|wintun|tailscale|zerotier", re.I)
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vmnet|vbox)|virtual|vmware", re.I)
_NOBODYS_ADDRESS = ("192.0.2.1", 9)
_SELECT_SOCKETS = 500
_SELECT_SECONDS = 0.01


class PortError(HomestretchError):
    pass


def listen(host: str, port: int, *, or_any_free: bool = False) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    # The next ports first, so that the address tends to be the same from one day to the next.
    ports = [*range(port, min(port + 10, 65_536)), 0] if or_any_free and port else [port]
    for attempt in ports:
        try:
            if host in EVERYWHERE and attempt:
                # Some systems would let us share a port with a program on the loopback address.
                socket.create_server(("127.0.0.1", attempt)).close()
            listener = socket.create_server(
                (host, attempt), family=family, backlog=2048, dualstack_ipv6=both
            )
        except OSError as error:
            failure = error
        else:
            # Connections inherit this. Without it the second of two messages waits some 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    in_use = failure.errno == errno.EADDRINUSE
    reason = "another program is using it" if in_use else failure.strerror
    raise PortError(f"cannot listen on port {port} of {host}: {reason}")


def lan_addresses() -> list[str]:
    """This computer's, with the likeliest for the home network first."""
    routed = _routed_address()
    ranked = sorted(
        (
            bool(_TUNNEL.search(adapter.nice_name)),
            ip.ip != routed,
            bool(_VIRTUAL.search(adapter.nice_name)),
            not address.is_private,
            not ip.ip.startswith("192.168."),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := ipaddress.ip_address(ip.ip)).is_loopback or address.is_link_local)
    )
    return [address for *_, address in ranked]


def _routed_address() -> str | None:
    """Ours on the way to the router. Connecting by UDP asks the routing table and sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_NOBODYS_ADDRESS)
        return str(probe.getsockname()[0])
    return None


def also_as_ipv6(networks: Iterable[str]) -> list[str]:
    """A socket that listens on `::` sees 10.0.0.7 as ::ffff:10.0.0.7."""
    given = list(map(ipaddress.ip_network, networks))
    mapped = (f"::ffff:{n.network_address}/{96 + n.prefixlen}" for n in given if n.version == 4)
    return [*map(str, given), *mapped]


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_urls(host: str, port: int) -> list[str]:
    """Where others can find a server that listens on this host."""
    if host in EVERYWHERE:
        return [url(address, port) for address in lan_addresses()]
    return [] if is_this_computer(host) else [url(host, port)]


def windows_loop() -> asyncio.AbstractEventLoop:
    """The usual loop there stops listening when one client drops mid-connect (cpython#93821)."""
    return asyncio.SelectorEventLoop(_BatchSelector())


class _BatchSelector(selectors.SelectSelector):
    """Windows' `select` fails on more than 512 sockets, so more are looked at in turns."""

    def _select(self, readers: set[int], writers: set[int], _: object, wait: float | None) -> Any:
        select, both = super()._select, list(readers | writers)  # type: ignore[misc]
        if len(both) <= _SELECT_SOCKETS:
            return select(readers, writers, [], wait)
        readable, writable = [], []
        for start in range(0, len(both), _SELECT_SOCKETS):
            some = set(both[start : start + _SELECT_SOCKETS])
            found = select(readers & some, writers & some, [], 0)
            readable += found[0]
            writable += found[1]
        if wait != 0 and not (readable or writable):
            time.sleep(min(wait or _SELECT_SECONDS, _SELECT_SECONDS))
        return readable, writable, []
