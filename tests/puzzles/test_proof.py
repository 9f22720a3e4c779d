"""The compiled prover, held to a search of the plain rules, and the shipped set held to it."""

from dataclasses import replace
from random import Random

import pytest

from homestretch import games
from homestretch.analysis.puzzles import proving
from homestretch.analysis.puzzles.puzzle import Turn
from homestretch.core.outcome import winners
from homestretch.octiles.notation import PASS
from homestretch.octiles.positions import octiles
from tests.puzzles.picks import RETIRED, SHIPPED, of_length, sequel

pytestmark = [pytest.mark.slow, pytest.mark.everyday]

# Most puzzles in three take the plain rules many seconds each.
QUICK_THREES = [
    each for each in SHIPPED + RETIRED if each.id in ("16b7b056", "ed1a0cc2", "f2ced138")
]


@pytest.fixture
def forcing():
    return games.find("octiles").puzzles().prover().forcing


def is_forced(state, seat, turns):
    """The definition itself, with nothing of the prover's: not even its count of runners."""
    if state.places is not None:
        return seat in winners(state.places)
    if turns == 0:
        return False
    if state.turn == seat:
        return any(is_forced(state.play(move), seat, turns - 1) for move in state.legal_moves())
    return all(is_forced(state.play(move), seat, turns) for move in state.legal_moves())


def plain_forcing(state, seat, turns):
    lengths = {}
    for move in state.legal_moves():
        after = state.play(move)
        length = next((n for n in range(turns + 1) if is_forced(after, seat, n)), None)
        if length is not None:
            lengths[move] = length
    return lengths


def narrowest(turns, count):
    return sorted(of_length(turns), key=lambda puzzle: len(puzzle.play.refuted))[:count]


def check_answers(forcing, state, turn, turns):
    """Each move called right forces the win, and each reply to another leaves none."""
    solver = state.turn
    assert {str(move) for move in forcing(state, solver, turns - 1)} == set(turn.wins)
    if turns == 1:
        return
    assert {*turn.wins, *turn.refuted} == set(map(str, state.legal_moves()))
    for move, reply in turn.refuted.items():
        assert reply not in map(str, forcing(state.play(move), solver, turns - 1))
    for move, (reply, following) in turn.wins.items():
        check_answers(forcing, state.play(move).play(reply), following, turns - 1)


@pytest.mark.long
@pytest.mark.parametrize("part", range(4))
def test_every_shipped_puzzle_is_proved_again(part):
    assert {each.id: fault for each in SHIPPED[part::4] if (fault := proving.fault(each))} == {}


def test_a_sample_has_one_solution_and_an_answer_to_every_move(forcing):
    for puzzle in Random(1).sample(SHIPPED, 20):
        state = puzzle.position
        assert list(forcing(state, state.turn, puzzle.turns - 1).values()) == [puzzle.turns - 1]
        check_answers(forcing, state, puzzle.play, puzzle.turns)


def test_the_shipped_replies_and_grades_are_those_that_the_prover_gives_today():
    assert [proving.fault(puzzle) for puzzle in Random(2).sample(SHIPPED, 10)] == [None] * 10


@pytest.mark.parametrize(
    "puzzle", [*of_length(1)[::10], *of_length(2)[::100], *QUICK_THREES], ids=lambda p: p.id
)
def test_the_plain_rules_find_the_same_single_solution(puzzle):
    state = puzzle.position
    lengths = plain_forcing(state, state.turn, puzzle.turns - 1)
    assert {str(move): n for move, n in lengths.items()} == dict.fromkeys(
        puzzle.play.wins, puzzle.turns - 1
    )
    assert len(lengths) == 1


@pytest.mark.parametrize("puzzle", narrowest(2, 3), ids=lambda puzzle: puzzle.id)
def test_the_plain_rules_agree_that_each_refutation_works(puzzle):
    state = puzzle.position
    for move, reply in puzzle.play.refuted.items():
        assert not is_forced(state.play(move).play(reply), state.turn, 1)


def test_the_defence_holds_out_longest_and_leaves_the_fewest_ways(forcing):
    for puzzle in of_length(3)[::30]:
        move, _, following = sequel(puzzle.play)
        solver, state = puzzle.position.turn, puzzle.position.play(move)
        outlooks = [forcing(state.play(reply), solver, 1) for reply in state.legal_moves()]
        assert len(following.wins) == min(len(each) for each in outlooks if 0 not in each.values())


@pytest.mark.parametrize("passes", [0, 1, 2])
@pytest.mark.parametrize("idle_turns", [0, 98, 99])
def test_passes_and_the_standstill_count_as_in_the_plain_rules(forcing, passes, idle_turns):
    for puzzle in narrowest(2, 2):
        state = replace(puzzle.position, passes=passes, idle_turns=idle_turns)
        assert forcing(state, state.turn, 1) == plain_forcing(state, state.turn, 1)


def test_a_draw_is_no_win(forcing):
    puzzle = of_length(2)[0]
    solver, state = puzzle.position.turn, puzzle.position.play(sequel(puzzle.play)[0])
    assert PASS in forcing(state, solver, 1)
    assert PASS not in forcing(replace(state, idle_turns=99), solver, 1)


def test_a_dead_tile_makes_way_for_the_one_that_wins(forcing):
    state = octiles("A3", "B3", top=18, passes=1)
    assert state.play(PASS).stack != state.stack
    assert forcing(state, 1, 1) == plain_forcing(state, 1, 1) == {PASS: 1}
    assert forcing(replace(state, passes=0), 1, 1) == {}


def test_a_false_puzzle_is_told_apart():
    puzzle = of_length(2)[0]
    move, reply, following = sequel(puzzle.play)
    assert proving.fault(replace(puzzle, turns=1)) == "no move forces a win in 1"
    assert proving.fault(replace(puzzle, turns=3)) == f"{move} wins in 2, sooner than 3"
    assert "not the prover's" in proving.fault(replace(puzzle, play=Turn(puzzle.play.wins)))
    assert "its difficulty is" in proving.fault(replace(puzzle, difficulty=99.0))
    assert "its rating is" in proving.fault(replace(puzzle, rating=puzzle.rating + 1))
    assert "not an Octiles move" in proving.fault(replace(puzzle, moves="d6"))
    puzzle = next(each for each in of_length(2) if len(sequel(each.play)[2].wins) > 1)
    move, reply, following = sequel(puzzle.play)
    later = replace(puzzle, turns=1, moves=f"{puzzle.moves} {move} {reply}")
    assert "more than one solution" in proving.fault(later)
    assert all(way in proving.fault(later) for way in following.wins)
