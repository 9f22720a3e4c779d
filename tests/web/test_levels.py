"""Seating the levels, and the one that a player's results suggest."""

import pytest

import homestretch as hs
from homestretch import games
from homestretch.table.listing import Listing
from homestretch.table.state import Seat
from homestretch.web.views.levels import suggested
from tests.web.conftest import ME

OCTILES = games.find("octiles")


def ended(when, bots, winners, **more):
    seats = (Seat("red", owner="ana"), *(Seat("blue", bot=bot, owner=None) for bot in bots))
    places = [1 if seat in winners or not winners else 2 for seat in range(len(seats))]
    unused = dict.fromkeys(("id", "options", "clock", "listed", "hints", "awaiting"))
    known = {"game": "octiles", "status": "over", "places": places, "seats": seats} | more
    return Listing(**unused, **known, winners=winners, updated_at=when, maker_left_at=None)


@pytest.mark.parametrize(
    ("players", "story", "level"),
    [
        (2, "", None),
        (2, "4w", 5),
        (2, "4l", 4),
        (2, "4d", 4),
        (2, "4l 4w", 4),
        (2, "4l 4w 4w", 5),
        (2, "4l 4l", 3),
        (2, "4w 4w 4l", 4),
        (2, "4l 4l 4l 4w", 4),
        (2, "4w 5l", 5),
        (2, "4l 3w 4l", 4),
        (2, "4l " * 9 + "4w " * 4, 5),
        (2, "1l 1l", 1),
        (2, "10w", 10),
        (4, "4l 4l 4w", 5),
        (4, "4l 4l 4l 4w", 4),
        (4, "4l " * 4, 4),
        (4, "4l " * 5, 3),
    ],
)
def test_the_suggestion_follows_the_latest_results(players, story, level):
    tables = [
        ended(when, [f"level:{game[:-1]}"] * (players - 1), {"w": [0], "l": [1], "d": []}[game[-1]])
        for when, game in enumerate(story.split())
    ]
    assert suggested(OCTILES, tables, "ana") == level


@pytest.mark.parametrize(
    "other",
    [
        ended(2, ["level:9"], [0], earlier_moves=[]),
        ended(2, ["level:9"], [0], game="ludo"),
        ended(2, ["level:9"], [], places=None),
        ended(2, ["level:9", "level:1"], [0]),
        ended(2, ["level:9", None], [0]),
        ended(2, ["random"], [0]),
        ended(2, [], [0], seats=(Seat("red", owner="ana"), Seat("blue", owner="ana"))),
    ],
)
def test_only_whole_games_alone_against_one_level_count(other):
    assert suggested(OCTILES, [ended(1, ["easy", "level:2"], [0]), other], "ana") == 3


def test_with_no_engines_no_level_is_suggested_that_needs_one():
    assert suggested(OCTILES, [ended(1, ["level:5"], [0])], "ana", has_engines=False) == 5


def test_each_player_is_told_of_their_own_results(ana, bo):
    def told(player, game="octiles"):
        return player.http.get(f"/api/v1/levels/{game}").json()

    for _ in range(2):
        ana.act(ana.make("octiles", ME, {"bot": "medium"}), "resign", seat=0)
    record = '[Game "ludo"] [Position "ludo_red.52_yellow.30"]'
    ana.act(ana.make("ludo", ME, {"bot": "level:1"}, record=record), "resign", seat=0)
    assert [each["suggested"] for each in (told(ana), told(ana, "ludo"), told(bo))] == [
        3,
        None,
        None,
    ]
    assert "Try level 3: Sprout" in ana.http.get("/").text
    assert "Try level" not in bo.http.get("/").text
    medium = {"bot": "level:4", "alias": "medium", "name": "Toastie", "face": "bot-toastie"}
    assert told(bo)["levels"][3] == {"number": 4, **medium}
    assert bo.http.get("/api/v1/levels/chess").status_code == 404


def test_a_level_has_its_own_face_once_at_a_table_and_its_name_in_the_record(ana):
    table = ana.make("octiles", ME, {"bot": "level:1"}, {"bot": "level:1"}, {"bot": "level:3"})
    seats = ana.get(table)["seats"][1:]
    assert [(seat["name"], seat["face"]) for seat in seats] == [
        ("Dot", "bot-dot"),
        ("Pixel", "bot-pixel"),
        ("Sprout", "bot-sprout"),
    ]
    ana.act(table, "move", move="pass")
    ana.wait(table, lambda view: view["my_turn"])
    record = hs.Record.parse(ana.http.get(f"/api/v1/tables/{table}/record").text)
    assert (record.tags["Bots"], len(record.moves)) == ("- level:1 level:1 level:3", 4)
    replay = ana.http.post("/api/v1/records", content=str(record)).json()[0]["id"]
    again = ana.http.get(f"/api/v1/replays/{replay}").json()["seats"][1:]
    assert [(s["bot"], s["face"]) for s in again] == [(s["bot"], s["face"]) for s in seats]


def test_a_table_refuses_an_eleventh_level(ana):
    plan = {"game": "ludo", "seats": [ME, {"bot": "level:11"}]}
    assert "level:1 ... level:10" in ana.http.post("/api/v1/tables", json=plan).json()["reason"]
