from contextlib import nullcontext
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import homestretch as hs
from homestretch.core.outcome import winners
from homestretch.octiles import view
from homestretch.octiles.board import SPACE_INDEX, SPACES, SPOTS
from homestretch.octiles.notation import Run
from homestretch.octiles.positions import octiles
from tests.playing import legal, play, refusal, whole_game

WEST = "A1 A2 A3 A4 A5"


@pytest.mark.parametrize(
    ("runners", "circles"),
    [(5, WEST), (4, "A1 A2 A4 A5"), (3, "A2 A3 A4"), (2, "A2 A4"), (1, "A3")],
)
def test_runners_start_on_the_circles_of_their_side(runners, circles):
    assert " ".join(hs.new("octiles", runners=runners).runners[0]) == circles


def test_two_sit_west_and_east_and_three_west_north_and_east():
    assert hs.new("octiles", runners=1).runners == (("A3",), ("F4",))
    assert hs.new("octiles", runners=1, players=3).runners == (("A3",), ("C6",), ("F4",))


def test_a_fourth_sits_south_and_everyone_finishes_opposite():
    state = hs.new("octiles", runners=1, players=4)
    assert state.runners == (("A3",), ("C6",), ("F4",), ("D1",))
    assert [circles[2] for circles in state.options.finish_circles] == ["F4", "D1", "A3", "C6"]


def test_the_spaces_begin_empty_and_the_whole_shuffled_stack_is_public():
    state = hs.new("octiles", seed=1)
    shown = view.position(state)
    assert (shown["tiles"], shown["stack"]) == ({}, state.stack)
    assert sorted(state.stack) == list(range(1, 19)) != list(state.stack)


def test_a_turn_lays_the_top_tile_and_runs_across_it():
    state = play(octiles("C3", "F4"), "c3/0:C3-D4")
    assert (state.runners[0], state.stack[0], state.turn) == (("D4",), 2, 1)
    assert state.board[SPACE_INDEX["c3"]] == (1, 0)


def test_a_replaced_tile_goes_to_the_bottom_of_the_stack():
    assert play(octiles("C3", "F4", board="c3=5"), "c3/0:C3-D4").stack[-1] == 5


def test_on_a_full_board_the_replaced_tile_is_the_next_players():
    assert play(octiles("C3", "F4", board="c3=5", stack=(1,)), "c3/0:C3-D4").stack == (5,)


def test_the_run_must_cross_the_new_tile():
    state = octiles("C3", "F4", board="c3=1")
    assert refusal(state, "e4/0:C3-D4") == "the run must cross the new tile on e4"


def test_a_runner_follows_its_path_over_many_tiles():
    assert "c3/0:A4-F3" in legal(octiles("A4", "F4", board="a3=1 b3=1 d3=1 e3=1"))


def test_a_runner_stops_at_the_first_stop_that_it_meets():
    state = octiles("C3", "F4", board="d4=1")
    assert (
        refusal(state, "c3/0:C3-E5") == "with the tile laid like that, no path leads from C3 to E5"
    )


def test_a_path_follows_a_detour():
    # North out of a3, round to b4's west edge, and east through c4 and d4 to e4.
    assert "e4/0:A1-F4" in legal(octiles("A1", "F3", board="a2=1 a3=1 b4=1 c4=1 d4=1"))


def test_a_path_may_cross_one_tile_twice():
    # In at a2's west edge, out by the short detour, through a3, and back in from the north.
    assert "a2/0:A3-B2" in legal(octiles("A3", "F4", top=7, board="a3=18"))


def test_a_path_may_not_reach_an_empty_space():
    assert (
        refusal(octiles("A4", "F4"), "a3/0:A4-B4")
        == "the path from A4 runs into the empty space b3"
    )


def test_a_run_may_not_end_on_another_runner():
    assert refusal(octiles("C3", "D4", "F4"), "c3/0:C3-D4") == "D4 is taken by a green runner"
    assert refusal(octiles("C3 D4", "F4"), "c3/0:C3-D4") == "D4 is taken by a red runner"


@pytest.mark.parametrize(("spot", "move"), [("B3", "a2/0:B3-A2"), ("C5", "b5/0:C5-B6")])
def test_a_run_may_not_end_on_any_circle_but_a_finish_circle(spot, move):
    assert refusal(octiles(spot, "F4"), move) == f"{move[-2:]} is not one of red's finish circles"


def test_a_run_that_comes_back_to_its_stop_is_legal_and_uses_the_turn():
    state = play(octiles("C3", "F4", top=18, board="b3=18"), "c3/1:C3-C3")
    assert (state.runners[0], state.turn, state.idle_turns) == (("C3",), 1, 1)


def test_a_runner_on_a_finish_circle_never_moves_again():
    state = octiles("C3 F5", "A3")
    assert refusal(state, "e4/0:F5-E4") == "the runner on F5 has finished and never moves again"


def test_everyone_moves_only_their_own_runners():
    assert refusal(octiles("C3", "D3"), "c3/0:D3-C4") == "red has no runner on D3"


def test_any_rotation_and_letter_case_is_accepted():
    state = octiles("C3", "F4")
    assert state.play(" C3/5:c3-d4 ") == state.play("c3/0:C3-D4")


def test_a_symmetric_tile_is_laid_at_the_smallest_rotation_that_gives_its_pattern():
    state = octiles("C3", "F4", top=8)
    read = [state.read(f"c3/{rotation}:C3-D4").rotation for rotation in range(8)]
    assert read == [0, 1, 2, 3, 0, 1, 2, 3]
    with pytest.raises(hs.NotationError, match="a rotation is 0 to 7"):
        state.play("c3/8:C3-D4")


