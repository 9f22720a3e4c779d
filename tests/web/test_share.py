"""`--share`, with a stand-in for cloudflared. The requests are those that Cloudflare documents."""

import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from homestretch.web.serving import tunnel
from homestretch.web.serving.tunnel import Tunnel, TunnelError
from tests import cloudflared
from tests.cloudflared import has_ended, sharing
from tests.notifying import subscribe
from tests.servers import COMMAND, eventually
from tests.web.conftest import ME, OPEN, Player, hear

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

NAME, NEXT_NAME = "one-two-three.trycloudflare.com", "four-five-six.trycloudflare.com"


def visitor(server, address="203.0.113.1", **more):
    player = Player(server.origin)
    player.headers |= {"CF-Connecting-IP": address, "X-Forwarded-Proto": "https", **more}
    player.http.headers.update(player.headers)
    return player


def link_of(player, table):
    return re.search('data-link="(.*?)"', player.http.get(f"/tables/{table}").text)[1]


def guess(player, **headers):
    answer = player.http.post("/api/v1/room-codes", json={"code": "0" * 8}, headers=headers)
    return answer.status_code


def run_again(server):
    command = [*COMMAND, "--share", "--no-browser"]
    return subprocess.run(command, env=server.environment, capture_output=True, encoding="utf-8")


@pytest.mark.slow
def test_visitors_are_strangers_and_the_host_is_told_what_becomes_of_the_tunnel(tmp_path):
    with sharing(tmp_path, NAME) as server:
        assert "█" in server.said(f"Friends anywhere can open https://{NAME}\n")
        ana, bo = Player(server.url), visitor(server)
        link = f"https://{NAME}/tables/{(table := ana.make('octiles', ME, OPEN))}"
        assert link_of(ana, table) == link_of(visitor(server, Host="localhost"), table) == link
        assert bo.http.get("/").headers["Set-Cookie"].endswith("; Secure")
        assert "Secure" not in ana.http.get("/").headers["Set-Cookie"]

        assert ana.http.get("/metrics").status_code == 200
        for stranger in (bo, Player(server.origin), visitor(server, "127.0.0.1")):
            for path in ("/metrics", "/metrics/", "/%6detrics"):
                assert stranger.http.get(path).status_code == 404

        forged = [guess(bo, **{"X-Forwarded-For": f"198.51.100.{n}"}) for n in range(31)]
        assert forged == [404] * 30 + [429]
        assert guess(visitor(server, "203.0.113.2")) == 404
        # At the host's own port that header means nothing.
        assert guess(ana, **{"CF-Connecting-IP": "203.0.113.1"}) == 404

        plain = visitor(server, **{"X-Forwarded-Proto": "http"})
        sent_on = plain.http.get(f"/tables/{table}?x=1")
        assert (sent_on.headers["Location"], list(sent_on.cookies)) == (f"{link}?x=1", [])
        with pytest.raises(InvalidStatus), plain.watch(table):
            pass

        with server.pipe.open("w", buffering=1) as log:
            print(cloudflared.RETRYING, cloudflared.RETRYING, sep="\n", file=log)
            server.said("The tunnel has lost its connection")
            print(cloudflared.CONNECTED, file=log)
            server.said("The tunnel is connected.")
            print("2026-01-01T10:10:00Z ERR no more connections", file=log)
            print(f"2026-01-01T10:10:01Z ERR Request failed dest={link}", file=log)
        output = server.said("ERR no more connections")
        assert [output.count(each) for each in ("lost its", "has ended", table)] == [1, 1, 0]
        assert link_of(ana, table) == ""
        assert "with no tunnel" in run_again(server).stderr


@pytest.mark.slow
def test_after_a_restart_a_link_gives_each_visitor_their_seats_back_once(tmp_path):
    with sharing(tmp_path, NAME) as server:
        ana, bo, cy = Player(server.url), visitor(server), visitor(server, "203.0.113.2")
        # A visitor's own table, with a clock over days: no seat's link could help here.
        table = bo.make("octiles", {"name": "Bo"}, OPEN, clock=86_400)
        ana.sit(table, 1, name="Ana")
        recovery = bo.http.post("/api/v1/me/recovery-code", json={}).json()["code"]
        subscribe(bo)
        for player in (ana, bo, cy):
            with player.watch(table) as socket:
                hear(socket)
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(60), has_ended(server.tunnel)) == (0, True)
        assert "has ended" not in server.said("")

    with sharing(tmp_path, NEXT_NAME) as server:
        links = rf"  (.*)\n +https://{NEXT_NAME}/sign-in#code=(\S+)"
        ((who, code),) = re.findall(links, server.said(""))
        assert who == "Bo (playing Octiles with Ana)"
        bo, cy, tablet = visitor(server), visitor(server), visitor(server)
        assert tablet.http.post("/api/v1/sign-in", json={"code": recovery}).status_code == 204
        assert tablet.get(table)["seats"][0]["mine"]
        # His notices would have led to the old address.
        with closing(sqlite3.connect(tmp_path / "homestretch.db")) as db:
            assert db.execute("SELECT * FROM subscriptions").fetchall() == []
        assert bo.http.post("/api/v1/sign-in", json={"code": code}).status_code == 204
        assert bo.act(table, "move", move=bo.get(table)["moves"][0]["notation"]).status_code == 200
        assert cy.http.post("/api/v1/sign-in", json={"code": code}).status_code == 403
        ((_, spare),) = re.findall(links, run_again(server).stdout)
        assert cy.http.post("/api/v1/sign-in/check", json={"code": spare}).json()["name"] == "Bo"
        server.process.kill()
        eventually(lambda: has_ended(server.tunnel))

    with sharing(tmp_path, NAME, arguments=["serve"]) as server:
        assert "code=" not in server.said("shown only in a terminal")
        assert visitor(server).http.post("/api/v1/sign-in", json={"code": spare}).status_code == 403


@pytest.mark.parametrize(
    ("system", "machine", "advice"),
    [
        ("win32", "AMD64", "winget install --id Cloudflare.cloudflared"),
        ("darwin", "arm64", "brew install cloudflared"),
        ("linux", "x86_64", "download/cloudflared-linux-amd64 && sudo chmod"),
        ("linux", "aarch64", "download/cloudflared-linux-arm64 && sudo chmod"),
        ("freebsd14", "amd64", "your system's packages"),
    ],
)
def test_without_cloudflared_it_says_how_to_install_it(monkeypatch, system, machine, advice):
    monkeypatch.setattr(tunnel.shutil, "which", lambda _: None)
    monkeypatch.setattr(tunnel.platform, "machine", lambda: machine)
    monkeypatch.setattr(tunnel, "sys", SimpleNamespace(platform=system))
    with pytest.raises(TunnelError, match=advice), Tunnel(print).opened():
        pass


def test_an_error_that_names_the_service_is_not_taken_for_the_address(tmp_path, monkeypatch):
    error = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": timeout'
    log = [cloudflared.ASKING, error]
    monkeypatch.setenv("PATH", cloudflared.install(tmp_path / "bin", log, then=["false"]))
    with pytest.raises(TunnelError, match=f"could not open.*{error}"), Tunnel(print).opened():
        pass


def test_a_tunnel_that_is_slow_to_connect_still_gives_its_address(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "_CONNECTING_SECONDS", 0)
    monkeypatch.setenv("PATH", cloudflared.install(tmp_path / "bin", cloudflared.opening(NAME)[:2]))
    told = []
    with (slow := Tunnel(told.append)).opened():
        assert (slow.url, "still connecting" in told[-1]) == (f"https://{NAME}", True)
