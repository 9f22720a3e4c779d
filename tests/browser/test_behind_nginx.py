"""Two servers on one PostgreSQL behind a real nginx, set up as docs/server.md says."""

import re
import shlex
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from homestretch.client import Client, remote
from scripts.chromium import PLAIN_HTTP_HOST as NAME
from tests.browser.players import PHONE, Person
from tests.conftest import missing
from tests.servers import Command, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the settings are for Linux")

DOCS = (Path(__file__).parents[2] / "docs" / "server.md").read_text(encoding="utf-8")


def printed(language):
    return re.search(f"```{language}\n(.*?)```", DOCS, re.DOTALL)[1]


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or missing(name)


@contextmanager
def nginx(folder, ports):
    """Only the ports and the folders differ from the docs."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    certify += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run([program("openssl"), *certify.split()], cwd=folder, check=True)
    upstream = re.search("server 127.*;", printed("nginx"))[0]
    site = (
        printed("nginx")
        .replace(upstream, "".join(upstream.replace("8357", str(each)) for each in ports))
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/ssl/homestretch", str(folder))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    spools = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f" http {{ access_log off; {spools} {site} }}"
    )
    command = [program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            eventually(lambda: (folder / "pid").exists() or process.poll())
            assert process.poll() is None
            yield f"https://{NAME}:{port}"
        finally:
            process.terminate()


def sockets_at(server):
    text = httpx.get(f"{server.url}/metrics", trust_env=False, timeout=60).text
    return float(re.search(r"^homestretch_sockets (.*)", text, re.MULTILINE)[1])


@pytest.mark.long
def test_a_game_goes_on_over_tls_while_its_server_stops(
    browser, tmp_path, postgres_url, monkeypatch
):
    _, *arguments = shlex.split(re.search("ExecStart=(.*)", printed("ini"))[1])
    heard = []

    def watch(link):
        with Client(link) as client:
            for view in client.table(link).updates():
                heard.append(view)

    with ExitStack() as stack:
        servers = [
            stack.enter_context(Command(tmp_path, *arguments, HOMESTRETCH_DATABASE=postgres_url))
            for _ in range(2)
        ]
        url = stack.enter_context(nginx(tmp_path, [server.port for server in servers]))
        ana = Person(browser, url, ignore_https_errors=True)
        bo = Person(browser, url, PHONE, ignore_https_errors=True)
        for each in (ana, bo):
            stack.callback(each.context.close)
        link = ana.make_table("octiles", "me", "open", name="Ana")
        assert [cookie["secure"] for cookie in ana.context.cookies()] == [True]
        expect(ana.page.get_by_label("Link", exact=True)).to_have_value(link)
        expect(ana.page.locator("#invitation .qr svg")).to_be_visible()
        hidden = f"{url.replace(NAME, '127.0.0.1')}/metrics"
        assert httpx.get(hidden, verify=False, trust_env=False).status_code == 404
        (holder,) = eventually(lambda: [server for server in servers if sockets_at(server)])
        bo.sit_down(link, "Bo")
        # The client reads the environment, and so the certificate, only for other computers.
        monkeypatch.setattr(remote, "_LOOPBACK", ())
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        watcher = threading.Thread(
            target=watch, args=(link.replace(NAME, "127.0.0.1"),), daemon=True
        )
        watcher.start()
        expect(ana.page.locator("#spectators")).to_have_text("Watching: 1")

        for turn in range(6):
            if turn == 2:
                holder.process.terminate()
            player = (ana, bo)[turn % 2]
            player.await_turn()
            player.take_turn()
        assert holder.process.wait(60) == 0
        bo.choose_from_menu("Resign", confirm=True)
        expect(ana.page.locator("#table")).to_have_attribute("data-status", "over")
        watcher.join(60)
        assert (heard[-1].index, heard[-1].outcome.winners) == (10, [0])
        # A page may have knocked at the stopping server, which the console notes.
        ana.forgive("WebSocket connection", "Failed to load resource")
        assert ana.errors == []
