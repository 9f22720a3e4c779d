"""Names, faces, who is credited in the log, and the score of rematches."""

import json
import re
from pathlib import Path

import pytest

from homestretch import web
from homestretch.core.errors import Invalid
from homestretch.table import faces, making, view
from homestretch.table.event_text import ENGLISH
from homestretch.table.making import Plan, SeatPlan
from homestretch.table.permissions.seats import RENAMINGS
from tests.table.sitting import KEY, Sitting, seed_of


def looks(table):
    holders = (view.holder(seat, "", ENGLISH) for seat in table.seats)
    return [(each["name"], each["face"]) for each in holders]


def made(*seats):
    return making.make(Plan("ludo", seats=seats), "ana", 0)


def log_of(sitting):
    return [said for each in view.events(sitting.table, ENGLISH, 0) for said in each["sentences"]]


def play_again(sitting):
    sitting.ask("ana", "rematch")
    sitting.table = sitting.change.rematch.table


def add_seeds(sitting):
    for player in sitting.table.owners:
        if player not in sitting.table.seeds:
            sitting.ask(player, "seed", seed=seed_of(player))


def lose(sitting, player):
    sitting.ask(player, "resign", seat=sitting.table.seats_of(player)[0])


def score(sitting):
    shown = sitting.view("ana")
    wins = zip(shown["seats"], shown["series"]["wins"], strict=True)
    return shown["series"]["games"], {seat["name"]: count for seat, count in wins}


def test_every_face_is_drawn_and_the_pages_offer_those_of_people():
    static = Path(web.__file__).with_name("static")
    drawing, script = (
        (static / file).read_text(encoding="utf-8") for file in ("art/faces.svg", "js/lib/faces.js")
    )
    for pattern in (r'<symbol id="([\w-]+)"', r'<use href="#([\w-]+)"'):
        assert set(re.findall(pattern, drawing)) == {*faces.PEOPLE, *faces.BOTS, faces.OPEN}
    assert tuple(re.findall(r"(\w+): _\(", script)) == faces.PEOPLE


def test_bots_have_names_and_faces_that_nobody_else_at_the_table_has():
    bot = SeatPlan(bot="medium")
    assert looks(made(SeatPlan("PIXEL"), bot, bot, bot)) == [
        ("PIXEL", "fox"),
        ("Gizmo", "bot-gizmo"),
        ("Bolt", "bot-bolt"),
        ("Beep", "bot-beep"),
    ]


def test_a_bot_keeps_a_name_that_it_is_given():
    table = made(SeatPlan("Hal", bot="expert"), SeatPlan("Beep", bot="easy"), SeatPlan(open=True))
    assert looks(table) == [("Hal", "bot-bolt"), ("Beep", "bot-beep"), ("Yellow", "open")]


def test_nobody_is_given_a_face_that_someone_chose():
    table = made(SeatPlan(), SeatPlan(face="fox"), SeatPlan())
    assert [face for _, face in looks(table)] == ["frog", "fox", "lion"]


@pytest.mark.parametrize(
    "seat", [SeatPlan(face="bot-beep"), SeatPlan(face="open"), SeatPlan(bot="easy", face="fox")]
)
def test_a_person_cannot_look_like_a_bot_nor_a_bot_like_a_person(seat):
    with pytest.raises(Invalid) as caught:
        made(SeatPlan(), seat)
    assert caught.value.code == "bad-face"


def test_the_bots_that_fill_open_seats_are_the_same_in_a_rematch():
    sitting = Sitting("ludo", "ana open open open")
    sitting.ask("bo", "sit", seat=1, name="Beep", face="owl", seed=seed_of("bo"))
    first = looks(sitting.ask("ana", "start"))
    assert first[1:] == [("Beep", "owl"), ("Pixel", "bot-pixel"), ("Bolt", "bot-bolt")]
    sitting.ask("ana", "abandon"), sitting.ask("bo", "agree")
    play_again(sitting)
    assert looks(sitting.table) == first[1:] + first[:1]


