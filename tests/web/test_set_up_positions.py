"""A record that begins from a position, wherever a record is taken."""

import pytest

import homestretch as hs
from homestretch.client import Client
from homestretch.core.dice import Dice
from homestretch.core.errors import DiceError
from homestretch.records.verify import verify
from homestretch.table.record import resume, saved
from tests.web.conftest import ME

STACK = "stack." + ".".join(map(str, range(18, 0, -1)))
STUDIES = {
    "ludo": ("ludo_red.52_green.57_yellow.30_turn.yellow", "d2 (d3 30-33!) 30-32 d1"),
    "octiles": (f"octiles_red.B3_yellow.D4_{STACK}_turn.yellow", "pass?! (pass)"),
}


def study(game):
    return '[Game "{}"] [Position "{}"] {}'.format(game, *STUDIES[game])


@pytest.mark.parametrize("game", STUDIES)
def test_an_upload_is_replayed_from_its_position_and_downloaded_whole(ana, game):
    (upload,) = ana.http.post("/api/v1/records", content=study(game)).json()
    at, record = f"/api/v1/replays/{upload['id']}", hs.Record.parse(study(game))
    assert ana.http.get(at).json()["steps"][0]["seat"] == record.start.turn
    assert hs.Record.parse(ana.http.get(f"{at}/record").text) == record
    assert hs.Record.parse(ana.http.get(f"{at}/record?moves=0").text).final == record.start


@pytest.mark.parametrize("game", STUDIES)
def test_a_table_plays_on_from_a_position_and_its_rematch_from_the_start(ana, server, game):
    record = hs.Record.parse(study(game))
    seats = [ME] * record.start.players
    table = ana.make(game, *seats, record=study(game), options={})
    with Client(server.url, token=ana.token) as client:
        assert client.table(table).state() == record.final
    if game == "ludo":
        ana.act(table, "move", move="52-53").raise_for_status()
        ana.act(table, "roll").raise_for_status()
    ana.act(table, "resign", seat=0).raise_for_status()
    played = hs.Record.parse(ana.http.get(f"/api/v1/tables/{table}/record").text)
    assert (played.start, played.outcome.resigned) == (record.start, (0,))
    if game == "ludo":
        assert verify(played).rolls == 1
    else:
        assert ana.get(table, "/dice")["shuffles"] == {}
        with pytest.raises(DiceError, match="nothing can be checked"):
            verify(played)
    for page in ("/", f"/tables/{table}", f"/replays/{table}"):
        ana.http.get(page).raise_for_status()
    ana.act(table, "rematch").raise_for_status()
    ana.act(again := ana.get(table)["rematch"], "seed", seed="a" * 32).raise_for_status()
    assert "position" not in ana.get(again, "/moves")["options"]


def test_a_fresh_table_cannot_be_given_a_position(ana):
    plan = {"game": "ludo", "options": {"position": STUDIES["ludo"][0]}}
    assert "no option 'position'" in ana.http.post("/api/v1/tables", json=plan).json()["reason"]


@pytest.mark.parametrize("game", STUDIES)
def test_the_terminals_saved_game_keeps_its_position_and_notes(game):
    record = hs.Record.parse(study(game))
    table = resume(record, "ana", 0, Dice("ab" * 32, "spare", ()))
    again = hs.Record.parse(str(saved(table, record)))
    assert (table.state, again.start) == (record.final, record.start)
    assert (again.marks, again.variations) == (record.marks, record.variations)
