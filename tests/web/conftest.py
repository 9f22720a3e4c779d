import secrets

import httpx
import pytest
from websockets.sync.client import connect

from homestretch.client.messages import COOKIE, NEWS
from tests.servers import DIRECT, Clock, eventually, server_in_thread

ME, OPEN = {}, {"open": True}


class Player:
    """One device, speaking the API by hand."""

    def __init__(self, url):
        self.url = url
        self.token = secrets.token_urlsafe(32)
        self.headers = {"Cookie": f"{COOKIE}={self.token}"}
        # Both ends close an idle connection after 5 s, and a request could cross the server's.
        limits = httpx.Limits(keepalive_expiry=2)
        self.http = httpx.Client(base_url=url, headers=self.headers, limits=limits, **DIRECT)

    def make(self, game, *seats, **plan):
        if game == "octiles":
            # With a circle open from the start, a pass is always there to be played.
            plan.setdefault("options", {"runners": 4})
        made = self.http.post("/api/v1/tables", json={"game": game, "seats": seats, **plan})
        assert made.status_code == 201, made.text
        table = made.json()["id"]
        self.act(table, "seed", seed="a" * 32)
        return table

    def sit(self, table, seat, **fields):
        return self.act(table, "sit", seat=seat, seed="b" * 32, **fields)

    def get(self, table, part=""):
        return self.http.get(f"/api/v1/tables/{table}{part}").json()

    def act(self, table, kind, **fields):
        action = {"id": secrets.token_hex(8), "kind": kind, **fields}
        if "index" not in action:
            action["index"] = self.get(table)["index"]
        return self.http.post(f"/api/v1/tables/{table}/actions", json=action)

    def say(self, table, text, message_id=None):
        message = {"id": message_id or secrets.token_hex(8), "text": text}
        return self.http.post(f"/api/v1/tables/{table}/messages", json=message)

    def watch(self, table, query="", **options):
        address = f"ws{self.url[4:]}/api/v1/tables/{table}/live{query}"
        return connect(address, additional_headers=self.headers, proxy=None, **options)

    def wait(self, table, condition):
        return eventually(lambda: condition(view := self.get(table)) and view)


def hear(socket, condition=lambda news: True):
    def wanted():
        news = NEWS.validate_json(socket.recv(60))
        return news.type != "ping" and condition(news) and news

    return eventually(wanted)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def server(tmp_path, clock):
    with server_in_thread(tmp_path, now=clock) as running:
        yield running


@pytest.fixture
def ana(server):
    return Player(server.url)


@pytest.fixture
def bo(server):
    return Player(server.url)


@pytest.fixture
def table(ana, bo):
    """Octiles, with Ana to move against Bo."""
    made = ana.make("octiles", {"name": "Ana"}, OPEN)
    bo.sit(made, 1, name="Bo")
    return made
