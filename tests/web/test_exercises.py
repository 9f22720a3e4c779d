"""A review's mistakes over the API: whose they are, trying them again, and the profile."""

import pytest

import homestretch as hs
from homestretch.ludo.positions import ludo
from homestretch.server.storage import reviews
from homestretch.table.tokens import hashed
from tests.servers import server_in_thread
from tests.web.conftest import ME, OPEN, Player
from tests.web.test_signing_in import code_of, sign_in
from tests.web.test_study import LUDO, ask, hint, reviewed, upload
from tests.web.test_upkeep import everything

pytestmark = pytest.mark.slow

_TO_CAPTURE = ludo([11, 30], [41], tokens=2).play("d4").text()
RUNAWAY = f'[Format "2"][Game "ludo"][Position "{_TO_CAPTURE}"]'
"""Any engine plays 11-15 here, which captures a token that is most of the way round."""


def lost_by(ana, bo):
    """A finished game in which her move 1 is an error."""
    table = ana.make("ludo", ME, OPEN, hints=True, record=RUNAWAY)
    bo.sit(table, 1)
    ana.act(table, "move", move="30-34").raise_for_status()
    ana.act(table, "resign", seat=0)
    assert reviewed(bo, table)["turning_points"] == [1]
    return table


def tried(player, table, solved):
    sent = {"number": 1, "solved": solved}
    return player.http.post(f"/api/v1/replays/{table}/exercise", json=sent)


def dealt(player, table):
    return f"/replays/{table}#1-exercise" in player.http.get("/profile").text


def test_a_mistake_is_dealt_to_its_maker_alone_until_it_is_solved(ana, bo):
    table = lost_by(ana, bo)
    mistake = ask(bo, table, "/mistake", number=1).json()
    assert {m["notation"]: m["merit"] for m in mistake["moves"]} == {
        "11-15": "best",
        "30-34": "played",
    }
    assert [mistake[line][0]["move"] for line in ("played", "best")] == ["30-34", "11-15"]
    for number in (-1, 0, 9):
        assert ask(bo, table, "/mistake", number=number).json()["code"] == "no-such-mistake"
    assert (dealt(ana, table), dealt(bo, table)) == (True, False)
    assert tried(bo, table, True).status_code == 403
    assert tried(ana, table, False).json() == {"table": table, "number": 1, "left": 1}
    assert [tried(ana, table, True).json() for _ in range(2)] == [None, None]
    reviewed(ana, table)
    assert not dealt(ana, table)


def test_exercises_are_joined_downloaded_and_erased(tmp_path, database):
    with server_in_thread(tmp_path, database=database) as server:
        join_download_and_erase(database, *(Player(server.url) for _ in range(3)))


def join_download_and_erase(database, guest, ana, bo):
    table = lost_by(guest, bo)
    sign_in(guest, code_of(ana)).raise_for_status()
    assert dealt(ana, table)
    assert tried(ana, table, False).json()["left"] == 1
    (row,) = ana.http.get("/api/v1/me/data").json()["reviewed_games"]
    assert (row["table_id"], list(row["exercises"])) == (table, ["1"])
    ana.http.delete("/api/v1/me").raise_for_status()
    reviewed(bo, table)
    assert everything(database)["reviewed_games"] == []
    assert hashed(ana.token) not in repr(everything(database))


def test_the_top_hint_is_noted_in_the_record_even_after_an_undo(ana):
    table = ana.make("octiles", ME, ME)
    best, other, _ = (each["notation"] for each in hint(ana, table).json())
    ana.act(table, "move", move=other)
    assert "TopHints" not in ask(ana, table, "/record").text
    ana.act(table, "undo")
    ana.act(table, "move", move=best)
    ana.act(table, "move", move=ana.get(table)["moves"][0]["notation"])
    for query in ({}, {"moves": 1}):
        assert hs.Record.parse(ask(ana, table, "/record", **query).text).tags["TopHints"] == "1"
    first = reviewed(ana, table)["verdicts"][0]
    assert (first["by"], first["choice"]["grade"]) == ("hint", "best")


def test_the_first_releases_review_gains_its_lines_and_keeps_its_figures(server, ana):
    (kept,) = upload(ana, LUDO).json()
    replay = ask(ana, kept["id"]).json()
    old = [
        {"seat": step["seat"], "wins": [0.5, 0.5], "luck": None, "choice": None}
        for step in replay["steps"]
    ]
    old[3]["choice"] = {
        "place": 1,
        "chance": 0.25,
        "best": "0-1",
        "best_chance": 0.75,
        "reasons": [],
    }
    store, key = server.host.store, f"1-{replay['line']}"
    reviews.claim(store, key, 0, 0)
    reviews.note(store, key, 0, 1, old)
    review = reviewed(ana, kept["id"])
    choice = review["verdicts"][3]["choice"]
    assert (choice["chance"], choice["best_chance"], choice["best_line"][0]) == (0.25, 0.75, "0-1")
    assert {tuple(each["wins"]) for each in review["verdicts"]} == {(0.5, 0.5)}
    assert review["accounts"][0]["skill"] is None
