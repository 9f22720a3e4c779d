import pytest

from homestretch.ludo.positions import ludo
from tests.playing import legal, play, refusal


def test_a_six_puts_a_token_on_its_entry_square():
    assert legal(play(ludo(), "d6")) == "0-1"
    assert refusal(play(ludo(), "d6"), "0-6") == "a 6 takes this token from 0 to 1"


def test_no_other_number_brings_a_token_out():
    state = play(ludo([10]), "d1")
    assert legal(state) == "10-11"
    assert refusal(state, "0-1") == "this token needs a 6 to leave the yard"


def test_a_one_does_too_where_that_is_the_rule():
    assert legal(play(ludo(enter_on="one-or-six"), "d1")) == "0-1"
    state = play(ludo([10], enter_on="one-or-six"), "d2")
    assert refusal(state, "0-1") == "this token needs a 1 or a 6 to leave the yard"


def test_two_tokens_on_one_square_give_one_move():
    assert legal(play(ludo([5, 5], stacking="allowed"), "d2")) == "5-7"


def test_a_roll_that_allows_one_move_still_waits_for_it():
    state = play(ludo([5]), "d2")
    assert (state.turn, state.is_chance, state.tokens[0]) == (0, False, (0, 0, 0, 5))


def test_landing_on_an_opponent_sends_it_back():
    assert play(ludo([28], [4]), "d2 28-30").tokens == ((0, 0, 0, 30), (0, 0, 0, 0))


def test_landing_on_a_stack_sends_all_of_it_back():
    assert play(ludo([28], [4, 4], stacking="allowed"), "d2 28-30").tokens[1] == (0, 0, 0, 0)


def test_tokens_in_between_are_simply_passed():
    assert play(ludo([28], [4]), "d3 28-31").tokens[1] == (0, 0, 0, 4)


@pytest.mark.parametrize(
    ("stars", "on_entry", "eight_on"), [("eight", 1, 9), ("four", 0, 9), ("none", 0, 0)]
)
def test_nothing_is_captured_on_a_star(stars, on_entry, eight_on):
    assert play(ludo([25], [1], stars=stars), "d2 25-27").tokens[1][-1] == on_entry
    assert play(ludo([33], [9], stars=stars), "d2 33-35").tokens[1][-1] == eight_on


def test_coming_out_captures_on_an_entry_square_with_no_star():
    assert play(ludo([], [27], stars="four"), "d6 0-1").tokens[1] == (0, 0, 0, 0)


def test_a_token_in_its_stretch_is_out_of_reach():
    assert play(ludo([24], [52]), "d2 24-26").tokens[1] == (0, 0, 0, 52)
    assert play(ludo([50], [26]), "d2 50-52").tokens[1] == (0, 0, 0, 26)


@pytest.mark.parametrize(
    ("own", "roll", "move"), [([3, 5], 2, "3-5"), ([7, 9], 2, "7-9"), ([1], 6, "0-1")]
)
def test_two_of_a_colour_may_not_share_a_track_square_star_or_not(own, roll, move):
    assert refusal(play(ludo(own), f"d{roll}"), move) == "two red tokens may not share a square"


def test_they_may_share_the_stretch_and_home():
    assert play(ludo([52, 54, 55, 57]), "d2 52-54").tokens[0] == (54, 54, 55, 57)
    assert play(ludo([52, 54, 55, 57]), "d2 55-57").tokens[0] == (52, 54, 57, 57)


def test_the_last_square_is_track_and_the_gate_is_stretch():
    assert legal(play(ludo([10, 50, 51]), "d1")) == "10-11 51-52"
    assert legal(play(ludo([51, 52]), "d1")) == "51-52 52-53"
    assert play(ludo([23], [51]), "d2 23-25").tokens[1] == (0, 0, 0, 0)
    assert play(ludo([49], [25]), "d2 49-51").tokens[1] == (0, 0, 0, 0)


def test_the_gate_takes_an_exact_roll():
    assert legal(play(ludo([49]), "d3")) == "49-52"
    state = play(ludo([10, 49]), "d4")
    assert refusal(state, "49-53") == "this token needs a 3 to enter the home stretch"


def test_a_free_gate_takes_any_roll_that_does_not_overshoot():
    assert legal(play(ludo([51], gate="free"), "d6")) == "0-1 51-57"


@pytest.mark.parametrize("start", range(52, 57))
def test_an_overshooting_six_does_not_take_a_token_home(start):
    state = play(ludo([start]), "d6")
    assert legal(state) == "0-1"
    assert refusal(state, f"{start}-57") == f"this token needs a {57 - start} to get home"


def test_a_token_at_home_stays_there():
    assert refusal(play(ludo([5, 57]), "d1"), "57-57") == "this token is already home"


def test_only_a_token_that_is_there_can_move():
    assert refusal(play(ludo([5]), "d1"), "6-7") == "red has no token at 6"


@pytest.mark.parametrize("roll", [2, 3])
def test_no_opponent_may_land_on_or_pass_a_blockade(roll):
    state = play(ludo([10, 28], [4, 4], stacking="blockade"), f"d{roll}")
    assert refusal(state, f"28-{28 + roll}") == "a yellow blockade is in the way"


def test_three_of_a_colour_are_a_blockade_too():
    assert legal(play(ludo([10, 28], [4, 4, 4], stacking="blockade"), "d3")) == "10-13"


def test_a_token_may_come_up_to_a_blockade():
    assert legal(play(ludo([28], [4, 4], stacking="blockade"), "d1")) == "28-29"


def test_a_blockade_on_a_star_blocks_too():
    assert play(ludo([33], [9, 9], stacking="blockade"), "d3").turn == 1


def test_a_blockade_on_an_entry_square_keeps_tokens_in_the_yard():
    assert play(ludo([], [27, 27], stacking="blockade"), "d6").is_chance


def test_a_player_passes_and_joins_their_own_blockade():
    assert "3-6" in legal(play(ludo([3, 5, 5], stacking="blockade"), "d3"))
    assert "3-5" in legal(play(ludo([3, 5, 5], stacking="blockade"), "d2"))


def test_a_token_may_leave_a_star_on_which_a_blockade_has_formed():
    assert legal(play(ludo([35], [9, 9], stacking="blockade"), "d1")) == "35-36"


def test_a_blockade_past_a_tokens_turn_off_does_not_stop_it():
    assert legal(play(ludo([50], [26, 26], stacking="blockade", gate="free"), "d4")) == "50-54"


def test_two_colours_on_a_star_are_no_blockade():
    assert legal(play(ludo([33], [22], [9], stacking="blockade"), "d3")) == "33-36"


def test_partners_share_a_square_and_never_capture_each_other():
    state = play(ludo([28], [], [4], [], teams="partners"), "d2 28-30")
    assert (state.tokens[0][-1], state.tokens[2][-1]) == (30, 4)


def test_a_partners_tokens_are_not_ones_own_to_move():
    state = play(ludo([5], [], [20], [], teams="partners"), "d2")
    assert (legal(state), refusal(state, "20-22")) == ("5-7", "red has no token at 20")


def test_partners_never_block_each_other():
    state = ludo([28], [], [4, 4], [], teams="partners", stacking="blockade")
    assert legal(play(state, "d3")) == "28-31"


def test_one_token_of_each_partner_is_no_blockade_and_both_are_captured():
    state = ludo([28], [17], [], [43], teams="partners", stacking="blockade")
    assert play(state, "d2 28-30").tokens[1:] == ((0, 0, 0, 0),) * 3
