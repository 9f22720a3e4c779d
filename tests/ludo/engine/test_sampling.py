"""`expert` with little work, which follows samples of the lines."""

from statistics import fmean

import numpy as np
import pytest

from homestretch.core.bot import Budget
from homestretch.ludo import engine
from homestretch.ludo.engine import analysis, weight_files
from homestretch.ludo.engine.network import new_network
from homestretch.ludo.engine.packed import pack, pack_rules
from homestretch.ludo.engine.sampling import best_by_samples, new_samples
from homestretch.ludo.engine.search import look_ahead, new_lines, new_replies
from tests.ludo.engine.games import choices_of, position

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def analyst():
    return engine.analyst()


def test_with_no_work_to_spare_the_network_chooses(analyst):
    for state in (state for seed in range(4) for state in choices_of(seed)[::10]):
        values = analyst.value_moves(state, analysis.NO_SEARCH)
        best = [value.move for value in values if value.worth >= values[0].worth - 1e-6]
        assert analyst.best_move(state, analysis.NO_SEARCH) in best


def test_samples_of_the_lines_come_to_what_all_of_them_do():
    network, table = new_network(weight_files.load()), np.zeros((4, 4), np.float32)
    replies, samples = new_replies(), new_samples()
    sampled, unsearched = [], []
    for state in choices_of(1, preset="modern")[20:140:6]:
        rules, goal = pack_rules(state.options), (0, state.turn)
        after = pack(state.play(state.legal_moves()[0]))
        # Two moves that are alike stay level, so the search runs to its last line.
        best_by_samples(network, rules, np.array([after, after]), goal, 10**6, replies, samples)
        one, other = samples.worths[-1, :2]
        assert one == other
        look_ahead(network, rules, after, 4, 10**6, replies, new_lines(), table)
        whole = float(table[goal])
        look_ahead(network, rules, after, 0, 1, replies, new_lines(), table)
        sampled.append(abs(one - whole))
        unsearched.append(abs(table[goal] - whole))
    assert fmean(sampled) < fmean(unsearched) / 3


@pytest.mark.parametrize("work", [1, 30, 9000])
def test_a_capture_that_saves_the_game_is_found_with_any_work(analyst, work):
    state = position((20, 40), (49, 57), roll=3, preset="modern")
    assert str(analyst.best_move(state, Budget(work=work))) == "20-23"


def test_a_race_that_ends_within_the_lines_is_played_right(analyst):
    # Bringing one home earns a roll, and leaves a single token to finish.
    state = position((54, 56), (56, 57), roll=1, preset="quick")
    assert str(analyst.best_move(state, Budget(work=9000))) == str(state.legal_moves()[-1])
