"""The searches against plain minimax, and the clock that drives them."""

import math
from dataclasses import replace
from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest

from homestretch.core.bot import Budget
from homestretch.core.outcome import winners
from homestretch.octiles import engine
from homestretch.octiles.board import grid
from homestretch.octiles.engine import thinking
from homestretch.octiles.engine.bots import STYLE
from homestretch.octiles.engine.distance import COLUMN, lead
from homestretch.octiles.engine.frames import PROVEN, WIN
from homestretch.octiles.engine.position import MOST_MOVES, move_list, pack
from homestretch.octiles.engine.rules import list_moves, play
from homestretch.octiles.engine.thinking import AlphaBeta, BudgetLeft, TreeSearch
from homestretch.octiles.engine.weights import load
from homestretch.octiles.notation import PASS
from tests.octiles.engine.positions import game

pytestmark = pytest.mark.slow

WEIGHTS = load(None).duel


def minimax(position, depth, score, ply=0):
    if position.over:
        return ply - WIN if position.winners else 0
    if depth == 0:
        return score(position)
    moves, spare, best = move_list(), move_list(), -WIN
    for move in moves[: list_moves(position, moves)]:
        after = position.copy()
        play(after, move, spare)
        best = max(best, -minimax(after, depth - 1, score, ply + 1))
    return best


def searched(state, depth):
    return AlphaBeta(10_000).deepen(pack(state), BudgetLeft(Budget()), depth)


def grown(state, work):
    search = TreeSearch(WEIGHTS, pack(state), STYLE, work)
    search.grow_within(BudgetLeft(Budget(work=work)))
    return search


def narrow(states, most_moves):
    return [state for state in states if 1 < len(state.legal_moves()) <= most_moves]


def test_a_full_width_search_by_distance_agrees_with_minimax():
    cases = [(state, 3) for state in narrow(game(1), 30)[::2]]
    cases += [(state, 4) for state in narrow(game(2, runners=2), 12)[-8:]]
    cases += [(state, 5) for state in narrow(game(3, runners=1), 8)[:4]]
    cases += [(replace(game(1)[9], idle_turns=idle), 3) for idle in (97, 98, 99)]
    for state, depth in cases:
        found = searched(state, depth)
        assert found.score == minimax(pack(state), depth, lead)


def test_what_the_tree_proves_is_so():
    proofs = set()
    for seed in range(8):
        for state in game(seed, runners=2)[-7:-1]:
            root = grown(state, 3000).root
            if root.winners and root.turns <= 6:
                sign = 1 if root.winners >> root.mover & 1 else -1
                assert sign * searched(state, int(root.turns)).score >= WIN - int(root.turns)
                proofs.add((sign, int(root.turns)))
    assert proofs >= {(1, 1), (-1, 2), (1, 3), (-1, 4)}


def test_the_analyst_is_sure_of_each_move_that_wins_or_loses_within_three_turns():
    sure = 0
    for seed in range(8):
        for state in narrow(game(seed, runners=2)[-5:-1], 20):
            for value in engine.analyst().value_moves(state, Budget(work=20_000)):
                after = state.play(value.move)
                if after.places is None and abs(score := searched(after, 2).score) >= PROVEN:
                    assert value.worth == (score < 0)
                    sure += 1
    assert sure > 20


def side_score(state, seat):
    circles, own = state.options.finish_circles[seat], state.runners[seat]
    target = next((circle for circle in circles if circle not in own), circles[0])
    return sum(1 if spot in circles else -math.dist(grid(spot), grid(target)) for spot in own)


def baseline_moves(state):
    return [move for move in state.legal_moves() if move != PASS] or [PASS]


def baseline_worth(state, seat, turns):
    """`distance:N` as its definition reads, on the plain rules."""
    if state.places is not None:
        won = winners(state.places)
        return 0 if not won else (1000 + turns) * (1 if seat in won else -1)
    if turns == 0:
        return side_score(state, seat) - side_score(state, 1 - seat)
    worths = [baseline_worth(state.play(move), seat, turns - 1) for move in baseline_moves(state)]
    return max(worths) if state.turn == seat else min(worths)


@pytest.mark.parametrize(("turns", "most_moves", "step"), [(1, 99, 1), (2, 30, 3), (3, 12, 4)])
def test_distance_plays_a_best_move_by_its_definition(turns, most_moves, step):
    chooser = engine.chooser(f"distance:{turns}")
    for state in narrow(game(5), most_moves)[::-step]:
        worths = {
            move: baseline_worth(state.play(move), state.turn, turns - 1)
            for move in baseline_moves(state)
        }
        chosen = chooser(state, Random(1), Budget())
        assert worths[chosen] == pytest.approx(max(worths.values()), abs=20 / COLUMN)


def test_with_more_players_distance_1_plays_the_run_that_scores_best():
    chooser = engine.chooser("distance:1")
    for state in narrow(game(6, players=3), 40)[::2]:
        scores = {move: side_score(state.play(move), state.turn) for move in baseline_moves(state)}
        chosen = chooser(state, Random(1), Budget())
        assert scores[chosen] == pytest.approx(max(scores.values()), abs=20 / COLUMN)


def test_a_search_that_is_stopped_and_resumed_ends_as_one_that_is_not(monkeypatch):
    def search():
        best = AlphaBeta(5000).deepen(pack(state), BudgetLeft(Budget(work=5000)))
        return best, grown(state, 2000).nodes.tobytes()

    state = game(1)[12]
    whole = search()
    monkeypatch.setattr(thinking, "_SECONDS_A_SLICE", 0)
    monkeypatch.setattr(thinking, "_LEAST_SLICE", 1)
    assert search() == whole


@pytest.mark.parametrize("think", [0.002, 0.05, 1.0])
def test_slices_of_work_fill_the_time_and_stay_within_it(monkeypatch, think):
    clock = SimpleNamespace(now=0.0, perf_counter=lambda: clock.now)
    monkeypatch.setattr(thinking, "time", clock)
    rng, left = Random(1), BudgetLeft(Budget(think=think))
    while work := left.slice():
        clock.now += work * rng.uniform(1e-6, 2e-6)
        left.spend(work)
    assert 0.85 * think < clock.now <= think


def test_a_tree_whose_nodes_run_out_goes_on_within_them():
    search = TreeSearch(load(None).crowd, pack(game(1, players=4)[30]), STYLE, likely_work=1)
    search.grow(20_000)
    assert search.root.visits == 20_002
    assert len(search.nodes) - MOST_MOVES <= search.tree.used < len(search.nodes)


def test_rash_rivals_raise_the_hopes_of_a_side_that_is_nearly_home():
    def outlook(state, style):
        search = TreeSearch(load(None).crowd, pack(state), style, 1000)
        search.grow(1000)
        return float(search.root.outlook)

    rash = STYLE._replace(rivals_rashness=1.0)
    games = [game(seed, players=4, runners=2) for seed in range(8)]
    # The winner's turns before its last.
    late = [states[turn] for states in games for turn in (-10, -6)]
    assert fmean(outlook(state, rash) - outlook(state, STYLE) for state in late) > 0.01
    start = game(1, players=4)[0]
    assert outlook(start, rash) == outlook(start, STYLE)
