"""Codes, devices and signing out, through the API."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from homestretch.client import Client, Refusal
from homestretch.client.messages import COOKIE
from homestretch.server.limits import Limits, Rate
from homestretch.web.app import create_app
from tests.servers import eventually, server_in_thread
from tests.web.conftest import ME, OPEN, Player, hear
from tests.web.test_upkeep import everything

PAGE = {"Accept": "text/html"}


def code_of(player, kind="sign-in-codes"):
    return player.http.post(f"/api/v1/me/{kind}").json()["code"]


def sign_in(player, code, **more):
    return player.http.post("/api/v1/sign-in", json={"code": code, **more})


def another_device(player):
    device = Player(player.url)
    assert sign_in(device, code_of(player)).status_code == 204
    return device


def tables_of(player):
    return {each["id"] for each in player.http.get("/api/v1/tables").json()}


def devices_of(player):
    return player.http.get("/api/v1/me/devices").json()


def sign_out(player, device):
    return player.http.delete(f"/api/v1/me/devices/{devices_of(device)[0]['id']}")


def closes(socket):
    with pytest.raises(ConnectionClosed) as closed:
        hear(socket, lambda news: False)
    return closed.value.rcvd.code


def test_the_client_signs_in_and_keeps_its_token(server):
    with Client(server.url) as phone, Client(server.url) as laptop:
        table, token = phone.create("octiles", seats=[ME, OPEN]), laptop.token
        laptop.sign_in(code := phone.sign_in_code())
        with Client(server.url, token=token) as later:
            assert later.table(table.link).view.seats[0].mine
        with Client(server.url) as third, pytest.raises(Refusal) as reused:
            third.sign_in(code)
        assert reused.value.code == "wrong-code"


def test_a_visitor_who_only_looks_is_not_stored(tmp_path, server, ana):
    before = everything(tmp_path / "homestretch.db")
    for path in ("/", "/profile", "/sign-in", "/api/v1/me/devices", "/api/v1/me/data"):
        assert ana.http.get(path, headers=PAGE).status_code == 200
    assert sign_in(ana, "A" * 10).status_code == 403
    assert everything(tmp_path / "homestretch.db") == before


def test_wrong_and_old_codes_are_refused_and_change_nothing(clock, ana, bo, table):
    own, late, in_time = bo.make("ludo", ME, OPEN), code_of(ana), code_of(ana)
    for code, refusal in (("ABC", "bad-code"), ("é" * 10, "bad-code"), ("A" * 16, "wrong-code")):
        assert sign_in(bo, code).json()["code"] == refusal
    clock.time += 599
    assert sign_in(Player(ana.url), in_time).status_code == 204
    clock.time += 1
    assert sign_in(bo, late).json()["code"] == "wrong-code"
    assert (tables_of(ana), tables_of(bo)) == ({table}, {table, own})


def test_a_recovery_code_forgives_typing_and_works_until_it_is_replaced(server, ana, table):
    code = code_of(ana, "recovery-code")
    for typed in (code, f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"):
        sign_in(device := Player(server.url), typed)
        assert tables_of(device) == {table}
    code_of(ana, "recovery-code")
    assert sign_in(Player(server.url), code).json()["code"] == "wrong-code"


def test_of_those_who_send_one_code_together_only_one_gets_in(tmp_path, database):
    with server_in_thread(tmp_path, database=database) as server, ThreadPoolExecutor(6) as pool:
        code, players = code_of(Player(server.url)), [Player(server.url) for _ in range(6)]
        answers = pool.map(lambda player: sign_in(player, code).status_code, players)
        assert sorted(answers) == [204] + [403] * 5


def test_only_wrong_guesses_are_rationed_whatever_the_cookie(tmp_path):
    with server_in_thread(tmp_path, limits=Limits(address_wrong_codes=Rate(2, 3600))) as server:
        code = code_of(Player(server.url), "recovery-code")
        tried = [code] * 3 + ["A" * 10] * 3 + [code]
        answers = [sign_in(Player(server.url), each).status_code for each in tried]
        assert answers == [204] * 3 + [403, 403, 429, 429]


def test_looking_at_a_code_says_whose_it_is_and_leaves_it_unused(ana, bo, table):
    sent = {"code": code_of(ana)}
    said = bo.http.post("/api/v1/sign-in/check", json=sent).json()
    assert (said["name"], said["already"], said["joining"], said["games"]) == (
        "Ana",
        False,
        "yes",
        1,
    )
    assert [seat["mine"] for seat in bo.get(table)["seats"]] == [False, True]
    assert sign_in(bo, **sent).status_code == 204


def test_another_site_can_neither_make_a_code_nor_sign_a_browser_in(ana, bo):
    foreign = {"Origin": "http://other.test"}
    assert ana.http.post("/api/v1/me/recovery-code", headers=foreign).status_code == 403
    answer = bo.http.post("/api/v1/sign-in", json={"code": code_of(ana)}, headers=foreign)
    assert (answer.status_code, len(devices_of(ana))) == (403, 1)


def test_the_cookie_that_a_browser_had_before_is_not_signed_in(server, ana, bo, table):
    sent, origin = {"code": code_of(ana)}, {"Origin": server.url}
    renewed = bo.http.post("/api/v1/sign-in", json=sent, headers=origin).cookies[COOKIE]
    assert bo.get(table)["code"] == "signed-out"
    with Client(server.url, token=renewed) as browser:
        assert browser.table(table).view.maker


def test_no_secret_is_stored_or_logged(tmp_path, server, ana, bo, caplog):
    caplog.set_level(logging.INFO)
    made = [code_of(ana), code_of(ana), code_of(ana, "recovery-code")]
    sign_in(bo, made[0])
    eventually(lambda: "/api/v1/sign-in" in str([vars(record) for record in caplog.records]))
    files = b"".join(each.read_bytes() for each in tmp_path.glob("homestretch.db*"))
    kept = files.decode("latin-1") + str([vars(record) for record in caplog.records])
    for secret in (*made, *(code.replace("-", "") for code in made), ana.token, bo.token):
        assert secret not in kept


def test_a_signed_out_device_loses_its_sockets_its_codes_and_its_games(server, ana, bo, table):
    laptop = another_device(ana)
    code = code_of(ana)
    sign_out(bo, ana)
    assert [each["this"] for each in devices_of(ana)] == [True, False]
    with ana.watch(table) as watching, laptop.watch(table) as staying:
        hear(watching)
        assert sign_out(laptop, ana).status_code == 204
        assert closes(watching) == 1012
        laptop.act(table, "move", move="pass")
        hear(staying, lambda news: news.turn == 1)
    with ana.watch(table) as again:
        assert hear(again).code == "signed-out"
    for answer in (ana.act(table, "resign", seat=0, index=0), ana.http.delete("/api/v1/me")):
        assert (answer.json()["code"], "Set-Cookie" in answer.headers) == ("signed-out", False)
    assert sign_in(bo, code).json()["code"] == "wrong-code"
    page = ana.http.get("/", headers=PAGE)
    assert (table in page.text, page.cookies[COOKIE] == ana.token) == (False, False)
    with Client(server.url, token=ana.token) as program:
        program.sign_in(code_of(laptop))
        assert program.table(table).view.maker
    assert ana.get(table)["code"] == "signed-out"


@pytest.mark.slow
def test_every_server_knows_a_device_at_once_and_closes_its_sockets(tmp_path, postgres_url):
    with (
        server_in_thread(tmp_path, database=postgres_url) as one,
        server_in_thread(tmp_path, database=postgres_url, seed=2) as other,
    ):
        ana, phone = Player(one.url), Player(other.url)
        table = ana.make("ludo", ME, OPEN)
        assert tables_of(phone) == set()
        sent = {"json": {"code": code_of(ana)}, "headers": phone.headers, "trust_env": False}
        httpx.post(f"{one.url}/api/v1/sign-in", **sent)
        with phone.watch(table) as watching:
            assert hear(watching).maker
            sign_out(ana, phone)
            assert phone.get(table)["code"] == "signed-out"
            assert closes(watching) == 1012


def test_a_device_is_listed_by_its_kind_and_its_last_use(clock, ana, bo):
    bo.http.headers["User-Agent"] = "Mozilla/5.0 (Linux; Android 14; K) Chrome/130.0 Safari/537.36"
    sign_in(bo, code_of(ana))
    clock.time += 3600
    tables_of(bo)
    eventually(lambda: devices_of(ana)[1]["used_at"] == clock.time)
    assert devices_of(ana)[1]["label"] == "Chrome · Android"


def test_passkeys_are_offered_only_where_they_would_work(server):
    async def offered(address):
        async with httpx.AsyncClient(transport=app, base_url=address) as http:
            page, options = await http.get("/sign-in"), await http.post("/passkeys/use/options")
        assert ("Use a passkey" in page.text) == options.is_success
        return options.is_success

    app = httpx.ASGITransport(create_app(server.host))
    good = ("http://localhost:8000", "https://ludo.example")
    bad = ("http://laptop.local", "https://192.168.1.5", "https://some-words.trycloudflare.com")
    with ThreadPoolExecutor(1) as pool:
        assert tuple(a for a in good + bad if pool.submit(asyncio.run, offered(a)).result()) == good


@pytest.mark.parametrize("purpose", ["add", "use"])
def test_a_malformed_passkey_is_refused(ana, purpose):
    parts = ("clientDataJSON", "attestationObject", "authenticatorData", "signature")
    odd = {"id": "AA", "rawId": "AA", "type": "public-key", "response": dict.fromkeys(parts, "AA")}
    for sent in ({}, odd):
        answer = ana.http.post(f"/passkeys/{purpose}", json=sent, headers={"Host": "localhost"})
        assert answer.json()["code"] == "bad-passkey"
