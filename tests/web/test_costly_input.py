"""Input that is large or odd is refused before it costs much, and never with a 500."""

import gc
import json
import sqlite3
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http import cookies

import pytest

import homestretch as hs
from homestretch.server.limits import Limits, Rate
from tests.servers import eventually, server_in_thread
from tests.web.conftest import ME, Player

LUDO = '[Game "ludo"]\n[Players "2"]\n[Rules "order=seated"]\n'


def upload(player, text):
    return player.http.post("/api/v1/records", content=text.encode(), timeout=60)


def go_on_from(player, text):
    plan = {"game": "ludo", "seats": [ME, ME], "record": text}
    return player.http.post("/api/v1/tables", json=plan, timeout=60)


def games(first, count):
    return "".join(f'[Game "ludo"][N "{n}"]\nd1\n\n' for n in range(first, first + count))


def refusal(response):
    return response.status_code, response.json()["code"]


def test_a_file_of_too_many_games_is_refused_before_any_is_played_through(ana):
    illegal = '[Game "ludo"]\n0-1\n\n'
    assert refusal(upload(ana, illegal + games(0, 499))) == (422, "bad-record")
    assert refusal(upload(ana, illegal + games(0, 10_000))) == (429, "too-many-records")
    assert len(upload(ana, games(0, 500)).json()) == 500
    assert upload(ana, games(7, 1)).status_code == 201
    assert refusal(upload(ana, games(500, 1))) == (429, "too-many-records")


def test_files_that_are_sent_together_are_counted_together(tmp_path, database):
    with server_in_thread(tmp_path, database=database) as server, ThreadPoolExecutor(8) as pool:
        ana = Player(server.url)
        upload(ana, games(0, 498))
        answers = pool.map(lambda n: upload(ana, games(n, 1)).status_code, range(500, 516))
        assert sorted(answers) == [201] * 2 + [429] * 14
        assert len(ana.http.get("/api/v1/records").json()) == 500


def test_an_address_uploads_only_so_many_bytes_under_any_number_of_cookies(tmp_path):
    limits = Limits(address_upload_bytes=Rate(100_000, 1e9))
    with server_in_thread(tmp_path, limits=limits) as server:
        # What counts is the 60 kB that each takes once it is stored.
        text = LUDO + "{" + "\x01" * 10_000 + "}"
        assert [upload(Player(server.url), text).status_code for _ in range(2)] == [201, 201]
        assert refusal(upload(Player(server.url), LUDO)) == (429, "too-many-uploads")


def test_replays_that_are_mostly_text_take_bounded_memory(tmp_path):
    with server_in_thread(tmp_path, limits=Limits(address_upload_bytes=Rate(1e9, 1))) as server:
        ana = Player(server.url)
        # One wide character makes Python keep the whole value at four bytes a character.
        texts = (f'{LUDO}[Note "🎲{n}{"x" * 520_000}"]' for n in range(24))
        kept = [upload(ana, text).json()[0]["id"] for text in texts]
        tracemalloc.start()
        try:
            assert all(ana.http.get(f"/replays/{each}").is_success for each in kept)
            gc.collect()
            assert tracemalloc.get_traced_memory()[0] < 40_000_000
        finally:
            tracemalloc.stop()


def test_an_upload_is_kept_only_if_its_export_can_be_uploaded_again(ana):
    def commented(count):
        return LUDO + "{" + "\x01" * count + "}"

    assert refusal(upload(ana, commented(340_000))) == (422, "too-long")
    (kept,) = upload(ana, commented(80_000)).json()
    exported = ana.http.get(f"/api/v1/replays/{kept['id']}/record").text
    assert upload(ana, exported).json()[0]["id"] == kept["id"]


def test_an_upload_that_the_first_release_stored_too_long_to_read_opens(ana, tmp_path):
    (kept,) = upload(ana, LUDO).json()
    with closing(sqlite3.connect(tmp_path / "homestretch.db")) as db, db:
        db.execute("UPDATE uploads SET text = ?", (LUDO + "{" + "\\u0001" * 340_000 + "}",))
    assert ana.http.get(f"/api/v1/replays/{kept['id']}").json()["comments"]["0"] == "\1" * 340_000


