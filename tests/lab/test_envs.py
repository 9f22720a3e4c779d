"""The PettingZoo and Gymnasium environments."""

import copy
import pickle
import random
import subprocess
import sys
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test

import homestretch as hs
from homestretch import games
from homestretch.lab import aec_env, gym_env
from homestretch.lab.envs.settings import rewards
from tests.playing import any_options

each_game = pytest.mark.parametrize("game", games.GAMES)


def finish(env, bot):
    """Play a Gymnasium episode out, and give its last step."""
    while True:
        moves = env.encoder.moves(env.position) if env.action_masks().sum() > 1 else {}
        action = env.encoder.action(env.position, bot.choose(env.position)) if moves else None
        step = env.step(env.action_masks().argmax() if action is None else action)
        if step[2] or step[3]:
            return step
        assert step[1] == 0


def carry_on(env, steps=15):
    """What either kind of environment shows, as its first legal action is taken each time."""
    shown = []
    for _ in range(steps):
        if hasattr(env, "last"):
            shown.append(env.last())
            env.step(shown[-1][0]["action_mask"].argmax())
        else:
            shown.append(env.step(env.action_masks().argmax()))
    return shown


@each_game
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.filterwarnings("error")
def test_the_libraries_own_checks_pass_without_a_warning(game, seed):
    options = {"turn_limit": {"ludo": 400, "octiles": 20}[game], "ask_forced": seed == 3}
    options |= any_options(game, Random(seed)) if seed else {}
    api_test(aec_env(game, **options), num_cycles=200)
    seed_test(lambda: aec_env(game, **options))
    check_env(gym_env(game, **options), skip_render_check=seed > 0)


@each_game
@pytest.mark.parametrize("seed", range(5))
def test_agents_see_the_position_and_are_paid_by_their_places(game, seed):
    env, bot = aec_env(game, **any_options(game, Random(seed))), hs.bot("easy", seed=seed)
    env.reset(seed=seed)
    paid = {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        state, seat = env.position, env.possible_agents.index(agent)
        assert (seen["observation"] == env.encoder.observe(state, seat)).all()
        assert not truncated
        if terminated:
            paid[seat] = reward
            env.step(None)
        elif state.places:
            env.step(env.encoder.actions - 1)
        else:
            assert (reward, seat) == (0, state.turn)
            assert seen["action_mask"].sum() == len(state.legal_moves()) > 1
            assert not env.observe(env.possible_agents[seat - 1])["action_mask"].any()
            env.step(env.encoder.action(state, bot.choose(state)))
    assert paid == dict(enumerate(rewards(state.places, state.teams)))


@pytest.mark.parametrize(
    ("places", "teams", "paid"),
    [
        ((2, 1), (0, 1), [-1, 1]),
        ((3, 1, 2), (0, 1, 2), [-1, 1, 0]),
        ((1, 2, 3, 4), (0, 1, 2, 3), [1, 1 / 3, -1 / 3, -1]),
        ((2, 1, 2, 2), (0, 1, 2, 3), [-1 / 3, 1, -1 / 3, -1 / 3]),
        ((2, 1, 2, 1), (0, 1, 0, 1), [-1, 1, -1, 1]),
        ((1, 1, 1, 1), (0, 0, 1, 1), [0, 0, 0, 0]),
    ],
)
def test_rewards(places, teams, paid):
    assert rewards(places, teams).tolist() == paid


def test_a_learners_episode_ends_as_soon_as_its_place_is_settled():
    env, met = gym_env("ludo", preset="quick", seed=0), set()
    for _ in range(20):
        seat = env.reset()[1]["seat"]
        _, reward, terminated, _, _ = finish(env, hs.bot("random", seed=0))
        finished = env.position.finished
        place = finished.index(seat) + 1 if seat in finished else 4
        assert (terminated, len(finished)) == (True, min(place, 3))
        assert reward == pytest.approx((5 - 2 * place) / 3)
        met |= {("seat", seat), ("place", place)}
    assert len(met) == 8


def test_a_game_with_no_choice_in_it_is_one_pass():
    env = gym_env("ludo", players=2, tokens=1, seat=1)
    _, info = env.reset(seed=0)
    assert np.flatnonzero(info["action_mask"]).tolist() == [57]
    assert env.step(57)[1:4] == ((1 if env.position.places[1] == 1 else -1), True, False)
    asking = gym_env("ludo", players=2, tokens=1, ask_forced=True)
    assert np.flatnonzero(asking.reset(seed=0)[1]["action_mask"]).tolist() == [0]


def test_the_turn_limit_truncates():
    env = gym_env("octiles", turn_limit=6, seat=0, seed=0)
    env.reset()
    assert [step[1:4] for step in carry_on(env, 3)] == [(0, False, False)] * 2 + [(0, False, True)]
    with pytest.raises(hs.HomestretchError, match=r"call reset\(\)"):
        env.step(0)
    env = aec_env("octiles", turn_limit=6, seed=0)
    env.reset()
    carry_on(env, 6)
    assert env.last()[1:4] == (0, False, True)


def test_each_other_seat_can_have_a_bot_of_its_own():
    class Watcher:
        seats = frozenset()

        def choose(self, state):
            self.seats |= {state.turn}
            return state.legal_moves()[0]

    watcher = Watcher()
    env = gym_env("ludo", opponent=["medium", watcher, "four-rules"], seat=3, seed=0)
    env.reset()
    carry_on(env)
    assert watcher.seats == {1}


@pytest.mark.slow
@each_game
def test_a_seed_repeats_the_games_against_the_top_level(game):
    envs = [gym_env(game, opponent="expert") for _ in range(2)]
    runs = [(env.reset(seed=1), carry_on(env, 6)) for env in envs]
    assert data_equivalence(*runs, exact=True)


@each_game
@pytest.mark.parametrize("make", [aec_env, gym_env])
def test_seeds_repeat_and_touch_no_global_generator(game, make):
    before = random.getstate(), np.random.get_state()[1].tolist()
    envs = make(game, seed=5), make(game), make(game)
    for env, seed in zip(envs, (None, 5, 6), strict=True):
        env.reset(seed=seed)
    first, second, other = map(carry_on, envs)
    assert data_equivalence(first, second, exact=True)
    assert not data_equivalence(first, other)
    assert before == (random.getstate(), np.random.get_state()[1].tolist())


@each_game
@pytest.mark.parametrize("make", [aec_env, lambda game: gym_env(game, opponent="easy")])
def test_copies_made_in_mid_game_go_on_alike(game, make):
    env = make(game)
    env.reset(seed=2)
    carry_on(env, 5)
    copies = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    expected = carry_on(env, 8)
    assert all(data_equivalence(carry_on(each, 8), expected, exact=True) for each in copies)


@each_game
@pytest.mark.parametrize("make", [aec_env, lambda game: gym_env(game, illegal="raise")])
def test_bad_actions_and_scribbling_change_nothing(game, make):
    env, twin = make(game), make(game)
    with pytest.raises(hs.HomestretchError, match=r"call reset\(\)"):
        env.step(0)
    first, _ = env.reset(seed=3), twin.reset(seed=3)
    arrays = [first[0], first[1]["action_mask"]] if first else env.last()[0].values()
    for array in arrays:
        array[:] = 1
    with pytest.raises(hs.HomestretchError, match="is not legal here: the mask allows"):
        env.step(env.encoder.mask(env.position).argmin())
    for bad in (-1, env.encoder.actions, 1.0, True, None, "pass", np.array([0, 1])):
        with pytest.raises(hs.HomestretchError, match="is not an action"):
            env.step(bad)
    assert data_equivalence(carry_on(env, 5), carry_on(twin, 5), exact=True)


def test_agents_cannot_be_gone_through_before_a_reset():
    env = aec_env("ludo")
    for early in (env.agent_iter, env.last, env.render):
        with pytest.raises(hs.HomestretchError, match=r"call reset\(\)"):
            early()


def test_by_default_a_learners_illegal_action_loses_and_says_why():
    env = gym_env("ludo", seed=0)
    env.reset()
    _, reward, terminated, truncated, info = env.step(57)
    assert (reward, terminated, truncated) == (-1, True, False)
    assert "action 57 is not legal here" in info["illegal"]


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"opponents": "easy"}, "no option 'opponents': it has players, .* opponent,"),
        ({"opponent": "distance:1"}, "Ludo has no bot"),
        ({"opponent": 3}, "opponent cannot be 3"),
        ({"opponent": ["easy"]}, "a list of 3"),
        ({"seat": 4}, "choose 0, 1, 2, 3 or random"),
        ({"players": 5}, "choose 2, 3 or 4"),
        ({"seed": -1}, "seed cannot be -1"),
        ({"turn_limit": 0}, "turn_limit cannot be 0"),
        ({"work": 0.5}, "work cannot be 0.5"),
        ({"ask_forced": "no"}, "choose False or True"),
        ({"illegal": "ignore"}, "choose forfeit or raise"),
        ({"render_mode": "svg"}, "choose ansi, human or rgb_array"),
    ],
)
def test_a_wrong_option_names_what_is_allowed(options, told):
    with pytest.raises(hs.OptionError, match=told):
        gym_env("ludo", **options)


