import hashlib
from pathlib import Path

import pytest

from homestretch.analysis.puzzles import files, mining, proving, sets
from homestretch.analysis.puzzles.attempts import Status, attempt, solution
from homestretch.analysis.puzzles.puzzle import GRADES, PuzzleError
from homestretch.core.errors import IllegalMove, NotationError
from tests.puzzles.picks import (
    LUDO,
    RETIRED,
    SHIPPED,
    blunder,
    of_length,
    sequel,
    with_a_second_way,
)

DAY = 24 * 3600


def test_the_set_is_large_and_spread_over_lengths_and_grades():
    assert len(SHIPPED) >= 500
    assert min(len(of_length(turns)) for turns in (2, 3)) >= 200
    assert min(sum(puzzle.grade == grade for puzzle in SHIPPED) for grade in GRADES) >= 20
    for grade in GRADES[:-1]:
        assert {puzzle.turns for puzzle in SHIPPED if puzzle.grade == grade} == {2, 3}


@pytest.mark.parametrize("puzzles", [SHIPPED, LUDO], ids=["octiles", "ludo"])
def test_the_file_is_in_the_order_of_the_ratings_and_a_new_solver_starts_among_them(puzzles):
    ratings, game = [puzzle.rating for puzzle in puzzles], puzzles[0].rules
    assert ratings == sorted(ratings)
    assert 0 < ratings[10] < sets.first_rating(game.name) < ratings[-10]
    assert files.written(puzzles) == game.puzzles().shipped().read_text(encoding="utf-8")


def test_the_picker_solves_none_of_the_set_and_all_of_the_retired():
    for puzzle in SHIPPED:
        assert not proving.is_given_away(puzzle)
        assert len(puzzle.position.legal_moves()) >= mining.FEWEST_MOVES
    assert all(map(proving.is_given_away, RETIRED))
    assert len(of_length(1)) == 50


def test_no_two_puzzles_share_a_game_or_a_length_and_a_run():
    assert len({tuple(puzzle.options["stack"]) for puzzle in SHIPPED}) == len(SHIPPED)
    firsts = [(puzzle.turns, next(iter(puzzle.play.wins))) for puzzle in SHIPPED]
    assert len(set(firsts)) == len(SHIPPED)


def test_the_ids_under_which_devices_keep_progress_stay_the_same():
    released = Path(__file__).with_name("released_ids.txt").read_text("utf-8").split()
    assert hashlib.sha256(" ".join(released).encode()).hexdigest()[:12] == "f7ac79610476"
    assert set(released) <= {puzzle.id for puzzle in SHIPPED + RETIRED}


def test_the_puzzle_of_the_day_lasts_a_day_and_waits_for_all_the_others():
    midnight = 20_000 * DAY
    assert sets.of_the_day("octiles", midnight) is sets.of_the_day("octiles", midnight + DAY - 1)
    days = [sets.of_the_day("octiles", midnight + day * DAY) for day in range(len(SHIPPED))]
    assert len({puzzle.id for puzzle in days}) == len(SHIPPED)
    assert len({puzzle.grade for puzzle in days[:7]}) > 1


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_the_solution_wins_on_its_last_turn(turns):
    puzzle = of_length(turns)[-1]
    moves = list(solution(puzzle.play))
    statuses = [attempt(puzzle, moves[:count]).status for count in range(turns + 1)]
    assert statuses == [Status.OPEN] * turns + [Status.SOLVED]
    assert attempt(puzzle, [move.upper() for move in moves]).status == Status.SOLVED
    with pytest.raises(PuzzleError, match="already over"):
        attempt(puzzle, [*moves, "pass"])


def test_after_the_first_move_any_that_wins_in_time_is_right():
    puzzle = with_a_second_way()
    first, _, second = sequel(puzzle.play)
    for move, (_, third) in second.wins.items():
        for last in third.wins:
            assert attempt(puzzle, [first, move, last]).status == Status.SOLVED


@pytest.mark.parametrize(("loses", "status"), [(True, Status.LOST), (False, Status.REFUTED)])
def test_a_wrong_move_is_answered(loses, status):
    puzzle, move = next((p, m) for p in of_length(2) if (m := blunder(p, loses=loses)))
    now = attempt(puzzle, [move])
    assert (now.status, now.turn) == (status, None)
    assert [str(each) for _, each in now.latest] == [move, puzzle.play.refuted[move]]


def test_a_last_move_that_does_not_win_runs_out_of_turns():
    puzzle = next(each for each in of_length(1) if not each.play.refuted)
    wrong = next(m for m in map(str, puzzle.position.legal_moves()) if m not in puzzle.play.wins)
    assert attempt(puzzle, [wrong]).status == Status.OUT_OF_TURNS


def test_what_is_no_legal_move_is_refused():
    with pytest.raises(NotationError):
        attempt(SHIPPED[0], ["d6"])
    with pytest.raises(IllegalMove):
        attempt(SHIPPED[0], ["c3/0:A6-B1"])


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"\n", "holds no puzzles"),
        (b"\n\xff\xfe", "line 2 is not a puzzle: Invalid JSON"),
        (files.written(SHIPPED[:1]).replace('"turns":', '"turns":4').encode(), "puzzle: turns: "),
        (b'{"game": "octiles"}', "turns: Field required"),
    ],
    ids=["empty", "binary", "too long", "incomplete"],
)
def test_a_bad_file_names_its_fault(tmp_path, content, reason):
    (tmp_path / "bad").write_bytes(content)
    with pytest.raises(PuzzleError, match=reason):
        files.read(tmp_path / "bad")
