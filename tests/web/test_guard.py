import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from homestretch.core.engine import Chances, MoveValue
from homestretch.server.limits import Limits, Rate
from tests.servers import DIRECT, server_in_thread
from tests.web.conftest import ME, OPEN, Player, hear


@pytest.mark.parametrize("cookie", ["", "homestretch_player=", "homestretch_player=short"])
def test_a_newcomer_gets_a_cookie_that_scripts_and_other_sites_cannot_use(server, cookie):
    answers = [httpx.get(server.url, headers={"Cookie": cookie}, **DIRECT) for _ in range(2)]
    first, second = (answer.headers["Set-Cookie"] for answer in answers)
    assert first.endswith("HttpOnly; SameSite=Lax")
    assert first != second


def test_pages_allow_nothing_from_elsewhere_and_nothing_inline(ana):
    policy = ana.http.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self'")
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://other.test"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_a_request_from_another_origin_is_refused(ana, table, headers):
    for path in ("/api/v1/tables", f"/api/v1/tables/{table}/actions", f"/tables/{table}/qr"):
        answer = ana.http.post(path, data={"game": "ludo"}, headers=headers)
        assert (answer.status_code, "Set-Cookie" in answer.headers) == (403, False)


def test_a_socket_from_another_origin_is_refused(server, ana, table):
    with pytest.raises(InvalidStatus, match="403"):
        ana.watch(table, origin="http://other.test")
    with ana.watch(table, origin=server.url) as ours:
        assert hear(ours).id == table


MALFORMED = [
    "",
    "{",
    "[]",
    "[" * 5000,
    '{"id": "12345678", "kind": "cheat"}',
    '{"id": "12345678", "kind": "move", "index": "soon"}',
    '{"id": "12345678", "kind": "move", "extra": 1}',
    '{"id": "12345678", "kind": "move", "index": 3, "move": "\\ud800"}',
    '{"id": "12345678", "kind": "resign", "seat": 1e999}',
    '{"id": "12345678", "kind": "move", "index": 3}',
    '{"id": "12345678", "kind": "claim", "key": "\\ud800"}',
    "x" * 20_000,
]


def test_a_malformed_message_gets_a_reason_and_the_table_goes_on(ana, table):
    json = {"Content-Type": "application/json"}
    with ana.watch(table) as watching:
        for text in MALFORMED:
            answer = ana.http.post(f"/api/v1/tables/{table}/actions", content=text, headers=json)
            assert answer.status_code in (400, 413, 422), text[:80]
            assert answer.json()["reason"]
            watching.send(text)
            assert hear(watching, lambda news: news.type == "refused").reason
        watching.send(b"\xff\xfe")
        assert hear(watching, lambda news: news.type == "refused").code == "malformed"
    assert ana.act(table, "move", move="pass").status_code == 200


def test_what_is_too_long_is_refused_with_its_limit(ana, table):
    assert ana.say(table, "x" * 301).json()["reason"] == "That can have at most 300 characters."
    upload = ana.http.post("/api/v1/tables", json={"game": "ludo", "record": "x" * 600_000})
    assert (upload.status_code, upload.json()["code"]) == (413, "too-large")


def test_a_missing_table_or_page_says_so(ana):
    assert ana.get("nothing")["code"] == "no-such-table"
    for path in ("/tables/nothing", "/new/chess", "/nowhere"):
        answer = ana.http.get(path)
        assert (answer.status_code, "Check the link" in answer.text) == (404, True)
    with ana.watch("nothing") as watching:
        assert hear(watching).code == "no-such-table"


def statuses(count, request):
    return [request().status_code for _ in range(count)]


