"""The analysis board's requests: trees, positions, the engine, its allowance and fair play."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection
from statistics import fmean

import pytest

import homestretch as hs
from homestretch.analysis.outlook import outlook
from homestretch.core.errors import Untimely
from homestretch.ludo.positions import ludo
from homestretch.server.limits import Limits, Rate
from homestretch.server.study import analysis
from homestretch.server.study.stopping import unless_stopped
from homestretch.table import fair_play
from tests.servers import eventually, server_in_thread
from tests.web.conftest import ME, OPEN, Player
from tests.web.test_study import LUDO, upload

MIDGAME = "ludo_red.0.11.17.30_yellow.0.0.7.45_turn.red"
UNDER_WAY = f'[Game "ludo"]\n[Position "{MIDGAME}"]\n'


def tree(player, text="", **query):
    return player.http.post("/analysis/tree", params=query, content=text.encode())


def scenes(player, position, *moves, colours=()):
    sent = {"position": position, "moves": moves, "colours": colours}
    return player.http.post("/analysis/scenes", json=sent)


def think(player, position, depth=0):
    sent = {"position": position, "depth": depth}
    return player.http.post("/analysis/outlook", json=sent, timeout=600)


def test_a_record_opens_as_a_tree_in_which_lines_that_begin_alike_are_joined(ana):
    moves = "{Why} d6 0-1 d6 1-7?! {Eager} ({Calm} 0-1! d2) (1-7 d4) d2"
    opened = tree(ana, LUDO.partition("d6")[0] + moves).json()
    root, *nodes = opened["nodes"]
    assert root["comment"] == "Why"
    assert [(n["parent"], n["move"] + n["mark"], n["comment"]) for n in nodes[3:]] == [
        (3, "1-7?!", "Eager"),
        (4, "d2", ""),
        (3, "0-1!", "Calm"),
        (6, "d2", ""),
        (4, "d4", ""),
    ]
    for node in nodes:
        before = hs.position(opened["nodes"][node["parent"]]["position"])
        assert before.play(node["move"]).text() == node["position"]
    assert opened["seats"][0]["name"] == "Zoë <b>"
    assert hs.Record.parse(opened["head"] + "d1").start == hs.position(root["position"])


def test_a_new_game_a_position_and_a_replay_open_and_make_no_table(ana, bo):
    new = tree(ana, game="ludo", players=3, preset="quick", fbclid="x").json()
    start = hs.new("ludo", players=3, preset="quick", order="seated")
    assert hs.position(new["nodes"][0]["position"]) == start
    assert tree(ana, game="octiles").json()["game"] == "octiles"
    with_moves = tree(ana, position=MIDGAME, moves="d1 11-12").json()["nodes"]
    assert with_moves[2]["position"] == hs.position(MIDGAME).play("d1").play("11-12").text()
    (kept,) = upload(ana, LUDO).json()
    assert tree(bo, replay=kept["id"]).json()["record"] == str(hs.Record.parse(LUDO))
    assert ana.http.get("/api/v1/tables").json() == []


def test_a_finished_games_result_does_not_bind_other_moves(ana, table):
    ana.act(table, "resign", seat=0)
    head = tree(ana, replay=table).json()["head"]
    assert hs.Record.parse(f"{head}\npass").outcome is None
    assert "Secret" not in head


def test_scenes_tell_each_move_in_the_players_colours_to_the_end(ana):
    near_home = "ludo_red.55_yellow.3_turn.red"
    rolled, won = scenes(ana, near_home, "d2", "55-57", colours=("blue", "red")).json()
    assert rolled["event"]["sentences"] == ["Blue rolls a 2."]
    assert ([move["notation"] for move in rolled["moves"]], rolled["rolls"]) == (["55-57"], [])
    assert (won["winners"], won["moves"], won["rolls"]) == ([0], [], [])
    assert think(ana, won["position"]).json()["code"] == "game-over"
    assert len(scenes(ana, near_home).json()[0]["rolls"]) == 6


def test_bad_input_is_refused_with_its_cause(ana):
    refusals = {
        "chess": tree(ana, game="chess"),
        "players": tree(ana, game="ludo", players=9),
        "begins with its game": tree(ana, position="x"),
        "11-13": tree(ana, position=MIDGAME, moves="d1 11-13"),
        "several games": tree(ana, f"{LUDO}\n{LUDO}"),
        "no such table": tree(ana, replay="nowhere"),
        "roll": scenes(ana, MIDGAME, "11-12"),
        "colours": scenes(ana, MIDGAME, colours=("pink", "red")),
        "moves": scenes(ana, MIDGAME, *["d1"] * 21),
        "depth": think(ana, MIDGAME, 4),
        "comment": tree(ana, position=MIDGAME, moves="{"),
        "preset": tree(ana, game="ludo", preset="1"),
        "position": ana.http.post(
            "/analysis/outlook",
            content=r'{"position": "\ud800", "depth": 0}',
            headers={"Content-Type": "application/json"},
        ),
        "bytes": tree(ana, LUDO + " " * 600_000),
    }
    for cause, answer in refusals.items():
        assert answer.is_client_error, cause
        assert cause in answer.json()["reason"].lower()


@pytest.mark.slow
def test_each_roll_comes_with_its_best_move_and_each_token_with_its_risk():
    state = ludo([27], [4], tokens=2)
    found = outlook(state, 0)
    assert [line["steps"][0]["move"] for line in found["lines"]] == [f"d{n}" for n in range(1, 7)]
    assert found["lines"][2]["move"]["detail"]["captures"]
    assert found["chances"][0] == pytest.approx(fmean(line["chance"] for line in found["lines"]))
    assert [(each["seat"], each["progress"]) for each in found["risks"]] == [(1, 4)]
    assert outlook(ludo(), 0)["lines"][0]["move"] is None


@pytest.mark.slow
def test_once_someone_has_won_the_chances_are_for_the_next_place():
    state = replace(ludo([57], [55], [2], tokens=1), turn=1)
    found = outlook(state, 0)
    assert found["place"] == 2
    assert found["chances"][1] > found["chances"][2] > found["chances"][0] == 0


@pytest.mark.slow
def test_each_depth_on_offer_looks_further_and_the_last_as_far_as_the_engine_can():
    state = hs.position(MIDGAME)
    found = [outlook(state, depth) for depth in range(outlook(state, 0)["depths"])]
    assert len({each["chances"][0] for each in found}) == len(found) > 1
    utmost = max(each.chances[0] for each in hs.analyse(state, work=10**9))
    assert max(line["chance"] for line in found[-1]["lines"]) == utmost
    assert outlook(state, len(found)) == found[-1]


def is_refused(state, player, table):
    try:
        fair_play.check(state, player, [table])
    except Untimely:
        return True
    return False


def test_players_are_kept_from_positions_near_theirs_and_others_only_from_the_same(server, ana):
    made = ana.make("ludo", ME, ME, record=UNDER_WAY, hints=False)
    (table,) = (each for each in server.host.tables_in_memory() if each.id == made)
    now, player = table.state, table.owners[0]
    asked = {
        now: (True, True),
        now.play("d6"): (True, True),
        hs.position(MIDGAME.replace("turn.red", "turn.yellow_stars.none")): (True, True),
        now.play("d1").play("11-12").play("d1").play("7-8"): (True, False),
        hs.position("ludo_red.0.12.18.31_yellow.0.0.7.45"): (False, False),
        hs.new("octiles", seed=1): (False, False),
    }
    for state, expected in asked.items():
        assert (is_refused(state, player, table), is_refused(state, "x", table)) == expected


def test_a_game_that_has_only_begun_bars_no_other_opening(server, ana):
    ana.make("ludo", ME, ME, hints=False)
    ana.make("octiles", ME, ME, hints=False)
    by_game = {each.game.name: each for each in server.host.tables_in_memory()}
    player = by_game["ludo"].owners[0]
    assert not is_refused(by_game["ludo"].state, player, by_game["ludo"])
    assert not is_refused(hs.new("octiles", seed=1, runners=4), player, by_game["octiles"])
    assert is_refused(by_game["octiles"].state, "x", by_game["octiles"])


@pytest.mark.slow
def test_a_running_game_without_hints_gets_no_help_even_after_a_restart(tmp_path):
    with server_in_thread(tmp_path) as server:
        ana, bo, stranger = (Player(server.url) for _ in range(3))
        bo.sit(table := ana.make("ludo", ME, OPEN, record=UNDER_WAY), 1)
        assert tree(ana, replay=table).json()["code"] == "under-way"
        for asker in (ana, bo, stranger):
            assert think(asker, MIDGAME).json()["code"] == "under-way"
    with server_in_thread(tmp_path, seed=2) as server:
        ana.http.base_url = server.url
        assert think(ana, MIDGAME).json()["code"] == "under-way"
        ana.act(table, "resign", seat=0)
        ana.make("ludo", ME, ME, record=UNDER_WAY, hints=True)
        assert len(think(ana, MIDGAME).json()["lines"]) == 6


def test_a_game_without_hints_is_not_played_on_or_reviewed_beside_itself(ana, bo):
    def play_on(player, record, *seats, **more):
        plan = {"game": "ludo", "record": record, "seats": seats, **more}
        return player.http.post("/api/v1/tables", json=plan).json().get("code")

    def review(player, record):
        (kept,) = upload(player, record).json()
        return player.http.post(f"/api/v1/replays/{kept['id']}/review").json().get("code")

    table = ana.make("ludo", ME, ME, record=UNDER_WAY, hints=False)
    assert play_on(ana, UNDER_WAY, ME, ME) == "under-way"
    assert play_on(ana, f"{UNDER_WAY} d1 11-12", {"bot": "easy"}, ME, hints=False) == "under-way"
    assert review(ana, f"{UNDER_WAY} d1 11-12 d1 7-8 d2 17-19") == "under-way"
    assert play_on(bo, f"{UNDER_WAY} d1 11-12", ME, ME) is None
    assert play_on(bo, LUDO, ME, ME) is None
    again = ana.make("ludo", ME, ME, record=UNDER_WAY, hints=False)
    for each in (table, again):
        ana.act(each, "resign", seat=0)
    assert play_on(ana, UNDER_WAY, ME, ME) is None


def test_only_a_players_own_game_bars_a_review_and_only_at_its_very_pieces(server, ana):
    ana.make("ludo", ME, ME, record=UNDER_WAY, hints=False)
    (table,) = server.host.tables_in_memory()
    fair_play.check_game([table.state], "a stranger", [table])
    fair_play.check_game([table.state.play("d1").play("11-12")], table.maker, [table])


class Endless:
    """Takes the engine's place in a worker, and at any depth but the first never ends by itself."""

    def __init__(self, begun):
        self.begun = begun

    def __call__(self, state, depth, flag):
        def search():
            while depth:
                self.begun.touch()
                time.sleep(0.02)
            return {"worker": os.getpid()}

        return unless_stopped(flag, search), 0.0


