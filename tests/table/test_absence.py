from dataclasses import replace

import pytest

import homestretch as hs
from homestretch import games
from homestretch.analysis.review.authors import authors
from homestretch.records.record import steps
from homestretch.table import record as export
from tests.table.sitting import KEY, Sitting


def test_in_a_game_of_two_resigning_loses():
    outcome = Sitting("ludo", "ana bo").ask("ana", "resign", seat=0).outcome
    assert (outcome.places, outcome.termination, outcome.resigned) == ((2, 1), "resignation", (0,))


def test_a_bot_plays_on_for_a_resigner_who_ranks_last_even_if_it_wins():
    won_by_the_bot = 0
    for seed in range(6):
        sitting = Sitting("octiles", "ana bo cy", runners=1, seed=seed)
        assert sitting.ask("ana", "resign", seat=0).bot_in_turn == "medium"
        assert sitting.refused("ana", "return", seat=0) == "resigned"
        table = sitting.play_out()
        assert table.outcome.places[0] > max(table.outcome.places[1:])
        assert hs.Record.parse(str(export.record_of(table))).outcome == table.outcome
        won_by_the_bot += sitting.state.places[0] == 1
    assert won_by_the_bot


def test_the_first_to_resign_comes_last_and_the_last_one_left_wins():
    sitting = Sitting("ludo", "ana bo cy")
    sitting.ask("bo", "resign", seat=1)
    assert sitting.ask("ana", "resign", seat=0).outcome.places == (2, 3, 1)


def test_a_player_who_has_finished_keeps_their_place():
    sitting = Sitting("ludo", "ana bo cy", preset="quick", tokens=1)
    (first,) = sitting.play_until(lambda: sitting.state.finished).state.finished
    assert sitting.refused(sitting.holders[first], "resign", seat=first) == "finished"
    quitter = (first + 1) % 3
    places = sitting.ask(sitting.holders[quitter], "resign", seat=quitter).outcome.places
    assert (places[first], places[quitter]) == (1, 3)


def test_a_resigners_partner_plays_on():
    sitting = Sitting("ludo", "ana bo cy di", teams="partners")
    assert sitting.ask("ana", "resign", seat=0).outcome is None
    assert sitting.ask("cy", "resign", seat=2).outcome.places == (3, 1, 2, 1)


def test_a_bot_takes_over_for_one_who_leaves_until_they_come_back():
    sitting = Sitting("octiles", "ana bo cy")
    assert sitting.ask("ana", "leave", seat=0).bot_in_turn == "medium"
    assert sitting.refused("ana", "move", move="pass") == "bot-is-playing"
    assert sitting.ask("ana", "return", seat=0).due_at is None
    assert sitting.ask("ana", "move", move="pass").turn == 1


DAYS = 3 * 86_400


@pytest.mark.parametrize(("holders", "waiter"), [("ana bo", "bo"), ("bo ana", "ana")])
@pytest.mark.parametrize("is_connected", [True, False])
def test_time_away_counts_from_when_the_move_fell_due(holders, waiter, is_connected):
    sitting = Sitting("octiles", holders)
    sitting.connected = set(holders.split()) if is_connected else set()
    sitting.now += 299
    assert sitting.refused(waiter, "replace", seat=0) == "too-soon"
    assert sitting.view(waiter)["later"] == [{"kind": "replace", "seat": 0, "seconds": 1}]
    sitting.now += 1
    assert {"kind": "replace", "seat": 0} in sitting.view(waiter)["can"]
    assert sitting.refused("spectator", "replace", seat=0) == "not-seated"
    assert sitting.ask(waiter, "replace", seat=0).bot_in_turn == "medium"
    sitting.ask(sitting.holders[0], "return", seat=0)
    assert sitting.refused(waiter, "replace", seat=0) == "too-soon"


def test_moving_ones_seat_about_wins_no_time():
    sitting = Sitting("octiles", "bo ana")
    sitting.now += 300
    sitting.ask("bo", "link", seat=0, key=KEY)
    sitting.ask("phone", "claim", key=KEY)
    assert sitting.ask("ana", "replace", seat=0).bot_in_turn == "medium"


def test_waiting_unseats_only_the_player_in_turn():
    sitting = Sitting("octiles", "ana bo")
    sitting.connected.remove("bo")
    sitting.now += 9999
    assert sitting.refused("ana", "replace", seat=1) == "not-absent"


