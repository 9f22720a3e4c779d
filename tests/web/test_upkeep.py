"""The operator's commands, beside a running server, on both kinds of database."""

import json
import sqlite3
import stat
import sys
import threading
import time
from contextlib import ExitStack, closing

import pytest
from typer.testing import CliRunner

import homestretch as hs
from homestretch.cli import app
from homestretch.client.messages import COOKIE
from homestretch.records.verify import verify
from homestretch.server.scheduler import Intervals
from homestretch.server.storage import schema
from homestretch.server.storage.database import claimed, open_database
from homestretch.server.upkeep import copying
from homestretch.table.tokens import hashed
from tests.notifying import subscribe
from tests.servers import eventually, server_in_thread
from tests.web.conftest import ME, OPEN, Player, hear

DAY = 24 * 3600


@pytest.fixture
def server(tmp_path, database, clock):
    clock.time = time.time()
    # Or it would clear away the example notice between two readings of the database.
    rarely = Intervals(notices=3600)
    with server_in_thread(tmp_path, database=database, now=clock, intervals=rarely) as running:
        yield running


@pytest.fixture
def closing_later():
    with ExitStack() as stack:
        yield stack


def run(*arguments):
    result = CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) if "--json" in arguments else result.stdout


def everything(url):
    engine = open_database(str(url))
    with engine.begin() as db:
        rows = {
            part.name: sorted(map(repr, db.execute(part.select())))
            for part in schema.metadata.sorted_tables
            if part not in (schema.servers, schema.presence, schema.codes, schema.access_keys)
            and part is not schema.searches
        }
    engine.dispose()
    return rows


def insert(server, part, /, **row):
    with server.host.store.writing() as db:
        db.execute(part.insert().values(row))


def upload(server, player, title):
    owner = hashed(player.token)
    row = {"id": title, "game": "ludo", "title": title, "text": '[Game "ludo"]', "created_at": 1}
    insert(server, schema.uploads, owner=owner, **row)


def test_a_backup_taken_during_play_holds_all_that_was_acknowledged(
    database, tmp_path, ana, bo, table
):
    acknowledged, done = [], threading.Event()

    def chatter():
        while not done.is_set():
            acknowledged.append(ana.act(table, "link", seat=0, key="k" * 32).json()["index"])

    playing = threading.Thread(target=chatter)
    playing.start()
    before = eventually(lambda: len(acknowledged) > 2 and acknowledged[-1])
    try:
        report = run("backup", file := tmp_path / "copy.db", "--database", database, "--json")
    finally:
        done.set()
        playing.join()
    assert [each.name for each in tmp_path.glob("*copy*")] == ["copy.db"]
    assert not list(tmp_path.glob(".backup*"))
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600
    with server_in_thread(tmp_path, database=str(file)) as restored:
        bo.http.base_url = restored.url
        view = bo.get(table)
    assert view["index"] == report["rows"]["actions"] > before
    assert [(seat["name"], seat["mine"]) for seat in view["seats"]] == [
        ("Ana", False),
        ("Bo", True),
    ]


@pytest.mark.slow
def test_every_row_survives_a_backup_a_restore_and_a_move(
    database, postgres, tmp_path, server, ana, table
):
    ana.say(table, "नमस्ते 🎲 '; --")
    ana.act(table, "resign", seat=0)
    upload(server, ana, "mine")
    insert(server, schema.reviews, key="k", progress=0.1 + 0.2, updated_at=1, result={"b": [1e-9]})
    mine = {"player": (player := hashed(ana.token)), "label": "x", "created_at": 1}
    # Recent, or the server would note its use at some moment between the two readings.
    mine["used_at"] = time.time()
    insert(server, schema.devices, id=player, **mine)
    insert(server, schema.passkeys, id="k", site="a.test", public_key="p", sign_count=2**31, **mine)
    kept = {"name": "Ana", "face": "owl", "settings": {"sound": False}, "puzzles": {}}
    insert(server, schema.profiles, id=player, recovery="r", created_at=1, **kept)
    insert(server, schema.joins, old="guest", new=player, at=time.time())
    insert(server, schema.visitors, player=player, at=1)
    insert(server, schema.invitations, table_id=table, player="b", inviter="a", source="s", at=1)
    insert(server, schema.blocks, player=player, other="b")
    insert(server, schema.bans, player="b", at=1)
    insert(server, schema.members, player=player, invitation="i", at=1)
    insert(server, schema.residents, player="b", id="r", name="", games=[], created_at=1, seen_at=2)
    rating = dict.fromkeys(("number", "seat", "games", "change", "at", "mean", "deviation"), 1)
    rating |= {"game": "octiles", "table_id": table, "par": 0.5, "won": False, "match": []}
    insert(server, schema.ratings, player=player, luck=0, **rating)
    graded = {"game": "octiles", "at": 1, "players": 2, "share": 0.5, "exercises": {"3": 0}}
    insert(server, schema.reviewed_games, table_id=table, seat=0, player=player, **graded)
    event = ana.http.post("/api/v1/tournaments", json={"game": "ludo"}).json()["id"]
    for each in (ana, Player(server.url), Player(server.url)):
        each.http.post(f"/api/v1/tournaments/{event}/actions", json={"kind": "enter"})
    ana.http.post(f"/api/v1/tournaments/{event}/actions", json={"kind": "pair", "round": 1})
    subscribe(ana)
    ana.http.post("/notices/key")
    insert(server, schema.notices, device=player, table_id=table, kind="turn", event=3, due_at=1.5)
    original = everything(database)
    assert all(original.values()), "give each new kind of row an example here"
    run("backup", tmp_path / "copy.db", "--database", database)
    run("restore", tmp_path / "copy.db", "--database", tmp_path / "restored.db")
    said = run("move", target := postgres.new_database(), "--database", tmp_path / "restored.db")
    assert said.startswith("Moved 1 table with 4 actions to postgresql://")
    assert everything(target) == original


