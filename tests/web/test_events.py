"""The socket that the pages and the client use: one snapshot, then updates."""

import json
import secrets
import socket as sockets
import sys
from contextlib import ExitStack
from random import Random

import pytest
from sqlalchemy.exc import OperationalError
from websockets.sync.client import connect

from homestretch.client import Client, Refusal, ServerError, messages
from homestretch.web.api import sockets as live
from tests.servers import eventually
from tests.web.conftest import ME, OPEN, Player


class Page:
    """Keeps its table up to date as a page does."""

    def __init__(self, player, table, query="", **headers):
        address = f"ws{player.url[4:]}/api/v1/tables/{table}/events{query}"
        self._closing = ExitStack()
        opening = connect(address, additional_headers=player.headers | headers, proxy=None)
        self.socket = self._closing.enter_context(opening)
        self.view, self.heard, self.events, self.chat = None, [], [], []
        self.until(lambda: self.view)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing.close()

    def until(self, condition):
        while not condition():
            for said in messages.FRAME.validate_json(self.socket.recv(60)):
                self.heard.append(said)
                if said.type == "table":
                    self.view, self.chat = said, []
                elif said.type == "update":
                    self.view = said.apply(self.view)
                else:
                    continue
                self.events += said.events
                self.chat += said.messages

    def act(self, kind, **fields):
        action = {"id": secrets.token_hex(8), "kind": kind, "index": self.view.index, **fields}
        self.heard.clear()
        self.socket.send(json.dumps(action))
        self.until(lambda: self.heard and self.heard[-1].type in ("ack", "refused"))
        return self.heard[-1]


def standing(view):
    return {name: value for name, value in view.items() if name not in ("events", "messages")}


@pytest.mark.parametrize(
    ("game", "options"), [("ludo", {"preset": "quick", "tokens": 1}), ("octiles", {"runners": 4})]
)
def test_updates_add_up_to_the_table_for_everyone(server, ana, bo, game, options):
    table, rng = ana.make(game, ME, OPEN, options=options), Random(1)
    people = ana, bo, Player(server.url)
    with Page(ana, table) as one, Page(bo, table) as other, Page(people[2], table) as watcher:
        assert other.act("sit", seed="b" * 32).type == "ack"
        pages = one, other, watcher
        for page in pages:
            page.until(lambda page=page: page.view.spectators == 1 and page.view.position)
        while not other.view.outcome:
            mover = pages[other.view.turn]
            if mover.view.index > 40:
                mover.act("resign", seat=mover.view.turn)
            elif mover.view.is_chance:
                mover.act("roll")
            else:
                mover.act("move", move=rng.choice(mover.view.moves).notation)
                assert mover.view.outcome or "seats" not in mover.heard[-2].changes
            for person, page in zip(people, pages, strict=True):
                page.until(lambda page=page, mover=mover: page.view.index == mover.view.index)
                assert standing(page.view.model_dump(mode="json")) == standing(person.get(table))
        assert [event.index for event in watcher.events] == list(range(watcher.view.index))


def test_after_a_gap_a_page_gets_what_it_missed_and_its_retry_is_taken_once(ana, bo, table):
    with Page(ana, table) as page:
        seen = page.view.index
        page.act("move", move="pass", id="sent-twice")
    bo.act(table, "move", move="pass")
    with Page(ana, table, f"?since={seen}") as page:
        assert [event.index for event in page.events] == [seen, seen + 1]
        answer = page.act("move", move="pass", id="sent-twice", index=seen)
        assert (answer.index, answer.repeated, page.view.index) == (seen, True, seen + 2)


def test_those_who_share_a_message_keep_their_own_language_and_chat(server, ana, table):
    one, other = Player(server.url), Player(server.url)
    german = {"Accept-Language": "de"}
    with Page(one, table) as a, Page(other, table) as b, Page(other, table, **german) as c:
        one.say(table, "hello")
        ana.act(table, "move", move="pass")
        for page in (a, b, c):
            page.until(lambda page=page: page.view.turn == 1)
    assert [page.chat[0].mine for page in (a, b, c)] == [True, False, False]
    assert [page.events[-1].sentences for page in (b, c)] == [["Ana passes."], ["Ana passt."]]