@pytest.mark.slow
def test_a_search_ends_when_its_page_gives_up_and_its_worker_goes_on(ana, tmp_path, monkeypatch):
    monkeypatch.setattr(analysis, "_timed", Endless(begun := tmp_path / "begun"))
    worker = think(ana, MIDGAME).json()["worker"]
    with closing(HTTPConnection(ana.http.base_url.netloc.decode())) as page:
        sent = json.dumps({"position": MIDGAME, "depth": 1})
        page.request("POST", "/analysis/outlook", sent, {"Content-Type": "application/json"})
        eventually(begun.exists)
    assert think(ana, MIDGAME).json() == {"worker": worker}


class HeldUp:
    """Takes the engine's place in a worker, and thinks for as long as a file is there."""

    def __init__(self, gate):
        self.gate = gate

    def __call__(self, state, depth, flag):
        self.gate.with_suffix(".reached").touch()
        while self.gate.exists():
            time.sleep(0.02)
        return {}, 40.0


@pytest.mark.slow
def test_analysis_keeps_to_its_allowances_and_holds_up_no_game(tmp_path, monkeypatch):
    (gate := tmp_path / "gate").touch()
    monkeypatch.setattr(analysis, "_timed", HeldUp(gate))
    limits = Limits(
        player_analysis_seconds=Rate(30, 10**6),
        address_analysis_seconds=Rate(70, 10**6),
        address_bot_seconds=Rate(70, 10**6),
    )
    with server_in_thread(tmp_path, limits=limits) as server, ThreadPoolExecutor(3) as threads:
        ana, bo, cy = (Player(server.url) for _ in range(3))
        try:
            asked = [threads.submit(think, ana, MIDGAME) for _ in range(3)]
            eventually(gate.with_suffix(".reached").exists, 600)
            table = ana.make("ludo", ME, {"bot": "expert"}, record=f"{UNDER_WAY}\nd1")
            assert ana.http.post(f"/api/v1/tables/{table}/hints", timeout=600).json()[0]["chance"]
            ana.act(table, "move", move="11-12")
            assert ana.wait(table, lambda view: view["my_turn"])["is_chance"]
            assert not any(each.done() for each in asked)
        finally:
            gate.unlink()
        assert sorted(each.result().status_code for each in asked) == [200, 429, 429]
        assert think(bo, MIDGAME).status_code == 200
        assert think(cy, MIDGAME).json()["code"] == "too-much-analysis"
        assert scenes(ana, MIDGAME, "d1").status_code == 200
        assert ana.make("ludo", ME, {"bot": "expert"})