def test_a_game_is_read_no_further_than_the_turn_limit(ana):
    at_the_limit = LUDO + "d1 " * 10_000
    assert upload(ana, at_the_limit).status_code == 201
    assert go_on_from(ana, LUDO + "d1 " * 9_999).status_code == 201
    past = at_the_limit + "\n" + "d1 " * 2_000
    for text in (at_the_limit, past, past + "nonsense"):
        refused = go_on_from(ana, text).json()
        assert refused["reason"] == "That record's game has been played to its end."
    for text in (past + "nonsense", past + "\n\n" + LUDO):
        assert (
            upload(ana, text).json()["reason"] == "The game on line 5 goes on past the turn limit."
        )
    assert len(hs.Record.parse(past).moves) == 12_000


def test_a_new_table_has_room_for_a_record_but_not_for_countless_values(ana):
    assert go_on_from(ana, LUDO + "{" + '"\\ ' * 80_000 + "}").status_code == 201
    for plan in ({"seats": [{}] * 100_000}, {"options": {f"k{n}": "" for n in range(30_000)}}):
        answer = ana.http.post("/api/v1/tables", json={"game": "ludo", **plan})
        assert refusal(answer) == (413, "too-large")


@pytest.mark.parametrize("number", ["9" * 5_000, "0", "99", "-1", "²"], ids=lambda text: text[:5])
@pytest.mark.parametrize("kind", ["svg", "json"])
def test_a_lesson_that_does_not_exist_is_not_found(ana, number, kind):
    assert ana.http.get(f"/learn/ludo/{number}.{kind}").status_code == 404


def test_any_hosts_name_fits_a_qr_code_and_a_longer_one_is_refused(ana, table):
    def qr(host):
        fragment = {"fragment": "k" * 140}
        return ana.http.post(f"/tables/{table}/qr", json=fragment, headers={"Host": host})

    assert qr("a" * 253 + ":65535").headers["Content-Type"] == "image/svg+xml"
    assert refusal(qr("a" * 5_000)) == (400, "bad-request")


def test_a_long_address_is_refused_before_it_is_taken_apart(ana, table):
    query = "?since=0" + "&a=1" * 3_000
    assert refusal(ana.http.get(f"/api/v1/tables/{table}{query}")) == (414, "too-large")


def test_a_cookie_of_backslashes_is_never_unquoted_and_ours_beside_it_holds(
    ana, table, monkeypatch
):
    """Before Python 3.11.10, 50 kB of them held up the whole server for seconds."""
    seen, unquote = [], cookies._unquote
    monkeypatch.setattr(cookies, "_unquote", lambda text: seen.append(text) or unquote(text))
    header = {"Cookie": 'other="' + "\\" * 5_000 + '"; ' + ana.headers["Cookie"]}
    assert ana.http.get(f"/api/v1/tables/{table}", headers=header).json()["maker"]
    assert ana.token in seen
    assert "\\" not in "".join(seen)


@pytest.mark.parametrize("moves", [["\ud800"], ["x" * 15_000], ["pass"] * 2_000, [1], [""]])
def test_a_puzzle_refuses_what_are_no_moves(ana, moves):
    puzzle = ana.http.get("/puzzles/octiles/today").headers["Location"]
    body = {
        "content": json.dumps({"moves": moves}),
        "headers": {"Content-Type": "application/json"},
    }
    answer = ana.http.post(puzzle, **body)
    assert (answer.status_code, len(answer.text) < 500) == (422, True)


def test_a_game_with_no_moves_has_an_empty_review(ana):
    (kept,) = upload(ana, LUDO).json()
    path = f"/api/v1/replays/{kept['id']}/review"
    assert eventually(lambda: ana.http.post(path).json()["review"])["verdicts"] == []
