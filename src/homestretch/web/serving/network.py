"""Taking a port, and the addresses at which other devices can reach it."""

import errno
import ipaddress
import socket

import ifaddr

from homestretch.core.errors import HomestretchError

# Interfaces that lead to containers, virtual machines and tunnels, not to the phones in the room.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "hyper-v")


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
            listener = socket.create_server((host, attempt), family=family, backlog=2048)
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
    """From the list of interfaces, with the likeliest first. Nothing is sent to find them."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), ipaddress.ip_address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), str(address))
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return [address for *_, address in ranked]


def is_this_computer(host: str) -> bool:
    """Whether a name or address means something different on every device."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def household(host: str) -> str:
    """What limits count by. Whoever has one IPv6 address has its whole /64 to pick from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_urls(host: str, port: int) -> list[str]:
    """Where others can find a server that listens on this host."""
    if host in ("0.0.0.0", "::"):
        return [url(address, port) for address in lan_addresses()]
    return [] if is_this_computer(host) else [url(host, port)]
