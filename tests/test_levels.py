"""The ten levels. How far apart they are is for benchmarks/levels.py to say."""

import pickle
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

import homestretch as hs
from homestretch import games
from homestretch.core.bot import Budget
from homestretch.core.levels import LEVELS, NAMED_LEVELS
from homestretch.core.outcome import winners
from homestretch.octiles import bots, levels
from tests.playing import any_options, whole_game

GAMES = ["ludo", "octiles"]


def choices(game, seed, count, **options):
    start = hs.new(game, **options or any_options(game, Random(seed)))
    played = (state for state, _ in whole_game(start, hs.bot("easy", seed=seed)))
    return list(islice((s for s in played if not s.is_chance and s.legal_moves()[1:]), count))


def moves(name, states, **budget):
    bot = pickle.loads(pickle.dumps(hs.bot(name, seed=3, **budget)))
    return [bot.choose(state) for state in states]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_level_plays_under_any_rules_and_repeats_its_moves(game):
    states = [state for seed in range(8) for state in choices(game, seed, 12)[::4]]
    assert {state.players for state in states} == {2, 3, 4}
    for name in LEVELS:
        budget = {"work": 200} if name == LEVELS[-1] else {}
        played = moves(name, states, **budget)
        assert all(move in state.legal_moves() for move, state in zip(played, states, strict=True))
        assert moves(name, states, **budget) == played


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_four_names_are_levels_in_their_order(game):
    numbers = [games.find(game).level_of(name) for name in NAMED_LEVELS]
    assert (numbers, numbers[-1]) == (sorted(set(numbers)), 10)
    states = choices(game, 1, 20)
    for name, number in zip(NAMED_LEVELS, numbers, strict=True):
        assert moves(name, states, work=200) == moves(f"level:{number}", states, work=200)


def test_the_lower_half_needs_no_engine():
    program = """
import sys, homestretch as hs
for game in ("ludo_red.11.30_yellow.41.0_die.4", hs.new("octiles", seed=7).text()):
    for level in range(1, 6):
        hs.bot(f"level:{level}").choose(hs.position(game))
sys.exit("numba" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("name", ["level:0", "level:11", "level:07", "level:", "level:N", "level"])
def test_there_are_no_other_levels(name):
    with pytest.raises(hs.OptionError, match=r"level:1 \.\.\. level:10"):
        hs.bot(name)


@pytest.mark.parametrize(
    ("given", "used"),
    [
        (Budget(), Budget(work=400)),
        (Budget(think=5.0), Budget(5.0, 400)),
        (Budget(work=10**6), Budget(work=400)),
        (Budget(work=9), Budget(work=9)),
    ],
)
def test_a_budget_cannot_make_a_level_stronger(given, used):
    asked = []
    levels.searches(400, lambda *all: asked.append(all[-1]), hs.new("octiles"), Random(), given)
    assert asked == [used]


@pytest.mark.parametrize("name", ["level:1", "level:3", "level:5"])
def test_short_sight_overlooks_no_win(name):
    for seed in range(6):
        start = hs.new("octiles", runners=2, seed=seed)
        *_, (state, _), (end, _) = whole_game(start, hs.bot("easy", seed=seed))
        assert winners(state.play(hs.bot(name, seed=seed).choose(state)).places) == (state.turn,)
        assert end.places


def test_the_first_level_goes_forward_whenever_it_can():
    bot, states = hs.bot("level:1", seed=1), choices("octiles", 2, 60, players=2)
    gains = [{run: bots._gain(state, run) for run in state.legal_runs()} for state in states]
    taken = [
        (gain[bot.choose(s)], max(gain.values())) for s, gain in zip(states, gains, strict=True)
    ]
    assert all(own > 0 for own, best in taken if best > 0)
    assert any(own < best for own, best in taken)
