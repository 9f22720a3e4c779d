"""What a client's or a server's network address means."""

import ipaddress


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