@pytest.mark.parametrize("clock", [15, DAYS])
def test_with_a_clock_anyone_may_replace_a_player_once_it_has_run_out(clock):
    sitting = Sitting("octiles", "ana bo", clock=clock)
    sitting.connected.clear()
    sitting.now += clock - 1
    assert sitting.refused("bo", "replace", seat=0) == "not-absent"
    sitting.step(by="clock")
    assert {"kind": "replace", "seat": 0} in sitting.view("bo")["can"]
    sitting.step()
    sitting.step()
    assert sitting.refused("bo", "replace", seat=0) == "not-absent"


def test_in_a_game_over_days_being_offline_costs_nobody_their_seat():
    sitting = Sitting("octiles", "bo ana", clock=DAYS)
    sitting.connected.remove("bo")
    sitting.now += DAYS - 1
    for kind in ("replace", "link"):
        assert sitting.refused("ana", kind, seat=0, key=KEY) == "not-absent"


def taken_from_bo(*takers):
    sitting = Sitting("octiles", "ana bo")
    sitting.connected.remove("bo")
    sitting.step()
    for taker in takers:
        sitting.ask("ana", "link", seat=1, key=KEY)
        sitting.ask(taker, "claim", key=KEY, name=taker)
    return sitting


def test_a_seat_taken_by_the_makers_link_gives_nothing_up_at_first_and_the_record_shows_it():
    sitting = taken_from_bo("thief")
    assert "changed hands by the maker's link" in sitting.said()
    for kind in ("resign", "abandon", "draw"):
        assert sitting.refused("thief", kind, seat=1) == "too-soon"
    assert sitting.ask("ana", "abandon").outcome is None
    assert sitting.refused("thief", "agree") == "too-soon"
    sitting.now += 300
    record = export.record_of(sitting.ask("thief", "resign", seat=1))
    assert hs.Record.parse(str(record)).tags["Handovers"] == "1:given@1"


def test_the_earlier_holder_takes_their_seat_back_however_often_it_was_passed_on():
    sitting = taken_from_bo("thief", "fence")
    assert sitting.view("bo")["can"] == [{"kind": "return", "seat": 1}]
    seat = sitting.ask("bo", "return", seat=1).seats[1]
    assert (seat.owner, seat.name) == ("bo", "bo")
    for taker in ("thief", "fence"):
        assert sitting.refused(taker, "return", seat=1) == "not-your-seat"
    record = export.record_of(sitting.ask("bo", "resign", seat=1))
    assert record.tags["Handovers"] == "1:given@1 1:given@1 1:back@1"


def test_a_seat_taken_by_the_makers_link_is_not_left_to_a_bot_at_once():
    sitting = Sitting("octiles", "ana bo cy")
    sitting.connected.remove("bo")
    sitting.ask("ana", "link", seat=1, key=KEY)
    sitting.ask("thief", "claim", key=KEY)
    assert sitting.refused("thief", "leave", seat=1) == "too-soon"
    sitting.now += 300
    sitting.ask("thief", "resign", seat=1)
    assert sitting.ask("bo", "return", seat=1).seats[1].owner == "bo"


def test_sitting_down_again_does_not_shake_off_a_seats_earlier_holder():
    sitting = Sitting("ludo", "ana bo open")
    sitting.connected.remove("bo")
    sitting.ask("ana", "link", seat=1, key=KEY)
    sitting.ask("thief", "claim", key=KEY)
    sitting.ask("thief", "sit", seat=1, seed="b" * 32)
    assert sitting.ask("bo", "return", seat=1).seats[1].owner == "bo"


def test_the_maker_cannot_give_away_a_place_that_has_been_won():
    sitting = Sitting("ludo", "easy easy ana ana", preset="quick", tokens=1, seed=2)
    for seat, key in enumerate((KEY, KEY.upper())):
        sitting.ask("ana", "link", seat=seat, key=key)
    (first,) = sitting.play_until(lambda: sitting.state.finished).state.finished
    assert sitting.refused("cy", "claim", key=(KEY, KEY.upper())[first]) == "finished"
    assert sitting.refused("ana", "link", seat=first, key=KEY) == "finished"


def test_one_missed_turn_does_not_let_the_others_end_the_game_at_once():
    sitting = Sitting("octiles", "bo ana", clock=15)
    sitting.step(by="clock")
    sitting.ask("ana", "replace", seat=0)
    sitting.now += 284
    assert sitting.refused("ana", "abandon") == "too-soon"
    sitting.now += 1
    assert sitting.ask("ana", "abandon").outcome.termination == "abandoned"