def test_one_client_past_a_limit_is_refused_and_others_are_not(tmp_path):
    limits = Limits(
        player_actions=Rate(30, 3600),
        player_messages=Rate(2, 3600),
        player_tables=2,
        player_connections=1,
        address_tables=Rate(3, 3600),
    )
    with server_in_thread(tmp_path, limits=limits) as server:
        ana, bo = Player(server.url), Player(server.url)
        table = ana.make("ludo", ME, OPEN)
        assert statuses(3, lambda: ana.say(table, "hi")) == [204, 204, 429]
        new = {"url": "/api/v1/tables", "json": {"game": "ludo"}}
        assert statuses(2, lambda: ana.http.post(**new)) == [201, 429]
        assert statuses(2, lambda: bo.http.post(**new)) == [201, 429]
        with ana.watch(table) as first:
            hear(first)
            with ana.watch(table) as second:
                assert hear(second).code == "too-many-connections"
        assert statuses(30, lambda: ana.http.get("/api/v1/tables"))[-1] == 429
        assert bo.sit(table, 1).status_code == 200


def test_tables_asked_for_together_are_counted_one_by_one(tmp_path, database):
    with server_in_thread(tmp_path, database=database, limits=Limits(player_tables=5)) as server:
        ana, plan = Player(server.url), {"game": "ludo", "seats": [ME, OPEN]}
        with ThreadPoolExecutor(20) as pool:
            made = pool.map(lambda _: ana.http.post("/api/v1/tables", json=plan), range(20))
        assert sorted(each.status_code for each in made) == [201] * 5 + [429] * 15


def test_hints_asked_for_together_are_paid_for_one_by_one(tmp_path, monkeypatch):
    async def think(game, function, state):
        await asyncio.sleep(0.01)
        return [MoveValue(state.legal_moves()[0], 0.5, Chances((0.5, 0.5)))], 1.0

    with server_in_thread(tmp_path, limits=Limits(address_bot_seconds=Rate(4, 10**9))) as server:
        monkeypatch.setattr(server.host.bots, "think", think)
        ana = Player(server.url)
        path = f"/api/v1/tables/{ana.make('octiles', ME, ME)}/hints"
        with ThreadPoolExecutor(20) as pool:
            answers = pool.map(lambda _: ana.http.post(path), range(20))
        assert sorted(each.status_code for each in answers) == [200] * 4 + [429] * 16


def test_a_log_cannot_be_made_to_grow_for_ever(tmp_path):
    with server_in_thread(tmp_path, limits=Limits(table_actions=4)) as server:
        ana = Player(server.url)
        table = ana.make("octiles", ME, ME)
        assert statuses(3, lambda: ana.act(table, "link", seat=0, key="k" * 32)) == [200, 200, 429]
        assert ana.act(table, "move", move="pass").status_code == 200


@pytest.mark.slow
def test_a_client_that_has_used_up_the_bots_time_gets_no_more_tables_of_them(tmp_path):
    with server_in_thread(tmp_path, limits=Limits(address_bot_seconds=Rate(1, 3600))) as server:
        ana = Player(server.url)
        table = ana.make("octiles", *[{"bot": "medium"}] * 2, options={"runners": 2})
        ana.wait(table, lambda view: view["outcome"])
        plan = {"game": "octiles", "seats": [ME, {"bot": "expert"}]}
        assert ana.http.post("/api/v1/tables", json=plan).json()["code"] == "too-much-bot-time"


@pytest.mark.slow
def test_a_client_that_never_reads_delays_nobody(server, ana, bo, table):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    options = {"sock": narrow, "max_queue": 1, "compression": None, "close_timeout": 0}
    with ana.watch(table, **options) as stalled, bo.watch(table) as reading:
        # Each refusal carries the whole table, so these fill every buffer on the way.
        for _ in range(800):
            stalled.send('{"id": "12345678", "kind": "roll", "index": 0}')
        ana.act(table, "move", move="pass")
        assert hear(reading, lambda news: news.my_turn).turn == 1


def test_the_invitation_offers_no_link_that_cannot_work(ana, table):
    assert 'data-link=""' in ana.http.get(f"/tables/{table}").text
    assert ana.http.post(f"/tables/{table}/qr", json={}).status_code == 404
    by_name = ana.http.get(f"/tables/{table}", headers={"Host": "laptop.test:81"})
    assert f'data-link="http://laptop.test:81/tables/{table}"' in by_name.text