def test_a_game_that_goes_on_from_a_backup_says_that_its_rolls_could_be_foreseen(
    database, tmp_path, ana
):
    table = ana.make("ludo", ME, ME)
    run("backup", tmp_path / "copy.db", "--database", database)
    run("restore", tmp_path / "copy.db", "--database", tmp_path / "restored.db")
    assert ana.get(table)["foreseeable"] is None
    for file in ("copy.db", "restored.db"):
        with server_in_thread(tmp_path, database=str(tmp_path / file)) as restored:
            ana.http.base_url = restored.url
            assert ana.get(table)["foreseeable"] == "restored"
            assert '[Foreseeable "restored"]' in ana.http.get(f"/api/v1/tables/{table}/record").text


def test_nothing_is_copied_over_what_is_there(database, tmp_path, table):
    run("backup", file := tmp_path / "copy.db", "--database", database)
    before = (file.read_bytes(), everything(database))
    with pytest.raises(hs.HomestretchError, match="is there already"):
        run("backup", file, "--database", database)
    with pytest.raises(hs.HomestretchError, match="is not empty"):
        run("restore", file, "--database", database)
    assert (file.read_bytes(), everything(database)) == before


def test_a_copy_that_differs_is_not_kept(tmp_path, ana, table, database, monkeypatch):
    def open_lossily(url):
        engine = open_database(url)
        with engine.begin() as db:
            db.exec_driver_sql(
                "CREATE TRIGGER t AFTER INSERT ON seats BEGIN UPDATE seats SET name = ''; END"
            )
        return engine

    monkeypatch.setattr(copying, "open_database", open_lossily)
    with pytest.raises(hs.HomestretchError, match="the copy of seats differs"):
        copying.restore(database, str(tmp_path / "new.db"))
    assert everything(tmp_path / "new.db")["tables"] == []


def test_a_database_is_not_moved_from_under_its_server(tmp_path):
    open_database(source := str(tmp_path / "old.db")).dispose()
    with claimed(source), pytest.raises(hs.HomestretchError, match="another Homestretch is using"):
        run("move", tmp_path / "new.db", "--database", source)


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        (None, "there is no database"),
        ("CREATE TABLE recipes (name)", "is not a database of Homestretch's"),
        ("CREATE TABLE alembic_version AS SELECT '9999' AS version_num", "by a newer Homestretch"),
    ],
)
def test_no_command_touches_a_database_that_is_not_its_own(tmp_path, script, complaint):
    file = tmp_path / "other.db"
    if script:
        with closing(sqlite3.connect(file)) as db:
            db.executescript(script)
    before = {each: each.read_bytes() for each in tmp_path.iterdir()}
    new = tmp_path / "new.db"
    for command in (("backup", new), ("move", new), ("prune",), ("erase", "a" * 12)):
        with pytest.raises(hs.HomestretchError, match=complaint):
            run(*command, "--database", file)
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == before


