"""A copy of Homestretch gains a game by one file and its line in the registry, and serves it."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import homestretch
from homestretch import games
from homestretch.client import Client
from tests.servers import COMMAND, Command, eventually
from tests.web.conftest import ME, OPEN, Player

pytestmark = pytest.mark.slow

PACKAGE = Path(homestretch.__file__).parent
SHORT = {"top": 8}


@pytest.fixture(scope="module")
def with_ladder(tmp_path_factory):
    package = tmp_path_factory.mktemp("source") / "homestretch"
    shutil.copytree(PACKAGE, package)
    shutil.copy(Path(__file__).with_name("ladder.py"), package)
    with (package / "games" / "registry.py").open("a") as registry:
        registry.write("from homestretch.ladder import LADDER; GAMES[LADDER.name] = LADDER\n")
    return {"PYTHONPATH": str(package.parent)}


@pytest.fixture(scope="module")
def server(with_ladder, tmp_path_factory):
    with Command(tmp_path_factory.mktemp("server"), "serve", **with_ladder) as running:
        yield running


@pytest.fixture
def ana(server):
    return Player(server.url)


def run(environment, *arguments):
    command = [*COMMAND, *map(str, arguments), "--json"]
    return json.loads(subprocess.check_output(command, env=os.environ | environment))


def get(player, path):
    return player.http.get(f"/api/v1/{path}").raise_for_status().json()


def post(player, path, **body):
    return player.http.post(path, json=body or None, timeout=60).raise_for_status().json()


def play_out(table, moves):
    """`moves` has the one move that each player makes. Only those who climb can win."""

    def one_round():
        for player, move in moves.items():
            if (view := player.get(table))["my_turn"]:
                player.act(table, "roll")
                player.act(table, "move", move=move).raise_for_status()
        return view["outcome"] and view

    return eventually(one_round)


def test_tables_pages_reviews_levels_and_records(with_ladder, ana, tmp_path):
    table = ana.make("ladder", ME, {"bot": "expert"}, {"bot": "level:10"}, options=SHORT)
    ana.act(table, "roll")
    assert ana.act(table, "move", move="jump").json()["code"] == "bad-notation"
    assert post(ana, f"/api/v1/tables/{table}/hints")[0]["notation"] == "climb"
    view = play_out(table, {ana: "pull"})
    assert view["outcome"]["places"][0] == 2
    assert "Red: pull." in [said for event in view["events"] for said in event["sentences"]]

    review = eventually(lambda: post(ana, f"/api/v1/replays/{table}/review")["review"])
    assert review["verdicts"][1]["choice"]["reasons"] == ["Climbing is quicker."]
    levels = get(ana, "levels/ladder")
    assert (len(levels["levels"]), levels["suggested"]) == (10, 10)
    for page in ("/", "/new/ladder", f"/tables/{table}", f"/replays/{table}", "/records"):
        assert "Ladder" in ana.http.get(page).raise_for_status().text, page
    assert "/static/css/ladder.css" in ana.http.get(f"/tables/{table}").text
    assert "/learn/ladder" not in ana.http.get("/").text
    assert ana.http.get("/pictures/ladder.svg").status_code == 200
    record = tmp_path / "game.txt"
    record.write_bytes(ana.http.get(f"/api/v1/tables/{table}/record").content)
    assert ana.http.post("/api/v1/records", content=record.read_bytes()).status_code == 201
    assert run(with_ladder, "replay", record)["places"] == view["outcome"]["places"]
    assert run(with_ladder, "verify", record)["rolls"] >= 4


def test_the_analysis_board_and_the_editor(ana):
    assert "/analysis?game=ladder&amp;players=3" in ana.http.get("/analysis").text
    tree = post(ana, "/analysis/tree?game=ladder&top=8&moves=d3 climb (pull) d2")
    assert [each["move"] for each in tree["nodes"][1:]] == ["d3", "climb", "d2", "pull"]
    position = tree["nodes"][3]["position"]
    assert position == "ladder_red.3_green.0_turn.green_die.2_top.8"
    (scene,) = post(ana, "/analysis/scenes", position=position, moves=["pull"], colours=[])
    assert scene["event"]["sentences"] == ["Green: pull."]
    outlook = post(ana, "/analysis/outlook", position=position, depth=0)
    assert [line["move"]["notation"] for line in outlook["lines"]] == ["climb", "pull"]

    assert "rules-ladder" in ana.http.get("/editor").text
    assert post(ana, "/editor/board", game="ladder", switches=SHORT)["switches"]["top"] == 8
    assert post(ana, "/editor/check", position="ladder_red.1_green.99")["fault"]
    record = post(ana, "/editor/check", position=position)["position"]["record"]
    table = ana.make("ladder", ME, ME, record=record, hints=False)
    assert ana.get(table)["position"] == {"rungs": [3, 0]}
    refused = ana.http.post("/analysis/outlook", json={"position": position, "depth": 0})
    assert refused.json()["code"] == "under-way"


def test_ratings_and_history(server, ana):
    bo = Player(server.url)
    table = ana.make("ladder", {"name": "Ana"}, OPEN, options=SHORT, rated=True)
    bo.sit(table, 1, name="Bo")
    play_out(table, {ana: "climb", bo: "pull"})
    won, lost = get(ana, f"tables/{table}/ratings")
    assert won["change"] > 0 > lost["change"]
    names = [leader["name"] for leader in get(bo, "leaderboards/ladder")["leaders"]]
    assert names.index("Ana") < names.index("Bo")
    eventually(lambda: get(ana, "ratings")[0]["latest"][0]["luck"] is not None)
    assert [each["id"] for each in get(bo, "history?game=ladder&result=lost")["games"]] == [table]
    for page in ("/club?game=ladder", "/profile", "/history", "/lobby"):
        assert "Ladder" in ana.http.get(page).raise_for_status().text, page
    assert post(bo, "/api/v1/searches", game="ladder", players=3)["id"]


def test_a_tournament(server, ana):
    players = [Player(server.url) for _ in range(3)]
    assert "Ladder" in ana.http.get("/tournaments/new/ladder").raise_for_status().text
    with Client(server.url, token=ana.token) as organiser:
        event = organiser.create_tournament("ladder", system="round-robin", rated=True, **SHORT)
        path = f"/tournaments/{event.view.id}"
        for number, player in enumerate(players):
            post(player, f"/api/v1{path}/actions", kind="enter", name=f"No. {number}")
        while not event.refresh().is_over:
            event.next_round()
            (game,) = (each for each in event.view.pairings if each.table)
            winner, loser = (players[n - 1] for n in sorted(seat.number for seat in game.seats))
            for player in (winner, loser):
                player.act(game.table, "seed", seed="a" * 32)
            play_out(game.table, {winner: "climb", loser: "pull"})
        standings = [(row.name, row.points) for row in event.standings()]
        assert standings == [("No. 0", 2), ("No. 1", 1), ("No. 2", 0)]
        assert event.records().count('[Game "ladder"]') == 3
    assert "Ladder" in ana.http.get(path).raise_for_status().text
    assert get(players[0], "ratings")[0]["games"] == 2


def test_the_arena(with_ladder):
    report = run(with_ladder, "arena", "ladder", "easy", "random", "--games=60", "--workers=1")
    better, worse = (bot["wins"] for bot in report["standings"])
    assert better["low"] > 0.5 > worse["high"]


def test_the_offline_app_plays_reviews_and_analyses(with_ladder):
    command = [sys.executable, "-m", "tests.third_game.on_a_device"]
    subprocess.check_call(command, env=os.environ | with_ladder, cwd=Path(__file__).parents[2])


def test_the_export(with_ladder, tmp_path):
    subprocess.check_call([*COMMAND, "export", tmp_path / "site"], env=os.environ | with_ladder)
    (app,) = (tmp_path / "site").glob("app-*")
    names = json.loads(gzip.decompress((app / "code.data").read_bytes()).partition(b"\n")[0])
    assert "homestretch/ladder.py" in names
    assert (app / "web" / "pictures" / "ladder.svg").exists()
    assert "/new/ladder" in (app / "pages" / "en" / "home.txt").read_text(encoding="utf-8")


def test_only_the_registry_and_a_games_own_files_use_its_name():
    """As a name in code, a path or a class. Prose may call it by its title."""
    name = re.compile(rf"(?<![a-z])({'|'.join(games.GAMES)})(?![a-z])")
    files = (each.relative_to(PACKAGE) for each in PACKAGE.rglob("*.*"))
    naming = {
        file.as_posix()
        for file in files
        if file.suffix in (".py", ".js", ".css", ".html") and not name.search(file.as_posix())
        if name.search((PACKAGE / file).read_text(encoding="utf-8"))
    }
    examples = {"lab/arena/from_python.py", "records/decoding.py"}
    assert naming - examples == {"games/registry.py"}
