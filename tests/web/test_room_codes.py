"""Finding a waiting table by the digits that someone reads out."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from homestretch.client import Client
from homestretch.server import room_codes
from homestretch.server.limits import Limits, Rate
from homestretch.table import room_code
from tests.servers import DIRECT, server_in_thread
from tests.web.conftest import ME, OPEN, Player


def code_of(player, table):
    return player.http.post(f"/api/v1/tables/{table}/code").json()["code"]


def find(http, code):
    answer = http.post("/api/v1/room-codes", json={"code": code}).json()
    return answer.get("table") or answer["code"]


def other_than(code):
    return f"{(int(code) + 1) % 10**8:08}"


@pytest.mark.parametrize(
    "typed",
    [
        "04217730",
        " 0421 7730\n",
        "04-21.77,30",
        "\u202a0421\u00a07730\u202c",
        "०४२१ ७७३०",
        "\uff10421\u20137730",
    ],
)
def test_a_code_may_be_typed_in_any_way(typed):
    assert room_code.read(typed) == "04217730"


@pytest.mark.parametrize("typed", ["", "0421773", "042177300", "0421773x", "0421773²", " " * 99])
def test_anything_else_is_no_code(typed):
    assert room_code.read(typed) is None


def test_a_code_works_on_every_server_until_the_game_starts(tmp_path, database):
    with server_in_thread(tmp_path, database=database) as first:
        ana = Player(first.url)
        table = ana.make("octiles", ME, OPEN)
        with ThreadPoolExecutor(4) as pool:
            (code,) = set(pool.map(lambda _: code_of(ana, table), range(4)))
    with server_in_thread(tmp_path, database=database) as second, Client(second.url) as bo:
        assert bo.table(code).room_code() == code
        joined = bo.join(f"{code[:4]} {code[4:]}", name="Bo")
        assert (joined.view.id, joined.view.status, joined.room_code()) == (table, "playing", None)
        assert find(Player(second.url).http, code) == "no-such-code"


def test_two_tables_never_share_a_code_and_a_closed_one_frees_its_own(ana, monkeypatch):
    draws = iter([7, 7, 8, 7])
    monkeypatch.setattr(room_codes.secrets, "randbelow", lambda _: next(draws))
    first, second, third = (ana.make("octiles", ME, OPEN) for _ in range(3))
    assert [code_of(ana, first), code_of(ana, second)] == ["00000007", "00000008"]
    ana.act(first, "abandon")
    assert find(ana.http, "00000007") == "no-such-code"
    assert find(ana.http, code_of(ana, third)) == third


def test_only_wrong_guesses_count_and_past_the_limit_a_right_one_tells_nothing(tmp_path):
    limits = Limits(address_code_guesses=Rate(3, 3_600))
    with server_in_thread(tmp_path, limits=limits) as server:
        ana = Player(server.url)
        code = code_of(ana, table := ana.make("octiles", ME, OPEN))
        for _ in range(5):
            assert (find(ana.http, code), find(ana.http, "123")) == (table, "bad-code")
        # A new cookie buys no more guesses, and nor does sending them together.
        with ThreadPoolExecutor(6) as pool:
            told = pool.map(lambda _: find(Player(server.url).http, other_than(code)), range(6))
        assert sorted(told) == ["no-such-code"] * 3 + ["too-many-guesses"] * 3
        assert find(ana.http, code) == "too-many-guesses"


def test_many_addresses_together_have_a_limit_too(tmp_path):
    limits = Limits(address_code_guesses=Rate(2, 3_600), code_guesses=Rate(3, 3_600))
    with server_in_thread(tmp_path, limits=limits, proxies=["127.0.0.1"]) as server:
        told = []
        for number in (1, 1, 1, 2, 3):
            visitor = {"X-Forwarded-For": f"203.0.113.{number}"}
            with httpx.Client(base_url=server.url, headers=visitor, **DIRECT) as http:
                told.append(find(http, "12345678") == "no-such-code")
        assert told == [True, True, False, True, False]