def test_an_erased_players_chat_leaves_open_pages_and_a_rematch_opens_their_seat(ana, bo, table):
    bo.say(table, "my address is …")
    with Page(ana, table) as page:
        bo.http.delete("/api/v1/me")
        page.until(lambda: page.view.outcome and page.view.seats[1].name != "Bo")
        assert "address" not in repr(page.chat)
        page.act("rematch")
    assert [seat["open"] for seat in ana.get(page.view.rematch)["seats"]] == [True, False]


def test_a_timed_game_waits_for_a_maker_who_has_gone_and_the_lobby_says_so(ana, bo):
    def is_gone():
        return bo.http.get("/api/v1/lobby").json()[0]["maker_gone"]

    table = ana.make("octiles", ME, OPEN, clock=30, listed=True)
    with Page(ana, table):
        assert not is_gone()
    eventually(is_gone)
    view = bo.sit(table, 1).json()["table"]
    assert view["status"] == "waiting"
    assert {"kind": "start", "seat": None, "seconds": 300} in view["later"]
    with Page(ana, table) as page:
        page.until(lambda: page.view.status == "playing")
        assert page.view.seconds_left == 30


def test_whoever_lost_their_seat_to_the_maker_keeps_the_game(server, ana, bo, table):
    thief = Player(server.url)
    ana.act(table, "link", seat=1, key="k" * 32)
    thief.act(table, "claim", key="k" * 32, name="Thief")
    assert thief.act(table, "resign", seat=1).json()["code"] == "too-soon"
    thief.http.delete("/api/v1/me")
    ana.http.delete("/api/v1/me")
    assert [each["id"] for each in bo.http.get("/api/v1/tables").json()] == [table]
    record = bo.http.get(f"/api/v1/tables/{table}/record").text
    assert '[Handovers "1:given@0 1:back@0"]' in record
    assert bo.get(table)["outcome"]["winners"] == [1]


def test_an_erased_name_does_not_stay_on_a_seat_that_changed_hands(server, ana, bo, table):
    ana.act(table, "link", seat=1, key="k" * 32)
    Player(server.url).act(table, "claim", key="k" * 32)
    assert ana.get(table)["seats"][1]["name"] == "Bo"
    bo.http.delete("/api/v1/me")
    assert ana.get(table)["seats"][1]["name"] == "Yellow"


def test_a_socket_that_never_reads_is_dropped(server, ana, bo, table, monkeypatch):
    monkeypatch.setattr(live, "PING_SECONDS", 0.1)
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    with ana.watch(table, sock=narrow, max_queue=1, close_timeout=0) as socket:
        bo.wait(table, lambda view: view["seats"][0]["connected"])
        for number in range(900):
            socket.send(json.dumps({"id": f"unread-{number}", "kind": "start", "index": 0}))
        bo.wait(table, lambda view: not view["seats"][0]["connected"])


def test_the_client_acts_over_its_socket_while_it_follows(server, bo, monkeypatch):
    with Client(server.url) as client:
        table = client.create("octiles", seats=[ME, OPEN], runners=4)
        bo.sit(table.view.id, 1)
        turns = table.turns()
        next(turns)
        monkeypatch.delattr("httpx.Client.request")
        with pytest.raises(Refusal, match="no runner on C3"):
            table.play("c3/0:C3-D4")
        assert table.play("pass")
        assert (table.view.turn, [event.move for event in table.view.events]) == (1, ["pass"])
        monkeypatch.undo()
        bo.act(table.view.id, "move", move="pass")
        table.act("abandon")
        assert [event.kind for event in table.view.events] == ["move", "offer"]
        turns.close()


def test_the_client_rides_out_an_outage_of_the_database(server, bo, monkeypatch):
    failures = ["write", "room", "room"]

    def failing(name, work):
        def fail_at_first(*arguments):
            if name in failures:
                failures.remove(name)
                raise OperationalError("", None, Exception("the database is restarting"))
            return work(*arguments)

        return fail_at_first

    with Client(server.url) as client:
        table = client.create("octiles", seats=[ME, OPEN], runners=4)
        bo.sit(table.view.id, 1)
        monkeypatch.setattr(server.host, "room", failing("room", server.host.room))
        monkeypatch.setattr(server.host.store, "write", failing("write", server.host.store.write))
        for _ in table.turns():
            assert table.play("pass")
            break
    assert (failures, table.view.turn) == ([], 1)


def test_a_socks_proxy_without_its_library_is_named(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks5://127.0.0.1:1")
    monkeypatch.setitem(sys.modules, "socksio", None)
    with pytest.raises(ServerError, match="SOCKS proxy"):
        Client("http://games.example")
