"""A stored database opens whole. Add a folder for each new format, and never change one."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

import homestretch as hs
from tests.commands import status_of
from tests.released import wire
from tests.released.stored import DATA, RELEASE, assert_kept, assert_record_kept, load, read
from tests.servers import Clock, eventually, server_in_thread

LABELS = load(RELEASE / "labels.json")
ANSWERED = load(RELEASE / "answers.json.gz")
"""What the release itself said of that database, to the players a, b, c and d."""
EARLIER = [DATA / "format-1", DATA / "format-2"]


def opened(folder, tmp_path, database="sqlite"):
    file = tmp_path / "homestretch.db"
    with closing(sqlite3.connect(file)) as old:
        old.executescript(read(folder / "database.sql").decode())
    if database.startswith("sqlite"):
        return str(file)
    as_it_was = file.read_bytes()
    assert not status_of("move", database, "--database", file)
    assert file.read_bytes() == as_it_was
    return database


@contextmanager
def players_at(database, tmp_path):
    clock = Clock()
    clock.time = ANSWERED["now"]
    with server_in_thread(tmp_path, database=database, now=clock) as server:
        yield {letter: wire.Player(server.url, letter) for letter in "abcdf"}


def check_answers(players):
    for letter, answers in ANSWERED["answers"].items():
        for path, old in answers.items():
            response, body = players[letter].http.get(path), old["body"]
            label = next((name for name, table in LABELS.items() if table in path), "")
            where = f"{label}: {path} for {letter}"
            assert response.status_code == old["status"], where
            if isinstance(body, str):
                assert_record_kept(body, response.text, where)
            elif path in ("/tables", "/lobby", "/records"):
                assert_kept(by_id(body), by_id(response.json()), where)
            elif isinstance(body, dict):
                # Who may do what is a rule of today's table, and nothing that was stored.
                assert_kept({k: v for k, v in body.items() if k != "can"}, response.json(), where)
            else:
                assert_kept(body, response.json(), where)


def by_id(listed):
    return {each["id"]: each for each in listed}


def test_every_answer_is_what_the_release_gave(tmp_path, database):
    with players_at(opened(RELEASE, tmp_path, database), tmp_path) as players:
        check_answers(players)


def test_a_backup_is_restored_with_every_answer(tmp_path, database):
    (tmp_path / "backup").write_bytes(read(RELEASE / "backup.db.gz"))
    assert not status_of("restore", tmp_path / "backup", "--database", database)
    with players_at(database, tmp_path) as players:
        check_answers(players)


def whoever_is_due(players, table):
    def due():
        views = ((player, player.view(table)) for player in players.values())
        return next(((who, view) for who, view in views if view.my_turn or view.outcome), None)

    return eventually(due)


def test_every_unfinished_game_plays_on_to_a_record_whose_dice_check_out(tmp_path, database):
    with players_at(opened(RELEASE, tmp_path, database), tmp_path) as players:
        ana = players["a"]
        for label, table in LABELS.items():
            if (first := ana.view(table)).outcome:
                continue
            if first.status == "waiting":
                ana.act(first, "start")
            before = ana.http.get(f"/tables/{table}/moves").json()["moves"]
            for _ in range(3):
                player, view = whoever_is_due(players, table)
                if view.my_turn and view.is_chance:
                    player.act(view, "roll")
                elif view.my_turn:
                    player.act(view, "move", move=view.moves[0].notation)
            whoever_is_due(players, table)
            for player in players.values():
                for seat in range(len(first.seats)):
                    view = player.view(table)
                    if any((can.kind, can.seat) == ("resign", seat) for can in view.can):
                        player.act(view, "resign", seat=seat)
            eventually(lambda table=table: ana.view(table).outcome)
            file = tmp_path / "record.txt"
            file.write_bytes(ana.http.get(f"/tables/{table}/record").content)
            moves = [str(move) for move in hs.Record.parse(file.read_bytes()).moves]
            assert (moves[: len(before)], len(moves) > len(before)) == (before, True), label
            if label != "octiles continued":  # Its tiles were shuffled elsewhere.
                assert not status_of("verify", file, "--commitment", first.commitment), label


def test_offers_links_and_open_seats_can_still_be_taken_up(tmp_path):
    with players_at(opened(RELEASE, tmp_path), tmp_path) as players:
        ana, bo, new = players["a"], players["b"], players["f"]
        assert bo.act(bo.view(LABELS["octiles undo on offer"]), "agree").events[-1].kind == "undo"
        for game in ("ludo", "octiles"):
            ended = ana.act(ana.view(LABELS[f"{game} standing offer"]), "agree")
            assert ended.outcome.termination == "abandoned"
            moved = new.act(new.view(LABELS[f"{game} claimed"]), "claim", key="m" * 32)
            assert moved.seats[0].mine
            with ana.live(table := LABELS[f"{game} waiting"]), bo.live(table):
                eventually(lambda table=table: all(s.connected for s in new.view(table).seats[:2]))
                new.act(new.view(table), "sit", seat=2, seed="f" * 32)
                eventually(lambda table=table: new.view(table).status == "playing")


def test_an_action_that_the_release_stored_is_not_taken_twice(tmp_path):
    database, table = opened(RELEASE, tmp_path), LABELS["ludo started early"]
    with closing(sqlite3.connect(database)) as old:
        query = """SELECT id, "index" FROM actions WHERE table_id = ? AND kind = 'start'"""
        action_id, index = old.execute(query, (table,)).fetchone()
    with players_at(database, tmp_path) as players:
        answer = players["a"].post(table, {"id": action_id, "kind": "start"})
        assert (answer.repeated, answer.index) == (True, index)


def review_of(player, table):
    return eventually(lambda: player.http.post(f"/replays/{table}/review").json()["review"], 600)


def test_a_kept_review_is_given_as_it_was(tmp_path):
    with players_at(opened(RELEASE, tmp_path), tmp_path) as players:
        for table, review in ANSWERED["reviews"].items():
            assert_kept(review, review_of(players["a"], table))


@pytest.mark.parametrize("folder", EARLIER, ids=lambda folder: folder.name)
def test_a_database_of_an_earlier_schema_opens_whole_and_plays_on(folder, tmp_path, database):
    tables = load(folder / "tables.json")
    with server_in_thread(tmp_path, database=opened(folder, tmp_path, database)) as server:
        ana = wire.Player(server.url, "a")
        assert by_id(ana.http.get("/tables").json()).keys() == tables.keys()
        for table, stored in tables.items():
            view = ana.http.get(f"/tables/{table}").json()
            view["names"] = [seat["name"] for seat in view["seats"]]
            view["chat"] = [message["text"] for message in view["messages"]]
            view["moves"] = len(ana.http.get(f"/tables/{table}/moves").json().get("moves", ()))
            assert_kept(stored, view, table)
            if view["outcome"]:
                now = hs.Record.parse(ana.http.get(f"/tables/{table}/record").text)
                assert now.moves == hs.Record.parse(read(folder / f"{table}.txt")).moves
            if view["my_turn"]:
                ana.act(ana.view(table), "move", move="pass")
        if (folder / "study.json").exists():
            check_study(ana, **load(folder / "study.json"))


def check_study(ana, uploads, reviewed):
    assert [each["id"] for each in ana.http.get("/records").json()] == list(uploads)
    for upload, text in uploads.items():
        assert_record_kept(text, ana.http.get(f"/replays/{upload}/record").text)
    for table in reviewed:
        moves = ana.http.get(f"/tables/{table}/moves").json()["moves"]
        assert len(review_of(ana, table)["verdicts"]) == len(moves)
