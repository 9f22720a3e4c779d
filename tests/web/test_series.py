"""Faces and the score of rematches, as they are stored, copied, pruned and erased."""

import pytest

from homestretch.client import Client
from homestretch.server.upkeep import deleting
from homestretch.table.tokens import hashed
from tests.servers import server_in_thread
from tests.web.conftest import OPEN
from tests.web.test_upkeep import everything, run


@pytest.fixture
def server(tmp_path, database, clock):
    with server_in_thread(tmp_path, database=database, now=clock) as running:
        yield running


def play_again(table, *players):
    again = players[0].act(table, "rematch").json()["table"]["rematch"]
    for player in players:
        player.act(again, "seed", seed="c" * 32)
    return again


def resign(player, table):
    seat = [each["mine"] for each in player.get(table)["seats"]].index(True)
    player.act(table, "resign", seat=seat).raise_for_status()


def standing(view):
    wins = zip(view["seats"], view["series"]["wins"], strict=True)
    return view["series"]["games"], {(seat["name"], seat["face"]): count for seat, count in wins}


@pytest.fixture
def second(ana, bo):
    """Bo has won the first game, and has a new name and face in the second."""
    first = ana.make("octiles", {"name": "Ana", "face": "owl"}, OPEN)
    bo.sit(first, 1, name="Bo", face="koala")
    resign(ana, first)
    second = play_again(first, ana, bo)
    bo.act(second, "rename", seat=0, name="Bodhi", face="octopus").raise_for_status()
    return second


def test_faces_and_the_score_survive_a_backup_a_restore_and_a_move(database, tmp_path, ana, second):
    run("backup", tmp_path / "copy.db", "--database", database)
    run("restore", tmp_path / "copy.db", "--database", tmp_path / "b.db")
    run("move", tmp_path / "moved.db", "--database", tmp_path / "b.db")
    with server_in_thread(tmp_path, database=str(tmp_path / "moved.db")) as moved:
        ana.http.base_url = moved.url
        assert standing(ana.get(second)) == (1, {("Ana", "owl"): 0, ("Bodhi", "octopus"): 1})


def test_the_score_outlives_a_pruned_table_in_the_middle_of_a_series(
    server, clock, ana, bo, second
):
    ana.act(second, "abandon"), bo.act(second, "agree")
    third = play_again(second, ana, bo)
    resign(ana, third)
    assert deleting.prune(server.host.store, clock() + 1).tables == [second]
    assert standing(ana.get(third)) == (2, {("Ana", "owl"): 0, ("Bodhi", "octopus"): 2})


def test_erasing_leaves_the_score_and_no_name_face_or_id(database, ana, bo, second):
    resign(bo, second)
    bo.http.delete("/api/v1/me").raise_for_status()
    assert standing(ana.get(second)) == (2, {("Ana", "owl"): 1, ("Yellow", "lion"): 1})
    stored = repr(everything(database))
    traces = ("Bo'", "Bodhi", "koala", "octopus", hashed(bo.token))
    assert [each for each in traces if each in stored] == []
    third = ana.get(play_again(second, ana))
    assert standing(third) == (2, {("Ana", "owl"): 1, ("Yellow", "open"): 0})


def test_the_client_chooses_a_face_and_renames_itself(server):
    with Client(server.url) as maker, Client(server.url) as guest:
        made = maker.create("ludo", seats=[{"face": "cat"}, OPEN, {"bot": "hard"}])
        table = guest.join(made.link, name="Bo", face="dog")
        table.act("rename", seat=1, name="Bodhi")
        assert [(seat.name, seat.face) for seat in table.view.seats] == [
            ("Red", "cat"),
            ("Bodhi", "dog"),
            ("Turbo", "bot-turbo"),
        ]
