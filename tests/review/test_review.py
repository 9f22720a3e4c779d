import json
from dataclasses import replace
from statistics import variance

import pytest

import homestretch as hs
from benchmarks.reviewer import losses_on, play, run_backwards, spare_a_runaway
from homestretch import games
from homestretch.analysis.review import summary
from homestretch.analysis.review.judge import Question, best_moves, judge
from homestretch.analysis.review.report import Grade
from homestretch.analysis.review.reviewer import review
from homestretch.ludo.positions import ludo
from homestretch.records.record import steps

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def little_thought(monkeypatch):
    for name, work in (("ludo", 50), ("octiles", 3_000)):
        game = games.GAMES[name]
        standards = replace(game.standards, work=lambda state, work=work: work)
        monkeypatch.setitem(games.GAMES, name, replace(game, standards=standards))


def test_the_luck_of_all_six_rolls_adds_up_to_nothing_and_a_capture_is_the_luckiest():
    state = ludo([11], [41], tokens=1)
    verdicts = judge([Question(state, roll, 1) for roll in state.legal_moves()])
    luck = [verdict.luck[0] for verdict in verdicts]
    assert sum(luck) == pytest.approx(0, abs=1e-4)
    assert luck.index(max(luck)) + 1 == 4
    assert [verdict.luck[1] for verdict in verdicts] == pytest.approx(
        [-each for each in luck], abs=1e-4
    )


def test_rolls_are_luck_choices_are_skill_and_forced_moves_are_neither():
    record, _ = play("ludo", "easy", 3, seed=1)
    shares = []
    judged = review(record, shares.append)
    assert shares == sorted(shares)
    assert 0 == shares[0] < shares[-1] <= 1
    for (state, _), verdict in zip(steps(record), judged.verdicts, strict=True):
        assert (verdict.luck is not None) == state.is_chance
        assert (verdict.choice is not None) == (
            not state.is_chance and len(state.legal_moves()) > 1
        )
        assert sum(verdict.wins) == pytest.approx(1, abs=1e-3)
    assert judged.verdicts[-1].wins == tuple(float(place == 1) for place in record.final.places)
    choices = [verdict.choice for verdict in judged.verdicts if verdict.choice]
    assert {choice.place for choice in choices} == {1, 2}
    counted = sum(judged.account(seat).choices for seat in range(3))
    assert counted == sum(choice.place == 1 for choice in choices)
    for choice in choices:
        assert choice.loss >= 0
        assert bool(choice.reasons) == (judged.grade(choice) not in (Grade.BEST, Grade.GOOD))


def test_taking_luck_away_shrinks_the_variance_of_results():
    results, adjusted = [], []
    for seed in range(5):
        record, _ = play("ludo", "medium", 2, seed)
        account = review(record).account(0)
        results.append(float(record.final.places[0] == 1))
        adjusted.append(results[-1] - account.luck - account.others_luck)
    assert variance(adjusted) < variance(results) / 10


@pytest.mark.parametrize("game", ["ludo", "octiles"])
def test_stronger_bots_give_away_less_in_the_same_positions(game):
    losses = losses_on(play(game, "medium", 2, 1)[0], 1)
    assert losses["expert"] < losses["medium"] < losses["random"]


@pytest.mark.parametrize(
    ("game", "seed", "plant"), [("ludo", 4, spare_a_runaway), ("octiles", 3, run_backwards)]
)
def test_a_planted_blunder_is_the_first_turning_point(game, seed, plant):
    record, planted = play(game, "expert", 2, seed, plant)
    record = replace(record, moves=record.moves[: planted + 4])
    judged = review(record)
    assert judged.turning_points()[0] == planted
    assert f"Move {planted}, " in summary.in_words(record, judged)


@pytest.mark.parametrize("moves", ["", "d6", "d6 d1 d6 0-1"])
def test_a_game_that_has_hardly_begun_has_a_review_too(moves):
    record = hs.Record.parse(f'[Game "ludo"]\n[Players "2"]\n[Seat0 "A\x1b[2J"]\n{moves}')
    judged = review(record)
    assert len(json.loads(json.dumps(summary.as_data(record, judged)))["moves"]) == len(
        record.moves
    )
    words = summary.in_words(record, judged)
    assert "No move gave much away" in words
    assert "\x1b" not in words


def test_hints_are_the_best_three_moves_in_order():
    hints = best_moves(ludo([3, 12, 20, 45], [32]).play("d3"))
    assert (len(hints), str(hints[0].move)) == (3, "3-6")
    assert hints[0].worth > hints[1].worth >= hints[2].worth
