"""The addresses at which other devices can reach this computer."""

import ipaddress

import ifaddr

# Interfaces that lead to containers, virtual machines and tunnels, not to the phones in the room.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "hyper-v")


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


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_urls(host: str, port: int) -> list[str]:
    """Where others can find a server that listens on this host."""
    if host in ("0.0.0.0", "::"):
        return [url(address, port) for address in lan_addresses()]
    return [] if is_this_computer(host) else [url(host, port)]
