"""What users have stored always opens. Add a folder for each new format, and never change one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import homestretch as hs
from homestretch.client.messages import COOKIE
from homestretch.records.verify import verify
from homestretch.server.storage.database import is_shared
from homestretch.server.upkeep import copying
from tests.servers import eventually, server_in_thread
from tests.web.conftest import Player

FORMATS = sorted((Path(__file__).parents[1] / "data").glob("format-*"))


def read(file):
    return file.read_text(encoding="utf-8")


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_database_opens_whole_and_plays_on(folder, tmp_path, database):
    file = tmp_path / "homestretch.db"
    with closing(sqlite3.connect(file)) as old:
        old.executescript(read(folder / "database.sql"))
    if is_shared(database):
        as_it_was = file.read_bytes()
        copying.move(str(file), database)
        assert file.read_bytes() == as_it_was
    else:
        database = str(file)
    tables = json.loads(read(folder / "tables.json"))
    with server_in_thread(tmp_path, database=database) as server:
        ana = Player(server.url)
        ana.http.headers["Cookie"] = f"{COOKIE}={'a' * 32}"
        assert {each["id"] for each in ana.http.get("/api/v1/tables").json()} == tables.keys()
        for table, stored in tables.items():
            view = ana.get(table)
            view["names"] = [seat["name"] for seat in view["seats"]]
            view["chat"] = [message["text"] for message in view["messages"]]
            view["moves"] = len(ana.get(table, "/moves").get("moves", ()))
            assert {key: view[key] for key in stored} == stored
            if view["outcome"]:
                now = hs.Record.parse(ana.http.get(f"/api/v1/tables/{table}/record").text)
                assert now.moves == hs.Record.parse(read(folder / f"{table}.txt")).moves
            if view["my_turn"]:
                assert ana.act(table, "move", move="pass").status_code == 200
        if (folder / "study.json").exists():
            check_study(ana, **json.loads(read(folder / "study.json")))


def check_study(ana, uploads, reviewed):
    assert [each["id"] for each in ana.http.get("/api/v1/records").json()] == list(uploads)
    for upload, text in uploads.items():
        now = hs.Record.parse(ana.http.get(f"/api/v1/replays/{upload}/record").text)
        assert str(now) == str(hs.Record.parse(text))
    for table in reviewed:
        # It is there at once, unless the engines have changed since and it is worked out again.
        path = f"/api/v1/replays/{table}/review"
        review = eventually(lambda path=path: ana.http.post(path).json()["review"], 600)
        assert len(review["verdicts"]) == len(ana.get(table, "/moves")["moves"])


@pytest.mark.parametrize(
    "file",
    [file for folder in FORMATS for file in folder.glob("*.txt")],
    ids=lambda file: file.name,
)
def test_a_stored_record_opens_and_its_dice_check_out(file):
    stored = json.loads(read(file.with_name("tables.json")))[file.stem]
    record = hs.Record.parse(file.read_bytes())
    assert (len(record.moves), list(record.outcome.winners)) == (
        stored["moves"],
        stored["outcome"]["winners"],
    )
    assert verify(record, stored["commitment"]).commitment_given