def test_whoever_takes_over_from_a_bot_is_not_taken_for_it():
    sitting = Sitting("ludo", "ana easy")
    sitting.ask("ana", "link", seat=1, key=KEY)
    assert looks(sitting.ask("bo", "claim", key=KEY))[1] == ("Yellow", "lion")


def test_a_seat_keeps_its_face_on_another_device_and_loses_it_with_its_holder():
    sitting = Sitting("ludo", "ana bo open")
    sitting.ask("bo", "rename", seat=1, face="owl")
    sitting.ask("bo", "link", seat=1, key=KEY)
    assert looks(sitting.ask("phone", "claim", key=KEY))[1] == ("bo", "owl")
    sitting.ask("phone", "stand", seat=1)
    assert looks(sitting.ask("cy", "sit", seat=1, seed=seed_of("cy")))[1] == ("Green", "frog")


def test_renaming_is_told_but_the_log_holds_neither_name_nor_face():
    sitting = Sitting("ludo", "ana bo", clock=30)
    before = sitting.table
    sitting.now += 5
    sitting.ask("ana", "rename", seat=0, name="  Anita  Rao ")
    assert sitting.said() == "Red is now called Anita Rao."
    sitting.ask("ana", "rename", seat=0, name="", face="koala")
    assert sitting.said() == "Anita Rao has a new face."
    assert looks(sitting.table)[0] == ("Anita Rao", "koala")
    assert not re.search("Anita|koala", json.dumps(sitting.events))
    assert (sitting.table.due_at, sitting.table.line_index) == (before.due_at, before.line_index)


def test_only_its_holder_renames_a_seat_and_only_until_the_end():
    sitting = Sitting("octiles", "ana bo")
    assert sitting.refused("ana", "rename", seat=1, name="Loser") == "not-your-seat"
    assert sitting.refused("cy", "rename", seat=1, name="Loser") == "not-your-seat"
    assert sitting.refused("bo", "rename", seat=1, name="x" * 31) == "too-long"
    assert sitting.refused("bo", "rename", seat=1, name="a\u202eb") == "not-text"
    assert sitting.refused("bo", "rename", seat=1, face="bot-beep") == "bad-face"
    lose(sitting, "bo")
    assert sitting.refused("bo", "rename", seat=1, name="Not me") == "game-over"


@pytest.mark.parametrize("name", ["ANA", "a\u200bna", "ana\ufe0f", "\u0410na", "Pixel", "open"])
def test_a_new_name_cannot_pass_for_that_of_a_player_a_bot_or_an_expected_guest(name):
    sitting = Sitting("ludo", "ana bo easy open")
    assert sitting.ask("bo", "rename", seat=1, name=name).seats[1].name == f"{name} 2"


@pytest.mark.parametrize(("one", "other"), [("Ana", "Aña"), ("रमा", "राम"), ("Lia", "Ila")])
def test_names_that_can_be_told_apart_are_left_alone(one, other):
    sitting = Sitting("ludo", "ana bo")
    sitting.ask("ana", "rename", seat=0, name=one)
    assert sitting.ask("bo", "rename", seat=1, name=other).seats[1].name == other


def test_the_name_of_someone_who_may_take_their_seat_back_stays_theirs():
    sitting = Sitting("ludo", "ana bo cy")
    sitting.connected.remove("bo")
    sitting.ask("ana", "link", seat=1, key=KEY), sitting.ask("di", "claim", key=KEY, name="di")
    assert sitting.ask("cy", "rename", seat=2, name="bo").seats[2].name == "bo 2"


def test_renaming_cannot_flood_a_table():
    sitting = Sitting("ludo", "ana bo")
    before = sitting.table
    assert sitting.ask("bo", "rename", seat=1, name="bo", face="lion") is before
    for count in range(RENAMINGS):
        sitting.ask("bo", "rename", seat=1, name=f"Bo {count}")
    sitting.ask("bo", "link", seat=1, key=KEY), sitting.ask("phone", "claim", key=KEY)
    assert sitting.refused("phone", "rename", seat=1, name="More") == "renamed"
    assert sitting.ask("ana", "rename", seat=0, name="Anita").seats[0].name == "Anita"


