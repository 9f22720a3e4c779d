"""Replays, reviews, hints and uploads over the API."""

from xml.etree import ElementTree

import pytest

import homestretch as hs
from homestretch.client import Client
from homestretch.server.storage import reviews
from tests.servers import eventually, server_in_thread
from tests.web.conftest import ME, OPEN, Player

LUDO = """[Game "ludo"]
[Players "2"]
[Rules "order=seated stacking=blockade"]
[Seat0 "Zoë <b>"]
[Event "Final"]

d6 0-1 d6 {Too eager} 1-7 d2 7-9 d3
"""
OTHER = LUDO.replace("d3", "d4")


def upload(player, text, encoding="utf-8"):
    return player.http.post("/api/v1/records", content=text.encode(encoding))


def ask(player, replay, part="", **query):
    method = "POST" if part == "/review" else "GET"
    return player.http.request(method, f"/api/v1/replays/{replay}{part}", params=query)


def reviewed(player, replay):
    return eventually(lambda: ask(player, replay, "/review").json()["review"], 600)


def hint(player, table):
    return player.http.post(f"/api/v1/tables/{table}/hints", timeout=600)


def test_an_upload_replays_and_comes_back_whole(ana, bo):
    (kept,) = upload(ana, LUDO, "utf-16").json()
    replay = ask(bo, kept["id"]).json()
    assert " ".join(step["move"] for step in replay["steps"]) == "d6 0-1 d6 1-7 d2 7-9 d3"
    assert replay["steps"][1]["sentences"][0] == "Zoë <b> brings a token out."
    assert replay["comments"] == {"3": "Too eager"}
    assert ask(bo, kept["id"], "/record").text == str(hs.Record.parse(LUDO))
    scenes = ask(bo, kept["id"], "/positions", first=6).json()
    assert [scene["number"] for scene in scenes] == [6, 7]
    assert 9 in [token["progress"] for token in scenes[0]["position"]["tokens"]]
    for page in (f"/replays/{kept['id']}", "/records"):
        assert "Zoë &lt;b&gt;" in ana.http.get(page).text


def test_any_position_can_be_drawn_or_played_on_from(ana):
    (kept,) = upload(ana, LUDO).json()
    drawn = ask(ana, kept["id"], "/picture", moves=2).text
    assert ElementTree.fromstring(drawn).tag.endswith("svg")
    assert drawn == hs.Record.parse(LUDO).start.play("d6").play("0-1")._repr_svg_()
    table = ana.make("ludo", ME, ME, record=ask(ana, kept["id"], "/record", moves=3).text)
    assert [move["notation"] for move in ana.get(table)["moves"]] == ["0-1", "1-7"]
    assert ask(ana, kept["id"], "/record", moves=8).json()["reason"] == "This game has 7 moves."


def test_a_file_is_kept_whole_or_not_at_all_and_never_twice(ana):
    refused = upload(ana, LUDO + OTHER.replace("7-9", "7-10")).json()
    assert refused["reason"].lower().startswith("game 2, line 14: move 6, 7-10, is illegal")
    assert ana.http.get("/api/v1/records").json() == []
    assert len(upload(ana, LUDO + OTHER).json()) == 2
    assert upload(ana, LUDO).status_code == 201
    assert len(ana.http.get("/api/v1/records").json()) == 2


def test_two_players_who_upload_one_game_each_have_their_own(ana, bo):
    (hers,), (his,) = upload(ana, LUDO).json(), upload(bo, LUDO).json()
    ana.http.delete(f"/api/v1/records/{hers['id']}")
    assert [each.http.get("/api/v1/records").json() for each in (ana, bo)] == [[], [his]]


def test_only_its_owner_lists_or_deletes_an_upload(ana, bo):
    (kept,) = upload(ana, LUDO).json()
    assert ask(bo, kept["id"]).status_code == 200
    assert bo.http.get("/api/v1/records").json() == []
    assert bo.http.delete(f"/api/v1/records/{kept['id']}").status_code == 404
    assert ana.http.delete(f"/api/v1/records/{kept['id']}").status_code == 204
    assert ask(bo, kept["id"]).status_code == 404