def test_an_erased_player_leaves_no_trace_and_others_keep_their_games(database, server, ana, bo):
    zoe = Player(server.url)
    me = {"name": "Zoë"}
    alone = zoe.make("ludo", me, me)
    finished = zoe.make("ludo", me, OPEN)
    bo.sit(finished, 1, name="Bo")
    for _ in range(12):
        view = (mover := zoe if zoe.get(finished)["my_turn"] else bo).get(finished)
        move = view["moves"] and view["moves"][0]["notation"]
        mover.act(finished, "move", move=move) if move else mover.act(finished, "roll")
    bo.act(finished, "resign", seat=1)
    record = bo.http.get(f"/api/v1/tables/{finished}/record").text
    playing = ana.make("octiles", ME, OPEN)
    zoe.sit(playing, 1, name="Zoë")
    waiting = zoe.make("ludo", me, OPEN, OPEN)
    bo.sit(waiting, 1, name="Bo")
    left = ana.make("ludo", ME, OPEN, OPEN)
    zoe.sit(left, 1, name="Zoë")
    zoe.act(left, "stand", seat=1)
    watched = ana.make("octiles", ME, ME)
    for player, text in ((zoe, "private"), (ana, "hello"), (zoe, "private too")):
        player.say(watched, text)
    upload(server, zoe, "private")
    upload(server, ana, "kept")

    (found,) = run("players", " ZOË", "--database", database, "--json")
    assert (found["id"], found["last_said"]) == (hashed(zoe.token), "private too")
    short = found["id"][:12]
    assert short in run("players", f"{server.url}/tables/{watched}#x", "--database", database)
    counts = {"tables_deleted": 1, "tables_kept": 5, "messages": 2, "uploads": 1}
    before = everything(database)
    erase = ("erase", short, "--database", database, "--json")
    assert run(*erase, "--dry-run") == {**counts, "dry_run": True}
    assert everything(database) == before
    assert run(*erase) == {**counts, "dry_run": False}

    def traces():
        return [
            word for word in (found["id"], "Zoë", "private") if word in f"{everything(database)}"
        ]

    assert (traces(), len(everything(database)["uploads"])) == ([], 1)
    eventually(lambda: ana.get(alone).get("code") == "no-such-table")
    bo.wait(finished, lambda view: view["seats"][0]["name"] == "Red")
    after = hs.Record.parse(bo.http.get(f"/api/v1/tables/{finished}/record").text)
    assert str(after) == record.replace("Zoë", "Red")
    assert verify(after, bo.get(finished)["commitment"], "b" * 32).rolls > 5
    assert ana.wait(playing, lambda view: view["outcome"])["outcome"]["winners"] == [0]
    assert bo.wait(waiting, lambda view: view["maker"])["seats"][0]["open"]
    assert bo.act(waiting, "start").status_code == 200
    ana.wait(watched, lambda view: len(view["messages"]) == 2)
    ana.say(watched, "gone?")
    chat = [(each["number"], each["text"]) for each in ana.get(watched)["messages"]]
    assert (chat, traces()) == ([(1, "hello"), (2, "…"), (3, "gone?")], [])
    with pytest.raises(hs.HomestretchError, match=f"no player has the id {short}"):
        run(*erase)


def test_players_erase_themselves_and_the_last_one_takes_the_table(database, ana, bo, table):
    with bo.watch(table) as watching:
        answer = ana.http.delete("/api/v1/me")
        assert answer.status_code == 204
        assert answer.headers["Set-Cookie"].startswith(f'{COOKIE}=""; ')
        view = hear(watching, lambda news: news.seats[0].name != "Ana")
        assert (view.seats[0].resigned, view.seats[1].name) == (True, "Bo")
    assert ana.http.get("/api/v1/tables").json() == []
    assert bo.http.delete("/api/v1/me").status_code == 204
    assert everything(database)["actions"] == []


def test_pruning_takes_only_what_is_abandoned(database, server, clock, ana, bo, closing_later):
    clock.time -= 100 * DAY
    idle, waiting, closed, won, talked, watched, resumed = (
        ana.make("octiles", ME, OPEN if number == 1 else ME) for number in range(7)
    )
    timed = ana.make("octiles", ME, ME, clock=14 * DAY)
    ana.say(idle, "anyone?")
    ana.act(closed, "abandon")
    ana.act(won, "resign", seat=0)
    prune = ("prune", "--database", database)
    closing_later.enter_context(bo.watch(watched))
    eventually(
        lambda: watched not in run("prune", "--database", database, "--dry-run", "--json")["tables"]
    )
    insert(server, schema.reviews, key="old", progress=1, updated_at=clock.time)
    clock.time += 11 * DAY
    ana.say(talked, "soon")
    ana.act(resumed, "move", move="pass")
    insert(server, schema.reviews, key="new", progress=1, updated_at=clock.time)

    report = {"tables": sorted([idle, waiting, closed]), "reviews": 1}
    assert run(*prune, "--dry-run", "--json") == {**report, "dry_run": True}
    assert len(ana.http.get("/api/v1/tables").json()) == 8
    assert run(*prune, "--json") == {**report, "dry_run": False}
    kept = {each["id"] for each in ana.http.get("/api/v1/tables").json()}
    assert kept == {won, talked, watched, resumed, timed}
    assert bo.sit(waiting, 1, index=0).status_code == 404
    assert run(*prune) == "Deleted 0 tables and 0 reviews, untouched for 90 days.\n"