def test_a_seat_moved_by_its_own_link_is_gone_from_the_old_device():
    sitting = Sitting("octiles", "ana bo")
    sitting.ask("bo", "link", seat=1, key=KEY)
    sitting.ask("phone", "claim", key=KEY)
    assert sitting.refused("bo", "return", seat=1) == "not-your-seat"
    assert export.record_of(sitting.ask("phone", "resign", seat=1)).tags["Handovers"] == "1:moved@0"


def test_a_latecomer_who_takes_over_from_the_bot_in_turn_gets_a_whole_clock():
    sitting = Sitting("octiles", "easy ana", clock=30)
    sitting.ask("ana", "link", seat=0, key=KEY)
    assert sitting.ask("bo", "claim", key=KEY).due_at == sitting.now + 30


def test_a_waiting_room_that_its_maker_has_left_passes_to_those_who_sit_there():
    sitting = Sitting("ludo", "ana bo open")
    assert sitting.refused("bo", "start") == "not-the-maker"
    sitting.connected.remove("ana")
    sitting.gone["ana"] = sitting.now
    for kind in ("start", "abandon", "stand"):
        assert sitting.refused("bo", kind, seat=0) == "too-soon"
    sitting.now += 300
    assert sitting.refused("spectator", "start") == "not-the-maker"
    assert sitting.ask("bo", "stand", seat=0).seats[0].is_open
    assert sitting.ask("bo", "start").status == "playing"


@pytest.mark.parametrize(
    ("clock", "status"), [(30, "waiting"), (None, "playing"), (DAYS, "playing")]
)
def test_a_short_clock_does_not_start_on_someone_who_has_left_the_waiting_room(clock, status):
    sitting = Sitting("ludo", "ana open", clock=clock)
    sitting.gone["ana"] = sitting.now
    assert sitting.ask("bo", "sit", seat=1, seed="b" * 32).status == status


def test_the_maker_frees_the_seat_of_someone_who_has_gone_but_not_in_a_game_over_days():
    live, slow = Sitting("ludo", "ana bo open"), Sitting("ludo", "ana bo open", clock=DAYS)
    live.connected = slow.connected = {"ana"}
    assert live.ask("ana", "stand", seat=1).seats[1].is_open
    assert slow.refused("ana", "stand", seat=1) == "too-soon"


def test_nobody_hands_their_own_seat_to_a_bot():
    sitting = Sitting("octiles", "ana bo")
    sitting.connected.remove("ana")
    assert sitting.refused("ana", "replace", seat=0) == "not-absent"


def test_the_last_person_cannot_leave_the_game_to_be_played_away():
    assert Sitting("ludo", "ana easy easy").refused("ana", "leave", seat=0) == "last-person"


def test_the_record_says_for_whom_a_bot_stood_in():
    sitting = Sitting("octiles", "ana bo easy", clock=30)
    for by in (None, "clock", None):
        sitting.step(by)
    sitting.ask("ana", "abandon")
    record = export.record_of(sitting.ask("bo", "agree"))
    assert record.tags["StandIn"] == "1"
    stood_in = [n for n, author in authors(record).items() if author == "stand-in"]
    assert {list(steps(record))[number - 1][0].turn for number in stood_in} == {1}
    assert record.tags["StandInMoves"].split() == list(map(str, stood_in))


def test_the_clock_allows_for_the_animation_of_every_move_before_a_turn():
    sitting = Sitting("octiles", "ana easy easy easy", clock=30)
    assert sitting.table.due_at == sitting.now + 30
    for _ in range(4):
        sitting.step()
    assert sitting.table.due_at == sitting.now + 4 * 3 + 30


def test_an_offer_does_not_wind_the_clock_up():
    sitting = Sitting("octiles", "ana bo", clock=30)
    due = sitting.table.due_at
    sitting.now += 20
    assert sitting.ask("ana", "draw").due_at == due


def test_once_the_clock_has_rolled_the_move_does_not_wait_for_it_again():
    sitting = Sitting("ludo", "ana bo", clock=30, order="seated")
    while sitting.state.is_chance:
        sitting.step(by="clock")
    assert sitting.table.due_at == sitting.now


def test_a_table_past_the_turn_limit_is_a_draw(monkeypatch):
    monkeypatch.setitem(games.GAMES, "octiles", replace(games.find("octiles"), turn_limit=6))
    table = Sitting("octiles", "easy easy").play_out()
    assert (table.outcome.places, table.line.length, table.due_at) == ((1, 1), 6, None)
    assert '[Termination "turn limit"]' in str(export.record_of(table))
