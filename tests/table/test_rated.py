"""What a rated table refuses, and what becomes of whoever stops playing at one."""

import pytest

from homestretch.core.errors import Invalid
from homestretch.records.record import Record
from homestretch.table import making, rated, record
from homestretch.table.making import Plan, SeatPlan
from homestretch.table.state import Status
from tests.table.sitting import KEY, Sitting, seed_of

ME, OPEN = SeatPlan(), SeatPlan(open=True)


def run_out_of_time(sitting, seat):
    """For one whole turn."""
    sitting.play_until(lambda: sitting.table.turn == seat)
    sitting.step(by="clock")
    said = sitting.said()
    while sitting.table.turn == seat and not sitting.table.outcome:
        sitting.step(by="clock")
    return said


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"hints": True}, "no hints"),
        ({"seats": [ME, SeatPlan(bot="easy")]}, "built-in bots"),
        ({"seats": [ME, ME, OPEN]}, "device of their own"),
    ],
)
def test_a_table_that_cannot_be_rated_says_why(plan, cause):
    with pytest.raises(Invalid, match=cause):
        making.make(Plan("ludo", rated=True, **plan), "ana", 0)


def test_a_game_from_a_record_is_not_rated():
    earlier = Sitting("ludo", "ana ana")
    earlier.step()
    with pytest.raises(Invalid, match="from a record"):
        Sitting("ludo", "ana open", rated=True, record=str(record.record_of(earlier.table)))


def test_nobody_gets_a_second_seat_and_no_bot_gets_one():
    sitting = Sitting("ludo", "ana bo open", rated=True)
    assert sitting.view("cy")["rated"]
    assert sitting.refused("bo", "sit", seat=2, seed=seed_of("bo")) == "rated"
    assert sitting.refused("ana", "start") == "rated"
    assert sitting.ask("cy", "sit", seat=2, seed=seed_of("cy")).status is Status.PLAYING


def test_there_are_no_hints_undo_or_changes_of_hands():
    sitting = Sitting("octiles", "ana bo cy", rated=True)
    sitting.step()
    sitting.connected.remove("cy")
    assert sitting.refused("bo", "hint") == "no-hints"
    assert sitting.refused("ana", "undo") == "rated"
    assert sitting.refused("ana", "leave", seat=0) == "rated"
    assert {sitting.refused("ana", "link", seat=seat, key=KEY) for seat in (0, 2)} == {"rated"}
    offered = {each["kind"] for each in sitting.view("ana")["can"]}
    assert offered == {"draw", "abandon", "resign", "rename"}


@pytest.mark.parametrize("game", ["ludo", "octiles"])
def test_the_third_turn_lost_to_the_clock_loses_the_game(game):
    sitting = Sitting(game, "ana bo", rated=True, clock=15)
    said = [run_out_of_time(sitting, 1) for _ in range(rated.TIMEOUTS)]
    assert ["last place" in each for each in said] == [False, True, True]
    assert sitting.table.outcome.places == (1, 2)
    assert sitting.view("ana")["seats"][1]["forfeited"]
    (read,) = Record.parse_all(str(record.record_of(sitting.table)))
    assert (read.tags["Rated"], read.tags["Forfeited"], read.tags["Resigned"]) == ("yes", "1", "1")


def test_the_clock_costs_nothing_more_at_an_unrated_table():
    sitting = Sitting("ludo", "ana bo", clock=15)
    for _ in range(rated.TIMEOUTS + 1):
        run_out_of_time(sitting, 1)
    assert not sitting.table.resigned


def test_last_place_stands_even_if_the_stand_in_comes_home_first():
    def played(seed):
        sitting = Sitting("ludo", "ana bo cy", rated=True, clock=15, seed=seed, preset="quick")
        for _ in range(rated.TIMEOUTS):
            run_out_of_time(sitting, 0)
        assert sitting.refused("ana", "return", seat=0) == "resigned"
        assert sitting.refused("bo", "abandon") == "rated"
        return sitting.play_out()

    table = next(each for each in map(played, range(30)) if each.finishers[0] == 0)
    assert table.outcome.places[0] == 3


def test_with_no_clock_the_others_can_claim_the_game_after_a_day():
    sitting = Sitting("octiles", "ana bo", rated=True)
    sitting.now += rated.PATIENCE - 10
    assert sitting.refused("bo", "replace", seat=0) == "too-soon"
    sitting.now += 20
    assert sitting.refused("cy", "replace", seat=0) == "not-seated"
    assert sitting.ask("bo", "replace", seat=0).outcome.places == (2, 1)
    assert making.rematch(sitting.table, sitting.now).is_rated
