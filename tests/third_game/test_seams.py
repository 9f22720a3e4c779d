"""A copy of Homestretch gains a game by one file and its line in the registry, and serves it."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

import homestretch
from tests.servers import COMMAND, Command, eventually
from tests.web.conftest import ME, Player

pytestmark = pytest.mark.slow


@pytest.fixture
def with_ladder(tmp_path):
    package = tmp_path / "source" / "homestretch"
    shutil.copytree(Path(homestretch.__file__).parent, package)
    shutil.copy(Path(__file__).with_name("ladder.py"), package)
    with (package / "games" / "registry.py").open("a") as registry:
        registry.write("from homestretch.ladder import LADDER; GAMES[LADDER.name] = LADDER\n")
    return {"PYTHONPATH": str(package.parent)}


def run(environment, *arguments):
    command = [*COMMAND, *map(str, arguments), "--json"]
    return json.loads(subprocess.check_output(command, env=os.environ | environment))


def test_tables_pages_reviews_and_records_serve_a_third_game(with_ladder, tmp_path):
    with Command(tmp_path, "serve", **with_ladder) as server:
        ana = Player(server.url)
        table = ana.make("ladder", ME, {"bot": "expert"}, {"bot": "easy"}, options={"top": 8})
        ana.act(table, "roll")
        assert ana.act(table, "move", move="jump").json()["code"] == "bad-notation"
        hints = ana.http.post(f"/api/v1/tables/{table}/hints", timeout=60).json()
        assert hints[0]["notation"] == "climb"
        while not (view := ana.wait(table, lambda it: it["my_turn"] or it["outcome"]))["outcome"]:
            ana.act(table, "roll") if view["is_chance"] else ana.act(table, "move", move="pull")
        assert view["outcome"]["places"][0] == 2
        assert "Red: pull." in [said for event in view["events"] for said in event["sentences"]]

        asked = f"/api/v1/replays/{table}/review"
        review = eventually(lambda: ana.http.post(asked).json()["review"])
        assert review["verdicts"][1]["choice"]["reasons"] == ["Climbing is quicker."]
        for page in ("/", "/new/ladder", f"/tables/{table}", f"/replays/{table}"):
            assert "Ladder" in ana.http.get(page).raise_for_status().text
        assert "/learn/ladder" not in ana.http.get("/").text
        assert ana.http.get("/pictures/ladder.svg").status_code == 200
        record = tmp_path / "game.txt"
        record.write_bytes(ana.http.get(f"/api/v1/tables/{table}/record").content)
        assert ana.http.post("/api/v1/records", content=record.read_bytes()).status_code == 201

    assert run(with_ladder, "replay", record)["places"] == view["outcome"]["places"]
    assert run(with_ladder, "verify", record)["rolls"] >= 4


def test_the_arena_serves_a_third_game(with_ladder):
    report = run(with_ladder, "arena", "ladder", "easy", "random", "--games=60", "--workers=1")
    better, worse = (bot["wins"] for bot in report["standings"])
    assert better["low"] > 0.5 > worse["high"]