def test_a_former_sitters_line_is_not_credited_to_the_present_one():
    sitting = Sitting("ludo", "ana bo cy open")
    sitting.ask("bo", "stand", seat=1), sitting.ask("cy", "stand", seat=2)
    sitting.ask("di", "sit", seat=1, name="Di", seed=seed_of("di"))
    sitting.ask("ana", "start")
    assert [line for line in log_of(sitting) if "takes" in line] == [
        "Green takes a seat.",
        "Yellow takes a seat.",
        "Di takes a seat.",
    ]


def test_moves_are_not_credited_to_whoever_has_the_seat_later():
    sitting = Sitting("octiles", "ana bo")
    sitting.connected.remove("bo")

    def both_move():
        sitting.step(), sitting.step()
        events = view.events(sitting.table, ENGLISH, 0)
        return [each["sentences"][0].split()[0] for each in events if each["move"]][1::2]

    assert both_move() == ["bo"]
    sitting.ask("ana", "link", seat=1, key=KEY), sitting.ask("cy", "claim", key=KEY, name="cy")
    assert both_move() == ["Yellow", "cy"]
    sitting.ask("bo", "return", seat=1)
    assert both_move() == ["Yellow", "Yellow", "bo"]


def test_a_continued_game_does_not_say_that_it_begins():
    sitting = Sitting("ludo", "ana easy", record='[Game "ludo"][Players "2"] d6 d1')
    assert log_of(sitting) == ["The game goes on from where its record ends."]


def test_the_score_follows_the_players_round_the_table_and_counts_only_results():
    sitting = Sitting("octiles", "ana bo")
    assert sitting.view("ana")["series"] is None
    for loser in ("bo", "bo", "ana"):
        add_seeds(sitting), lose(sitting, loser), play_again(sitting)
    assert score(sitting) == (3, {"ana": 2, "bo": 1})
    sitting.ask("ana", "abandon"), play_again(sitting), add_seeds(sitting)
    sitting.ask("ana", "draw"), sitting.ask("bo", "agree")
    assert score(sitting) == (4, {"ana": 2, "bo": 1})
    play_again(sitting), add_seeds(sitting), lose(sitting, "ana")
    assert score(sitting) == (5, {"ana": 2, "bo": 2})


def test_partners_and_bots_score_too():
    sitting = Sitting("ludo", "ana easy ana easy", preset="quick", tokens=1, teams="partners")
    table = sitting.play_out()
    play_again(sitting)
    winners = {table.seats[seat].name for seat in table.outcome.winners}
    assert score(sitting)[1] == {seat.name: seat.name in winners for seat in table.seats}


def test_wins_go_with_a_player_to_another_seat_or_device_and_never_to_a_newcomer():
    sitting = Sitting("octiles", "ana bo")
    lose(sitting, "ana"), play_again(sitting)
    sitting.ask("bo", "stand", seat=0), sitting.ask("ana", "stand", seat=1)
    sitting.ask("bo", "sit", seat=1, name="bo", seed=seed_of("bo"))
    sitting.ask("cy", "sit", seat=0, name="cy", seed=seed_of("cy"))
    assert score(sitting) == (1, {"cy": 0, "bo": 1})
    sitting.ask("bo", "link", seat=1, key=KEY), sitting.ask("phone", "claim", key=KEY)
    assert score(sitting) == (1, {"cy": 0, "bo": 1})
    sitting.ask("ana", "link", seat=1, key=KEY), sitting.ask("di", "claim", key=KEY, name="di")
    assert score(sitting) == (1, {"cy": 0, "di": 0})
    sitting.ask("phone", "return", seat=1)
    assert score(sitting) == (1, {"cy": 0, "bo": 1})