@each_game
def test_rendering_as_text(game, capsys):
    env = aec_env(game, render_mode="ansi")
    env.reset(seed=0)
    assert env.render() == str(env.position)
    aec_env(game, render_mode="human").reset(seed=0)
    assert env.render() in capsys.readouterr().out


@each_game
def test_rendering_as_a_picture(game):
    env = gym_env(game, render_mode="rgb_array")
    env.reset(seed=0)
    first = env.render()
    carry_on(env, 1)
    assert (first.shape, first.dtype) == ((480, 480, 3), np.uint8)
    assert 0 < (first != env.render()).any(axis=2).mean() < 0.2


@pytest.mark.parametrize("game", ["ludo", "octiles"])
def test_gymnasium_makes_an_environment_from_its_id(game):
    ours = gym_env(game, players=3)
    made = gymnasium.make(f"homestretch.lab:{ours.spec.id}", players=3)
    assert np.array_equal(made.reset(seed=1)[0], ours.reset(seed=1)[0])


@pytest.mark.slow
@pytest.mark.parametrize("imports", ["gymnasium", "homestretch.lab, gymnasium"])
def test_gymnasium_finds_the_ids_in_a_fresh_process(imports):
    code = f"import {imports}; gymnasium.make('homestretch.lab:homestretch/Ludo-v0').reset()"
    subprocess.run([sys.executable, "-W", "error", "-c", code], check=True)


@pytest.mark.parametrize("game", ["ludo", "octiles"])
def test_the_global_state_is_the_first_seats_observation(game):
    env = aec_env(game, players=3)
    env.reset(seed=1)
    for agent in env.agent_iter(10):
        assert env.state() in env.state_space
        assert np.array_equal(env.state(), env.observe("player_0")["observation"])
        env.step(env.observe(agent)["action_mask"].argmax())
