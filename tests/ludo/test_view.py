from random import Random

import pytest

import homestretch as hs
from homestretch.ludo import view
from homestretch.ludo.notation import parse
from homestretch.ludo.positions import ludo
from tests.playing import any_options, play, whole_game


@pytest.mark.parametrize(
    ("state", "roll", "why"),
    [
        (ludo(), "d2", "no move: a token needs a 6 to leave the yard"),
        (ludo([49]), "d5", "no move: a token needs a 3 to enter the home stretch"),
        (ludo([55, 57]), "d5", "no move: a token needs a 2 to get home"),
        (ludo([28], [4, 4], stacking="blockade"), "d5", "no move: a yellow blockade is in the way"),
        (ludo([5, 49]), "d5", "a token waits at the gate for a 3"),
        (play(ludo([55, 57, 57, 57]), "d6 d6"), "d6", "a third six in a row ends the turn"),
    ],
)
def test_a_roll_says_what_holds_a_token_back(state, roll, why):
    remarks = view.story(state, parse(roll), state.play(roll)).remarks
    assert [remark.clause(state.colours) for remark in remarks][1:] == [why]


def test_the_gate_is_pointed_out_behind_another_reason_for_no_move():
    state = ludo([49, 55])
    remarks = view.story(state, parse("d5"), state.play("d5")).remarks
    assert [remark.code for remark in remarks] == ["rolls", "no-move-overshoot", "waits"]


def test_a_token_steps_on_every_square_round_a_corner():
    detail = view.move(play(ludo([4]), "d3"), parse("4-7"))
    assert [detail["from"], *detail["path"]] == [(180, 260), (220, 260), (260, 220), (260, 180)]


def test_a_move_says_which_token_makes_it_and_whether_it_finds_shelter():
    state = ludo([3, 46, 53, 57], gate="free").play("d3")
    details = [view.move(state, move) for move in state.legal_moves()]
    assert [each["ahead"] for each in details] == [2, 1, 0]
    state = ludo([3, 20, 46]).play("d6")
    sheltered = [str(move) for move in state.legal_moves() if view.move(state, move)["shelters"]]
    assert sheltered == ["0-1", "3-9", "46-52"]


@pytest.mark.parametrize("seed", range(10))
def test_no_two_moves_lead_to_one_position_so_every_choice_is_real(seed):
    start = hs.new("ludo", **any_options("ludo", Random(seed)))
    for state, _ in whole_game(start, hs.bot("random", seed=seed)):
        if state.die:
            moves = state.legal_moves()
            assert len({state.play(move).tokens for move in moves}) == len(moves)
