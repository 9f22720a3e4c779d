"""The analyst: its chances, its search and its budget."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from statistics import fmean

import numpy as np
import pytest

import homestretch as hs
from homestretch.core.bot import Budget
from homestretch.lab.stats import by_tenth
from homestretch.ludo import engine
from homestretch.ludo.engine import analysis, weight_files
from homestretch.ludo.engine.network import new_network
from homestretch.ludo.engine.packed import pack, pack_rules
from homestretch.ludo.engine.search import look_ahead, new_lines, new_replies
from tests.ludo.engine.games import choices_of, position, states_of

pytestmark = [pytest.mark.slow, pytest.mark.everyday]


@pytest.fixture(scope="module")
def analyst():
    return engine.analyst()


@pytest.fixture
def work_done(monkeypatch):
    """The positions that each call of the search kernel evaluates."""
    done = []

    def counting(network, rules, packed, depth, work, *room):
        left = look_ahead(network, rules, packed, depth, work, *room)
        done.append(work - left)
        return left

    monkeypatch.setattr(analysis, "look_ahead", counting)
    return done


@pytest.mark.parametrize("seed", range(16))
def test_chances_add_up_in_every_kind_of_position(analyst, seed):
    states = list(states_of(seed))
    for state in states[:12] + states[12::7] + states[-3:]:
        chances = analyst.chances(state)
        places = np.array(chances.places)
        shared = [2, 2, 0, 0] if state.options.teams == "partners" else [1] * state.players
        assert places.sum(axis=0) == pytest.approx(shared, abs=1e-4)
        assert places.sum(axis=1) == pytest.approx([1] * state.players, abs=1e-4)
        assert places.min() >= 0
        assert chances.wins == tuple(places[:, 0])
        if state.options.teams == "none":
            for place, seat in enumerate(state.finished):
                assert places[seat, place] == 1
    assert tuple(places.argmax(axis=1) + 1) == state.places
    assert analyst.value_moves(state, Budget()) == []


@pytest.mark.parametrize("order", ["rolled", "clockwise"])
@pytest.mark.parametrize("rolls", ["", "3", "3 3", "6 2 2", "5 5 1 1", "5 5 1 1 4"])
def test_a_roll_offs_chances_are_the_mean_over_its_next_roll(analyst, order, rolls):
    state = hs.new("ludo", order=order)
    for pips in rolls.split():
        state = state.play(f"d{pips}")
    after = [analyst.chances(state.play(roll)).places for roll in state.legal_moves()]
    assert analyst.chances(state).places == pytest.approx(np.mean(after, axis=0), abs=1e-5)


def plain_expectimax(analyst, state, depth):
    if depth == 0 or state.places:
        return np.array(analyst.chances(state).places)
    outcomes = [state.play(roll) for roll in state.legal_moves()]
    replies = [
        each.play(analyst.value_moves(each, analysis.NO_SEARCH)[0].move) if each.die else each
        for each in outcomes
    ]
    return np.mean([plain_expectimax(analyst, reply, depth - 1) for reply in replies], axis=0)


@pytest.mark.parametrize("seed", range(6))
def test_the_search_agrees_with_expectimax_on_the_plain_rules(analyst, seed):
    states = [state for state in states_of(seed) if state.is_chance and state.order]
    network, table = new_network(weight_files.load()), np.zeros((4, 4), np.float32)
    for state in (states[0], states[len(states) // 2], states[-1]):
        rules = pack_rules(state.options)
        look_ahead(network, rules, pack(state), 3, 10**6, new_replies(), new_lines(), table)
        found = table.T[list(state.options.arms), : state.players]
        assert found == pytest.approx(plain_expectimax(analyst, state, 3), abs=1e-4)


def test_a_race_of_last_tokens_has_its_exact_chances(analyst):
    # Each needs a one, and a six rolls again: the mover wins 1/6 + 1/6 p + 4/6 (1 - p) = 5/9.
    state = position((56,), (56,), preset="british")
    assert analyst.chances(state).wins[0] == pytest.approx(5 / 9, abs=0.02)


@pytest.mark.parametrize("work", [1, 50, 700, 20_000])
def test_every_move_is_valued_best_first_within_the_work(analyst, work_done, work):
    for state in choices_of(3, preset="modern")[::25]:
        work_done.clear()
        values = analyst.value_moves(state, Budget(work=work))
        assert {value.move for value in values} == set(state.legal_moves())
        assert [value.worth for value in values] == sorted((v.worth for v in values), reverse=True)
        # The kernel stops on the first count past its budget.
        assert sum(work_done) <= max(work + 1, len(values))
        assert values == analyst.value_moves(state, Budget(work=work))


@pytest.mark.parametrize("think", [0.0005, 0.004, 0.03])
def test_the_search_keeps_to_its_time_on_a_steady_clock(analyst, work_done, monkeypatch, think):
    def clock():
        return 2e-6 * sum(work_done)

    monkeypatch.setattr(analysis, "perf_counter", clock)
    taken = []
    for state in choices_of(4, preset="modern")[:150:15]:
        work_done.clear()
        analyst.value_moves(state, Budget(think=think))
        taken.append(clock())
    assert max(taken) <= think
    assert fmean(taken) > think / 10


def test_a_clock_too_coarse_to_have_moved_does_no_harm(analyst, monkeypatch):
    ticks = count()
    monkeypatch.setattr(analysis, "perf_counter", lambda: next(ticks) // 6 / 64)
    state = choices_of(4, preset="modern")[20]
    assert len(analyst.value_moves(state, Budget(think=0.01))) == len(state.legal_moves())


def test_threads_can_share_an_analyst(analyst):
    def values(state):
        return analyst.value_moves(state, Budget(work=5000))

    states = choices_of(5, preset="british")[::8]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(values, states)) == list(map(values, states))


def test_once_first_is_gone_a_move_is_worth_its_chance_of_second(analyst):
    state = position((10, 30), (57, 57), (5, 20), (0, 44), finished=(1,), roll=3, preset="modern")
    for value in analyst.value_moves(state, Budget(work=500)):
        assert value.chances.wins == pytest.approx((0, 1, 0, 0))
        assert 0 < value.worth == value.chances.places[0][1]


def test_a_partners_move_is_worth_the_pairs_chance(analyst):
    state = position((10, 30), (3, 8), (57, 57), (0, 44), finished=(2,), roll=3, teams="partners")
    for value in analyst.value_moves(state, Budget(work=500)):
        assert 0.5 < value.worth == value.chances.wins[0] == value.chances.wins[2]


@pytest.mark.long
def test_chances_come_true_in_fresh_self_play():
    tenths = by_tenth(engine.calibration(1000, seed=1))
    assert len(tenths) == 10
    for tenth in tenths:
        assert tenth.real == pytest.approx(tenth.judged, abs=0.05)


def test_the_bench_gives_its_figures():
    figures = engine.bench(0.01)
    assert [figure.unit for figure in figures] == ["rolls/s", "positions/s"]
    assert all(figure.value > 0 for figure in figures)
