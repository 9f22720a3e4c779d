"""Two servers on one PostgreSQL behind a real Caddy, set up as docs/server.md says."""

import re
import shlex
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from homestretch.client import Client
from scripts.chromium import PLAIN_HTTP_HOST as NAME
from tests.browser.players import PHONE, Person
from tests.caddy import caddy, check_recipe, free_port, root_certificate
from tests.servers import DIRECT, Command, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the settings are for Linux")

DOCS = (Path(__file__).parents[2] / "docs" / "server.md").read_text(encoding="utf-8")


def printed(language):
    return re.search(f"```{language}\n(.*?)```", DOCS, re.DOTALL)[1]


_, *ARGUMENTS = shlex.split(re.search("ExecStart=(.*)", printed("ini"))[1])


def site_for(servers):
    """Only the name and the ports differ from the docs."""
    upstreams = " ".join(f"127.0.0.1:{server.port}" for server in servers)
    site = printed("caddyfile").replace("127.0.0.1:8357", upstreams)
    # The second name is for the Python client, which knows no other for this computer.
    return site.replace("games.example.org", f"{NAME} 127.0.0.1")


def sockets_at(server):
    text = httpx.get(f"{server.url}/metrics", **DIRECT).text
    return float(re.search(r"^homestretch_sockets (.*)", text, re.MULTILINE)[1])


def test_the_recipe_hides_the_metrics_and_gives_each_visitor_their_own_limits(tmp_path):
    folder, port = tmp_path / "caddy", free_port()
    with (
        Command(tmp_path, *ARGUMENTS, "--limit", "address_code_guesses=1/3600") as server,
        caddy(folder, site_for([server]), port),
    ):
        check_recipe(folder, NAME, port)


def test_a_game_goes_on_over_tls_while_its_server_stops(
    browser, tmp_path, postgres_url, monkeypatch
):
    heard = []

    def watch(link):
        with Client(link) as client:
            for view in client.table(link).updates():
                heard.append(view)

    with ExitStack() as stack:
        servers = [
            stack.enter_context(Command(tmp_path, *ARGUMENTS, HOMESTRETCH_DATABASE=postgres_url))
            for _ in range(2)
        ]
        folder, port = tmp_path / "caddy", free_port()
        stack.enter_context(caddy(folder, site_for(servers), port))
        url = f"https://{NAME}:{port}"
        ana = Person(browser, url, ignore_https_errors=True)
        bo = Person(browser, url, PHONE, ignore_https_errors=True)
        for each in (ana, bo):
            stack.callback(each.taps_forced_moves().context.close)
        link = ana.make_table("octiles", "me", "open", name="Ana")
        assert {cookie["secure"] for cookie in ana.context.cookies()} == {True}
        expect(ana.page.get_by_label("Link", exact=True)).to_have_value(link)
        expect(ana.page.locator("#invitation .qr svg")).to_be_visible()
        (holder,) = eventually(lambda: [server for server in servers if sockets_at(server)])
        bo.sit_down(link, "Bo")
        # The client reads the environment, and so the certificate, only for other computers.
        monkeypatch.setattr("homestretch.client.session._LOOPBACK", ())
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setenv("SSL_CERT_FILE", root_certificate(folder))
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
