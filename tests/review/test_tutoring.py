"""Who answers for a move, the lines of a mistake, and a player's grade and exercises."""

from dataclasses import replace
from functools import reduce

import pytest

import homestretch as hs
from benchmarks.reviewer import play
from homestretch import games
from homestretch.analysis.review import progress, summary
from homestretch.analysis.review.authors import authors
from homestretch.analysis.review.judge import Assessment, Choice, judge
from homestretch.analysis.review.progress import Progress, ReviewedGame
from homestretch.analysis.review.report import Review
from homestretch.analysis.review.reviewer import Reviewer, review
from homestretch.analysis.review.skill import GRADES, skill
from homestretch.records.record import compose, options_of, steps
from tests.review import test_review

little_thought = test_review.little_thought

RACE = '[Game "ludo"][Players "2"][Rules "order=seated"]{} d6 0-1 d1 1-2 d2 d1 2-3 d2 d1 3-4'


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ("", {}),
        ('[Continued "2"][TopHints "2 4"]', {1: "earlier", 2: "earlier", 4: "hint"}),
        ('[StandIn "0"][StandInMoves "7"][Handovers "0:bot@0"]', {7: "stand-in"}),
        ('[StandIn "0"][Handovers "0:bot@2 0:back@7"]', {4: "stand-in", 7: "stand-in"}),
        ('[Handovers "0:given@4 0:moved@7"]', {2: "other", 4: "other"}),
        ('[Handovers "0:given@4 0:back@7"]', {7: "other"}),
        (f'[TopHints "x -2 1 99 {"9" * 5000}"][Continued "soon"]', {}),
    ],
)
def test_a_record_says_who_chose_each_move(tags, expected):
    assert authors(hs.Record.parse(RACE.format(tags))) == expected


def made_up(*losses_and_stakes):
    choices = [Choice(1, 0.5 - loss, "", 0.5, (), stake) for loss, stake in losses_and_stakes]
    verdicts = tuple(Assessment(0, (0.5, 0.5), choice=each) for each in choices)
    return Review(games.find("ludo"), 2, verdicts).account(0)


def test_a_grade_goes_by_what_was_at_stake_and_needs_enough_to_go_by():
    careless, careful = made_up(*[(0.01, 0.01)] * 9), made_up(*[(0.01, 0.4)] * 9)
    assert careless.loss == careful.loss
    assert careless.skill.grade == "beginner"
    assert careful.skill.level > 2
    assert made_up(*[(0, 0.1)] * 9).skill.grade == "expert"
    for too_little in ([(0, 0.1)] * 4, [(0, 0.0001)] * 50, [(0, None)] * 50):
        assert made_up(*too_little).skill is None


@pytest.mark.parametrize("game", ["ludo", "octiles"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_scale_has_every_grade_in_order(game, players):
    grades = [skill(game, players, share / 1000).grade for share in range(1500, -1, -1)]
    assert list(dict.fromkeys(grades)) == list(GRADES)


def test_exercises_come_newest_first_and_a_missed_one_goes_to_the_back():
    old = ReviewedGame("old", 1, 2, 1.0, {"7": 0})
    new = ReviewedGame("new", 2, 2, 0.0, {"30": 0, "4": 0})
    assert progress.deal([old, new]) == progress.Exercise("new", 4, 3)
    new = new.tried(4, 10, solved=False).tried(30, 11, solved=True)
    assert progress.deal([old, new]) == progress.Exercise("old", 7, 2)
    assert progress.deal([old.tried(7, 12, solved=False), new]) == progress.Exercise("new", 4, 2)
    assert Progress.of("ludo", [new, old]).trend == [0, 2]


def opening(game):
    record, _ = play(game, "random", 2, 1)
    moves = record.moves[: 150 if game == "ludo" else 12]
    return compose(games.find(game), options_of(record), moves, None, {})


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ludo", "octiles"])
def test_every_error_has_two_legal_lines_that_reach_the_other_side(game):
    record = opening(game)
    found, errors = hs.review(record), 0
    for (state, _), move in zip(steps(record), found.moves, strict=True):
        if not (choice := move.choice) or choice.grade in ("best", "good"):
            assert not (choice and choice.line)
            continue
        errors += 1
        assert (choice.line[0], choice.best_line[0]) == (move.move, choice.best)
        assert choice.best in choice.as_good
        assert move.move not in choice.as_good
        for line in (choice.line, choice.best_line):
            assert len(line) > 2
            reduce(lambda state, move: state.play(move), line, state)
        if game == "ludo":
            rolls = ([m for m in line if m[0] == "d"] for line in (choice.line, choice.best_line))
            assert next(rolls) == next(rolls)
    assert errors
    worst = found.moves[found.turning_points[0] - 1].choice
    assert f"Better: {' '.join(worst.best_line)}\n" in summary.in_words(*found._source) + "\n"


@pytest.mark.slow
def test_nobody_is_charged_with_a_top_hint_or_with_anothers_move():
    record = opening("ludo")
    first, second, third = sorted(review(record).turning_points()[:3])
    tags = {"Continued": str(first), "StandInMoves": str(second), "TopHints": str(third)}
    found = hs.review(replace(record, tags={**record.tags, **tags}))
    assert not {first, second, third} & set(found.turning_points)
    assert not any(move.choice or move.luck for move in found.moves[:first])
    assert (found.moves[second - 1].by, found.moves[second - 1].choice) == ("stand-in", None)
    assert (found.moves[third - 1].choice.grade, found.moves[third - 1].choice.loss) == ("best", 0)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ludo", "octiles"])
def test_another_engines_review_gains_lines_and_keeps_every_figure(game):
    record, verdicts = opening(game), []
    for state, move in steps(record):
        others = [] if state.is_chance else [m for m in state.legal_moves() if m != move]
        choice = Choice(1, 0.25, str(others[-1]), 0.5, ()) if others else None
        verdicts.append(Assessment(state.turn, (0.25, 0.75), choice=choice))
    kept = Review.of(record, verdicts, {})
    reviewer = Reviewer(record, kept)
    for piece in reviewer.pieces():
        reviewer.take(judge(piece))
    assert kept.unexplained()
    assert not reviewer.review().unexplained()
    for old, new in zip(verdicts, reviewer.review().verdicts, strict=True):
        bare = new.choice and replace(new.choice, lines=(), as_good=(), halfway=())
        assert replace(new, choice=bare) == old
        assert not old.choice or new.choice.lines[1][0] == old.choice.best in new.choice.as_good
