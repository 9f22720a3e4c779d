"""Addresses and sockets, with stand-ins for what Windows and macOS would say."""

import asyncio
import select
import selectors
import socket
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import httpx
import ifaddr
import pytest

from homestretch.server.host import Host
from homestretch.web.serving import network
from homestretch.web.serving import server as serving
from tests.servers import DIRECT, Command
from tests.web.conftest import ME, OPEN, Player

WINDOWS = {
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "VMware Virtual Ethernet Adapter for VMnet8": "192.168.11.1",
    "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.7",
}
MACOS = {"bridge100": "192.168.64.1", "en0": "10.0.0.7", "utun3": "10.8.0.2"}
LINUX = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "en1": "169.254.1.1", "wlan0": "10.0.0.7"}

# The routing table and the interfaces of a computer whose home network is the loopback one.
AT_HOME = """
from homestretch.cli import main
from homestretch.web.serving import network
network.lan_addresses = lambda: ["127.0.0.1"]
main()
"""


@pytest.mark.parametrize(
    ("listed", "routed"),
    [
        *((system, routed) for system in (WINDOWS, MACOS, LINUX) for routed in ("10.0.0.7", None)),
        ({"Some New Adapter": "192.168.0.1", "Wi-Fi": "10.0.0.7"}, "10.0.0.7"),
        ({"Ethernet": "192.168.0.1", "Hyper-V Virtual Ethernet Adapter": "10.0.0.7"}, "10.0.0.7"),
        (MACOS, "10.8.0.2"),
        ({**WINDOWS, "WireGuard Tunnel": "10.8.0.2"}, "10.8.0.2"),
    ],
)
def test_the_home_networks_address_comes_first_and_nothing_is_sent(monkeypatch, listed, routed):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in (ip, ("::1", 0, 0))])
        for name, ip in listed.items()
    ]
    probe = MagicMock(spec=["connect", "getsockname", "__enter__", "__exit__"])
    probe.__enter__.return_value, probe.__exit__.return_value = probe, False
    probe.getsockname.return_value = (routed, 1)
    probe.connect.side_effect = None if routed else OSError("Network is unreachable")
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "socket", lambda _, kind: {socket.SOCK_DGRAM: probe}[kind])
    urls = network.shared_urls("0.0.0.0", 80)
    assert urls[0] == "http://10.0.0.7:80"
    assert len(urls) == len(set(listed.values()) - {"127.0.0.1", "169.254.1.1"})
    assert network.shared_urls("127.0.0.1", 80) == []


@pytest.mark.slow
def test_serve_takes_the_option_that_the_invitation_names(tmp_path):
    with Command(tmp_path, "serve", "--lan", command=(sys.executable, "-c", AT_HOME)) as server:
        ana = Player(server.url)
        table = ana.make("octiles", ME, OPEN)
        assert f'data-link="{server.url}/tables/{table}"' in ana.http.get(f"/tables/{table}").text


@pytest.mark.slow
@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="NOT TESTED: there is no IPv6")
def test_on_every_ipv6_interface_it_answers_at_the_ipv4_address_that_it_prints(tmp_path):
    arguments = ("serve", "--host", "::", "--proxy", "127.0.0.1")
    with Command(tmp_path, *arguments, command=(sys.executable, "-c", AT_HOME)) as server:
        assert server.url.startswith("http://127.0.0.1:")
        page = httpx.get(server.url, headers={"X-Forwarded-Proto": "https"}, **DIRECT)
        assert page.headers["Set-Cookie"].endswith("; Secure")


def loop_on(system, store, monkeypatch):
    with serving.listen("127.0.0.1", 0) as listener, monkeypatch.context() as patched:
        host = Host(store)
        patched.setattr(serving, "sys", SimpleNamespace(platform=system))
        return serving.configure(host, listener).get_loop_factory()


@pytest.mark.skipif(sys.platform == "win32", reason="uvloop has no build for it")
@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_the_loop_is_uvloops_where_there_is_one(system, store, monkeypatch):
    assert loop_on(system, store, monkeypatch).__module__ == "uvloop"


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_on_windows_a_dropped_client_and_more_than_512_sockets_stop_nothing(store, monkeypatch):
    def windows_select(_, readers, writers, others, wait):
        if max(len(readers), len(writers)) > 512:
            raise ValueError("too many file descriptors in select()")
        return select.select(readers, writers, others, wait)

    class Dropping(socket.socket):
        drops = iter([ConnectionResetError(64, "The network name is no longer available")])

        def accept(self):
            if drop := next(self.drops, None):
                raise drop
            return super().accept()

    async def echo(reader, writer):
        writer.write(await reader.read(9))
        await reader.read()
        writer.close()

    async def test():
        listener = Dropping(fileno=socket.create_server(("127.0.0.1", 0)).detach())
        async with await asyncio.start_server(echo, sock=listener):
            clients = [await asyncio.open_connection(*listener.getsockname()) for _ in range(300)]
            for number, (reader, writer) in enumerate(clients):
                writer.write(b"%d" % number)
                assert int(await reader.read(9)) == number
            await asyncio.sleep(0.05)
            for reader, writer in clients:
                writer.write_eof()
                assert await reader.read() == b""
                writer.close()

    monkeypatch.setattr(selectors.SelectSelector, "_select", windows_select)
    with asyncio.Runner(loop_factory=loop_on("win32", store, monkeypatch)) as runner:
        runner.run(test())
