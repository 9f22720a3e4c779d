from dataclasses import replace

import pytest

import homestretch as hs
from homestretch import games
from homestretch.server import export
from tests.server.sitting import Sitting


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


def test_the_maker_hands_only_an_absent_players_seat_to_a_bot():
    sitting = Sitting("octiles", "bo ana cy")
    assert sitting.refused("ana", "replace", seat=2) == "not-absent"
    sitting.connected.remove("bo")
    sitting.now += 9999
    assert sitting.refused("cy", "replace", seat=0) == "not-the-maker"
    assert sitting.ask("ana", "replace", seat=0).bot_in_turn == "medium"
    assert sitting.ask("bo", "return", seat=0).bot_in_turn is None


@pytest.mark.parametrize(("holders", "waiter"), [("ana bo", "bo"), ("bo ana", "ana")])
def test_neither_the_maker_nor_an_open_tab_holds_the_others_up(holders, waiter):
    sitting = Sitting("octiles", holders)
    sitting.now = sitting.arrived = sitting.now + 86_400
    assert sitting.refused(waiter, "replace", seat=0) == "too-soon"
    sitting.now += 300
    assert sitting.refused("spectator", "replace", seat=0) == "not-seated"
    assert sitting.ask(waiter, "replace", seat=0).bot_in_turn == "medium"


def test_waiting_unseats_only_the_player_in_turn_and_only_where_no_clock_runs():
    for holders, clock in (("ana bo", None), ("bo ana", 30)):
        sitting = Sitting("octiles", holders, clock=clock)
        sitting.now += 9999
        assert sitting.refused("ana", "replace", seat=sitting.holders.index("bo")) == "not-absent"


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
    assert export.record_of(sitting.ask("bo", "agree")).tags["StandIn"] == "1"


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