def test_two_paths_between_the_same_ends_are_one_move():
    # A loop can be run either way round.
    assert legal(octiles("C3", "F4", top=18, board="b3=18")).split().count("c3/1:C3-C3") == 1


def test_with_all_five_starting_circles_taken_a_runner_must_leave_one():
    state = octiles("A2 C3", "A1 A3 A4 A5 D2")
    assert legal(state) == "a2/0:A2-B3"
    reason = "all five of red's starting circles are taken, so a runner must leave one"
    assert refusal(state, "pass") == refusal(state, "c3/0:C3-D4") == reason


def test_the_turn_is_an_ordinary_one_where_no_run_leaves_a_starting_circle():
    moves = legal(octiles("A2 C3", "A1 A3 A4 A5 B3"))
    assert "c3/0:C3-D4" in moves
    assert moves.endswith("pass")


def test_a_pass_leaves_the_top_tile():
    state = play(octiles("C3", "D3"), "pass")
    assert (state.turn, state.stack[0]) == (1, 1)


def test_after_a_round_of_passes_a_player_with_a_run_may_not_pass():
    state = play(octiles("C3", "D3"), "pass pass")
    assert refusal(state, "pass") == "everyone has passed, so red must move"
    assert "pass" in legal(play(state, "c3/0:C3-D4"))


def test_only_passes_in_a_row_make_a_round_and_a_loop_breaks_the_row():
    state = octiles("C3", "D3", top=18, board="b3=18", turn=1)
    assert "pass" in legal(play(state, "pass c3/1:C3-C3 pass"))


def test_the_round_of_passes_holds_until_someone_moves():
    state = play(octiles("A3", "D3"), "pass pass")
    assert legal(state) == "pass"
    assert "pass" not in legal(play(state, "pass"))
    assert play(state, "pass").passes == state.passes == 2


def test_a_tile_that_nobody_can_use_goes_to_the_bottom_after_a_round_of_passes():
    state = play(octiles("A3", "F4"), "pass")
    assert state.stack[0] == 1
    state = play(state, "pass")
    assert (state.stack[0], state.stack[-1], state.turn) == (2, 1, 0)
    assert "pass" not in legal(state)


def test_dead_tiles_go_under_one_by_one_until_someone_has_a_run():
    state = play(octiles("A3", "F4", stack=(1, 8, 2, 3)), "pass pass")
    assert state.stack == (2, 3, 1, 8)


@pytest.mark.parametrize("runners", [("A3", "D3"), ("D3", "F4")])
def test_a_tile_that_any_one_player_can_use_is_not_dead(runners):
    assert play(octiles(*runners), "pass pass").stack[0] == 1


def test_the_game_is_a_draw_if_no_tile_gives_anyone_a_run():
    assert play(octiles("A3", "F4", stack=(1,)), "pass pass").places == (1, 1)


def test_a_hundred_turns_with_no_runner_changing_place_are_a_draw():
    assert play(octiles("C3", "D3", idle_turns=98), "pass").places is None
    assert play(octiles("C3", "D3", idle_turns=99), "pass").places == (1, 1)
    assert play(octiles("C3", "D3", idle_turns=99), "c3/0:C3-D4").idle_turns == 0


def test_loops_count_towards_a_standstill_and_a_draw_is_nobodys_win():
    state = play(octiles("C3", "F4", top=18, board="b3=18", idle_turns=99), "c3/1:C3-C3")
    assert (state.places, winners(state.places)) == ((1, 1), ())


def test_the_first_with_every_runner_finished_wins_and_all_others_come_second():
    assert play(octiles("E4 F2", "C3", "C2"), "e4/0:E4-F5").places == (1, 2, 2)


def test_partners_win_when_either_has_finished():
    state = octiles("E4", "C3", "C2", "B2", teams="partners")
    assert play(state, "e4/0:E4-F5").places == (1, 2, 1, 2)


def test_a_team_wins_when_both_have_finished():
    assert play(octiles("E4", "D1", "C2", "B2", teams="teams"), "e4/0:E4-F5").places == (1, 1, 2, 2)


def test_a_team_mate_who_has_finished_is_skipped_and_not_counted_in_a_round():
    state = play(octiles("E4", "C3", "D2", "B4", teams="teams"), "e4/0:E4-F5 pass pass pass")
    assert (state.places, state.turn) == (None, 1)
    assert "pass" not in legal(state)


def test_play_takes_exactly_the_moves_that_are_listed():
    rng = Random(3)
    for seed, players in enumerate((2, 3, 4)):
        start = hs.new("octiles", players=players, seed=seed)
        for state, _ in islice(whole_game(start, hs.bot("easy", seed=seed)), 0, None, 3):
            listed = state.legal_moves()
            runs = [move for move in listed if isinstance(move, Run)]
            # Near misses: a run with one part changed, or one that the open circle bars.
            tried = {*state.runs(state.turn, state.stack[0])}
            for run in rng.sample(runs, min(2, len(runs))):
                tried |= {replace(run, space=space) for space in SPACES}
                tried |= {replace(run, rotation=rotation) for rotation in range(8)}
                tried |= {replace(run, **{at: spot}) for at in ("start", "end") for spot in SPOTS}
            for move in tried:
                is_legal = state.read(move) in listed
                with nullcontext() if is_legal else pytest.raises(hs.IllegalMove):
                    state.play(move)


def test_a_position_says_why_its_player_may_not_pass():
    def why(state):
        return view.position(state)["must_run"]

    free = octiles("C3", "F4")
    assert why(hs.new("octiles")) == "open-circle"
    assert (why(free), why(free.play("pass"))) == (None, None)
    assert why(free.play("pass").play("pass")) == "all-passed"
