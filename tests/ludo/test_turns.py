import pytest

import homestretch as hs
from homestretch.ludo.positions import ludo
from tests.playing import legal, play, refusal

DONE = [57] * 4
NEARLY = [56, 57, 57, 57]


def test_a_six_earns_another_roll():
    state = play(ludo([5]), "d6 5-11")
    assert (state.turn, state.is_chance) == (0, True)


def test_a_six_that_no_token_could_use_earns_one_too():
    assert play(ludo([55, 57, 57, 57]), "d6").turn == 0


def test_a_third_six_is_not_played_and_the_first_two_moves_stand():
    state = play(ludo(), "d6 0-1 d6 1-7 d6")
    assert (state.turn, state.is_chance, state.tokens[0]) == (1, True, (0, 0, 0, 7))


def test_a_wasted_six_counts_towards_three():
    assert play(ludo([55, 57, 57, 57]), "d6 d6 d6").turn == 1


def test_there_is_no_limit_where_the_third_six_is_played():
    assert play(ludo(third_six="played"), "d6 0-1 d6 1-7 d6 7-13 d6 13-19").turn == 0


def test_any_other_number_breaks_a_run_of_sixes():
    state = play(ludo([16], [4], capture_bonus=True), "d6 16-22 d6 22-28 d2 28-30 d6")
    assert legal(state) == "0-1 30-36"


def test_the_next_player_starts_their_own_count_of_sixes():
    assert legal(play(ludo(), "d6 0-1 d6 1-7 d1 7-8 d6")) == "0-1"


def test_a_player_who_has_rolled_cannot_roll_again_instead_of_moving():
    state = play(ludo([5]), "d2")
    assert refusal(state, "d6") == "red has rolled a 2 and must move before rolling again"


def test_a_player_cannot_move_before_rolling():
    assert refusal(ludo([5]), "5-7") == "red must roll the die first"


def test_the_turn_passes_when_the_only_token_out_would_overshoot():
    state = play(ludo([55]), "d4")
    assert (state.turn, state.is_chance) == (1, True)


@pytest.mark.parametrize("bonus", [False, True])
def test_a_capture_or_a_token_home_earns_a_roll_only_where_that_is_the_rule(bonus):
    assert (play(ludo([28], [4], capture_bonus=bonus), "d2 28-30").turn == 0) is bonus
    assert (play(ludo([55], home_bonus=bonus), "d2 55-57").turn == 0) is bonus


def test_sharing_a_star_earns_no_capture_bonus():
    assert play(ludo([33], [9], capture_bonus=True), "d2 33-35").turn == 1


def test_a_move_earns_one_more_roll_at_most():
    assert play(ludo([24], [4], capture_bonus=True), "d6 24-30 d1 30-31").turn == 1


def test_a_player_with_no_token_out_has_three_tries():
    assert play(ludo([57], tries=3), "d1 d2").turn == 0
    assert play(ludo([57], tries=3), "d1 d2 d3").turn == 1


def test_a_stuck_token_in_the_stretch_gives_no_tries():
    assert play(ludo([56], tries=3), "d3").turn == 1


def test_a_bonus_roll_has_three_tries_too():
    state = play(ludo([55], tries=3, home_bonus=True), "d2 55-57 d1 d1")
    assert (state.turn, play(state, "d1").turn) == (0, 1)


def test_a_move_starts_the_count_of_tries_afresh():
    state = play(ludo(tries=3, gate="free", third_six="played", home_bonus=True), "d1 d1 d6 0-1")
    for start in range(1, 55, 6):
        state = play(state, f"d6 {start}-{start + 6}")
    state = play(state, "d2 55-57 d1 d1")
    assert (state.turn, play(state, "d1").turn) == (0, 1)


def test_a_try_that_misses_breaks_a_run_of_sixes():
    assert play(ludo([], [27, 27], tries=3, stacking="blockade"), "d6 d6 d1 d6").turn == 0


def test_a_six_that_cannot_be_used_spends_no_try():
    state = play(ludo([], [27, 27], tries=3, stacking="blockade"), "d1 d6 d2 d6")
    assert (state.turn, play(state, "d3").turn) == (0, 1)


def test_a_player_who_finishes_takes_no_roll_not_even_one_just_earned():
    assert play(ludo(NEARLY, [], [], home_bonus=True), "d1 56-57").turn == 1


def test_a_finished_player_gets_no_turn():
    assert play(ludo([], DONE, []), "d1").turn == 2


@pytest.mark.parametrize("players", [2, 3])
def test_an_empty_arm_gets_no_turn(players):
    state = ludo(players=players)
    assert [(state := state.play("d1")).turn for _ in range(players)] == [*range(1, players), 0]


def test_two_players_sit_opposite_and_three_in_a_row():
    assert ludo(players=2).colours == ("red", "yellow")
    assert ludo(players=3).colours == ("red", "green", "yellow")


def test_the_others_play_on_until_one_is_left_who_comes_last():
    state = play(ludo(NEARLY, [], NEARLY), "d2 d2 d1 56-57")
    assert state.places is None
    state = play(state, "d1 56-57")
    assert (state.places, state.legal_moves(), state.is_chance) == ((2, 3, 1), (), False)
    assert refusal(state, "d1") == "the game is over"


def test_partners_win_when_both_have_finished():
    assert play(ludo(NEARLY, DONE, [], [], teams="partners"), "d1 56-57").places is None
    assert play(ludo(NEARLY, DONE, DONE, [], teams="partners"), "d1 56-57").places == (1, 2, 1, 2)


def test_the_roll_off_orders_play_from_highest_to_lowest():
    state = play(hs.new("ludo"), "d2 d5 d1 d3")
    assert [(state.turn, state := state.play("d1"))[0] for _ in range(5)] == [1, 3, 0, 2, 1]


def test_the_highest_tie_is_settled_completely_before_a_lower_one():
    state = hs.new("ludo")
    rollers = []
    for roll in ["d2", "d5", "d2", "d5", "d3", "d3", "d1", "d4", "d6", "d1"]:
        rollers.append(state.turn)
        state = state.play(roll)
    assert (rollers, state.order) == ([0, 1, 2, 3, 1, 3, 1, 3, 0, 2], (3, 1, 0, 2))


def test_a_clockwise_roll_off_settles_only_who_starts():
    assert play(hs.new("ludo", order="clockwise"), "d2 d2 d5 d5 d1 d3").order == (3, 0, 1, 2)


def test_seated_players_start_with_seat_0_and_no_roll_off():
    state = hs.new("ludo", order="seated", tokens=1)
    assert (state.order, legal(play(state, "d6"))) == ((0, 1, 2, 3), "0-1")


def test_a_six_in_the_roll_off_brings_no_token_out():
    state = play(hs.new("ludo", players=2), "d6")
    assert (state.turn, state.is_chance) == (1, True)


def test_the_standard_preset_is_the_default():
    assert hs.new("ludo") == hs.new("ludo", preset="standard")


def test_a_switch_may_be_set_on_top_of_a_preset():
    options = hs.new("ludo", preset="quick", stacking="blockade").options
    assert (options.tokens, options.enter_on, options.stacking) == (2, "one-or-six", "blockade")
