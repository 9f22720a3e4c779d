"""Ludo's rollouts, held to an exact solution, and its shipped puzzles held to fresh rollouts."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from homestretch.analysis.puzzles import mining, proving, rollouts
from homestretch.analysis.puzzles.puzzle import GRADES, Turn
from homestretch.ludo import puzzles
from homestretch.ludo.options import settled
from homestretch.ludo.positions import ludo
from tests.puzzles.picks import LUDO


def test_the_set_is_large_varied_and_under_the_standard_rules():
    assert len({puzzle.position for puzzle in LUDO}) == len(LUDO) >= 200
    assert min(sum(puzzle.grade == grade for puzzle in LUDO) for grade in GRADES) >= 15
    assert {puzzle.position.options for puzzle in LUDO} == {settled(players=n) for n in (2, 4)}
    lures = Counter(
        why.code
        for puzzle in LUDO
        for move, why in puzzles.natural(puzzle.position).items()
        if str(move) == puzzle.rollout.natural
    )
    assert lures.total() == len(LUDO)
    assert min(lures[f"natural-{code}"] for code in ("capture", "home", "rules")) >= 10


def test_in_each_one_move_is_clearly_best_and_the_hint_rules_out_another():
    for puzzle in LUDO:
        state, (best, *others) = puzzle.position, puzzle.rollout.moves
        assert list(puzzle.play.wins) == [best]
        assert puzzle.rollout.natural in others
        assert len(others) + 1 >= mining.FEWEST_MOVES_WITH_DICE
        assert rollouts.least_lead(puzzle, at_worst=True) >= rollouts.CLEARLY_BEHIND
        starts = {
            str(move): puzzle.rules.view.move(state, move)["from"] for move in state.legal_moves()
        }
        [hint] = puzzles.hints(state, puzzle.rules.read_move(state, best))
        assert hint.at in [starts[move] for move in others]


def exact_chances(first):
    """Red's chance in each position that can follow, by value iteration over the plain rules."""
    following, waiting = {}, [first]
    while waiting:
        if (state := waiting.pop()) not in following:
            following[state] = [state.play(move) for move in state.legal_moves()]
            waiting += following[state]
    number = {state: at for at, state in enumerate(following)}
    chances = [float(state.places == (1, 2)) for state in following]
    steps = [
        (
            number[state],
            fmean if state.is_chance else (max, min)[state.turn],
            [*map(number.get, after)],
        )
        for state, after in following.items()
        if after
    ]
    for _ in range(200):
        for at, choose, after in steps:
            chances[at] = choose([chances[each] for each in after])
    return dict(zip(following, chances, strict=True))


@pytest.mark.slow
def test_rollouts_find_the_exact_chances_and_take_most_of_the_luck_out():
    state = ludo((51, 56, 57, 57), (54, 57, 57, 57)).play("d1")
    exact, results = exact_chances(state), puzzles.roller().results(state, 2000, 1)
    assert len(results) == 2
    for move, own in results.items():
        assert fmean(own) == pytest.approx(exact[state.play(move)], abs=0.005)
        assert stdev(own) < 0.1
    assert results == puzzles.roller().results(state, 2000, 1)
    assert results != puzzles.roller().results(state, 2000, 2)


@pytest.mark.slow
def test_a_sample_holds_on_fresh_dice():
    assert [proving.fault(puzzle) for puzzle in Random(1).sample(LUDO, 10)] == [None] * 10


@pytest.mark.slow
@pytest.mark.parametrize("part", range(2))
def test_every_shipped_puzzle_holds_on_fresh_dice(part):
    assert {each.id: fault for each in LUDO[part::2] if (fault := proving.fault(each))} == {}


@pytest.mark.slow
def test_a_false_puzzle_is_told_apart():
    puzzle = max(LUDO, key=lambda each: sum(map(sum, each.position.tokens)) / each.position.players)
    rollout = puzzle.rollout
    best, natural, figures = next(iter(rollout.moves)), rollout.natural, rollout.moves

    def fault(moves=figures, natural=natural, **changes):
        given = {"rollout": replace(rollout, moves=moves, natural=natural), "rating": 0}
        return proving.fault(replace(puzzle, **given | changes))

    assert "its rating is" in fault(rating=puzzle.rating + 1)
    assert "no figures" in fault(rollout=None)
    assert "not those of the legal moves" in fault({best: figures[best]})
    assert "not one legal move" in fault(play=Turn({}))
    assert "no move is clearly best" in fault(play=Turn({natural: None}))
    assert "not a natural move that is worse" in fault(natural=best)
    flattered = replace(figures[best], chance=figures[best].chance + 0.15)
    assert f"on other dice, {best} wins" in fault(figures | {best: flattered})
    third = next(move for move in figures if move not in (best, natural))
    swapped = figures | {best: figures[third], third: figures[best]}
    assert "on other dice" in fault(swapped, play=Turn({third: None}))