def test_a_running_table_without_hints_can_be_replayed_and_no_more(ana, bo, table, server):
    ana.act(table, "move", move="pass")
    assert [step["move"] for step in ask(bo, table).json()["steps"]] == ["pass"]
    for player in (ana, bo, Player(server.url)):
        answers = [ask(player, table, part) for part in ("/review", "/record", "/picture")]
        answers += [ask(player, table, "/record", moves=0)]
        answers += [ask(player, table, "/record", line=ask(player, table).json()["line"])]
        answers += [player.http.get(f"/api/v1/tables/{table}/record")]
        assert {answer.json()["code"] for answer in answers} == {"under-way"}
    assert hint(bo, table).json()["code"] == "no-hints"
    bo.act(table, "resign", seat=1)
    assert "Secret" in hs.Record.parse(ask(bo, table, "/record").text).tags


@pytest.mark.parametrize(
    ("other", "hints", "allowed"),
    [
        (ME, None, True),
        ({"bot": "easy"}, None, True),
        (OPEN, None, False),
        (OPEN, True, True),
        (ME, False, False),
    ],
)
def test_hints_are_off_by_default_between_devices(ana, other, hints, allowed):
    assert ana.get(ana.make("octiles", ME, other, hints=hints))["hints"] is allowed


def test_hints_end_when_a_seat_moves_to_another_device(ana, bo):
    table = ana.make("octiles", ME, ME)
    ana.act(table, "link", seat=1, key="c" * 32)
    bo.act(table, "claim", key="c" * 32)
    assert ana.get(table)["hints"] is False


def test_a_running_games_record_never_gives_the_secret_away(ana):
    table = ana.make("ludo", ME, ME)
    for text in (
        ask(ana, table, "/record").text,
        ana.http.get(f"/api/v1/tables/{table}/record").text,
    ):
        assert "Commitment" in text
        assert "Secret" not in text


def test_a_reader_keeps_their_line_until_it_is_taken_back(ana):
    table = ana.make("octiles", ME, ME)
    first, second = (move["notation"] for move in ana.get(table)["moves"][:2])
    ana.act(table, "move", move=first)
    line = ask(ana, table).json()["line"]
    ana.act(table, "move", move="pass")
    assert len(ask(ana, table, "/positions", line=line).json()) == 2
    ana.act(table, "undo")
    ana.act(table, "undo")
    ana.act(table, "move", move=second)
    assert ask(ana, table, "/positions", line=line).json()["code"] == "stale"


@pytest.mark.slow
@pytest.mark.everyday
def test_a_hint_is_for_the_mover_and_everyone_is_told_once(ana, bo, server):
    table = ana.make("ludo", {"name": "Ana"}, OPEN, hints=True, record=LUDO.partition("{")[0])
    bo.sit(table, 1)
    assert hint(bo, table).json()["code"] == "not-your-turn"
    assert "Hints" not in ask(ana, table, "/record").text
    assert {each["notation"] for each in hint(ana, table).json()} == {"0-1", "1-7"}
    with Client(server.url, token=ana.token) as client:
        best, other = client.table(table).hints()
    assert 1 > best.chance > other.chance > 0
    told = [event["sentences"] for event in bo.get(table)["events"]]
    assert told.count(["Ana takes a hint."]) == 1
    assert hs.Record.parse(ask(bo, table, "/record").text).tags["Hints"] == "0"


@pytest.mark.slow
@pytest.mark.everyday
def test_a_review_is_kept_across_a_restart_and_told_in_the_readers_language(tmp_path):
    with server_in_thread(tmp_path) as server:
        ana = Player(server.url)
        (kept,) = upload(ana, LUDO).json()
        review = reviewed(ana, kept["id"])
    choice = review["verdicts"][3]["choice"]
    assert (review["turning_points"], choice["best"]["notation"]) == ([4], "0-1")
    assert "The better move brings a token out." in choice["reasons"]
    with server_in_thread(tmp_path) as server:
        bo = Player(server.url)
        assert ask(bo, kept["id"], "/review").json()["review"] == review
        bo.http.headers["Accept-Language"] = "de"
        assert reviewed(bo, kept["id"])["verdicts"][3]["choice"]["reasons"] != choice["reasons"]


def test_one_process_works_on_a_review_until_it_falls_silent(store):
    assert reviews.claim(store, "key", 100, 20)
    reviews.note(store, "key", 110, 0.5)
    assert not reviews.claim(store, "key", 125, 20)
    assert reviews.find(store, "key") == (0.5, None)
    assert reviews.claim(store, "key", 131, 20)
    reviews.note(store, "key", 132, 1, [])
    reviews.give_up(store, "key")
    assert not reviews.claim(store, "key", 999, 20)
    assert reviews.find(store, "key") == (1, [])
