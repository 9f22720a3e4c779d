"""The vector environment, held to the plain rules and to the other environments."""

import copy
import os
import pickle
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import homestretch as hs
from homestretch import games
from homestretch.lab import aec_env, gym_env, vector_env
from homestretch.lab.envs.settings import rewards
from homestretch.ludo.engine.simulate import below, draw
from tests.playing import any_options

ROOT = Path(__file__).parents[2]

pytestmark = [pytest.mark.slow, pytest.mark.everyday]
each_game = pytest.mark.parametrize("game", games.GAMES)


def carry_on(envs, steps):
    return [envs.step(envs.random_actions()) for _ in range(steps)]


class KernelDice:
    """Gives a plain environment the rolls, and its bots the picks, of a compiled game of Ludo."""

    def __init__(self, generator):
        self.generator = generator

    def random(self):
        self.generator, for_die, self.for_move = draw(self.generator)
        return (below(for_die, 6) + 0.5) / 6

    def choose(self, state):
        moves = state.legal_moves()
        return moves[below(self.for_move, len(moves))]


def alike(state):
    """Which partner finished first is not kept, and counts for nothing."""
    partners = state.options.teams == "partners"
    return replace(state, finished=sorted(state.finished)) if partners else state


@pytest.mark.parametrize("seed", range(60))
def test_ludo_goes_as_in_the_plain_environment(seed):
    rng = Random(seed)
    options = any_options("ludo", rng) | {"ask_forced": seed % 2 == 0}
    options["turn_limit"] = 150 if seed % 7 == 0 else None
    names = [
        rng.choice(vector_env("ludo", num_envs=1)._batch.BOTS) for _ in range(1, options["players"])
    ]
    envs = vector_env("ludo", num_envs=1, opponent=names, **options)
    _, info = envs.reset(seed=seed)
    dice = KernelDice(int(envs._rows.generators[0]))
    bots = [dice if name == "random" else name for name in names]
    env = gym_env("ludo", opponent=["easy"] * len(bots), seat=info["seat"][0], **options)
    env.reset(seed=0)
    for ahead, bot in enumerate(bots, 1):
        env._bots[(info["seat"][0] + ahead) % options["players"]] = env._bot(bot, 0)
    env.np_random = dice
    start = replace(env._episode, state=envs.position(0), turns=int(envs._rows.turns[0]))
    env._episode = replace(start, choices={}, places=None).play_on(None, env._bots, dice)
    ended = False
    while not ended:
        actions = envs.random_actions()
        *ours, info = envs.step(actions)
        *plain, plain_info = env.step(actions[0])
        assert alike(envs.position(0)) == alike(env.position)
        assert [each[0].tolist() for each in ours] == [plain[0].tolist(), *plain[1:]]
        assert (info["action_mask"][0] == plain_info["action_mask"]).all()
        ended = plain[2] or plain[3]


SEATINGS = [(2, "none"), (3, "none"), (4, "none"), (4, "partners"), (4, "teams")]


@pytest.mark.parametrize("runners", range(1, 6))
@pytest.mark.parametrize(("players", "teams"), SEATINGS)
def test_octiles_goes_as_in_the_plain_environment(players, teams, runners):
    rng, bot = Random(runners * 10 + players), hs.bot("distance:1", seed=0)
    options = {"players": players, "teams": teams, "runners": runners, "turn_limit": 100}
    options |= games.find("octiles").deal(rng.random) | {"ask_forced": runners % 2 == 0}
    envs, env = (
        vector_env("octiles", num_envs=1, opponent="self", **options),
        aec_env("octiles", **options),
    )
    observations, info = envs.reset(seed=0)
    env.reset()
    terminated = truncated = [False]
    while True:
        assert envs.position(0) == env.position
        seen = env.observe(f"player_{info['seat'][0]}")
        assert (observations[0] == seen["observation"]).all()
        assert (info["action_mask"][0] == seen["action_mask"]).all()
        assert env.last(observe=False)[2:4] == (terminated[0], truncated[0])
        if terminated[0] or truncated[0]:
            break
        actions = envs.random_actions()
        if rng.random() < 0.8:
            actions[0] = env.encoder.action(env.position, bot.choose(env.position))
        mover = info["seat"][0]
        observations, reward, terminated, truncated, info = envs.step(actions)
        env.step(actions[0])
        assert info["rewards"][0].tolist() == list(env.rewards.values())
        assert reward[0] == info["rewards"][0, mover]


def test_a_standstill_is_a_draw():
    envs = vector_env("octiles", num_envs=2, opponent="self", runners=2)
    envs.reset(seed=0)
    envs._batch._positions["idle_turns"][0] = 99
    _, _, terminated, truncated, info = envs.step([2720, 2720])
    assert (terminated.tolist(), truncated.any()) == ([True, False], False)
    assert envs.position(0).places == (1, 1)
    assert not info["rewards"].any()


@each_game
@pytest.mark.parametrize("opponent", ["random", "self", "bot"])
def test_every_step_shows_its_position_across_resets(game, opponent):
    opponent = (
        {"ludo": "four-rules", "octiles": "distance:1"}[game] if opponent == "bot" else opponent
    )
    short = {"ludo": {"tokens": 2, "turn_limit": 120}, "octiles": {"runners": 1, "turn_limit": 30}}
    envs = vector_env(game, num_envs=6, opponent=opponent, players=3, **short[game])
    assert envs.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    envs.reset(seed=0)
    ended, ends = np.zeros(6, bool), 0
    for _ in range(50):
        # After a game's last step, any action will do.
        step = envs.step(np.where(ended, 0, envs.random_actions()))
        observations, reward, terminated, truncated, info = step
        assert observations in envs.observation_space
        assert not (ended & (terminated | truncated)).any()
        assert not reward[~terminated].any()
        assert (envs.action_masks() == info["action_mask"]).all()
        for at, seat in enumerate(info["seat"]):
            state = envs.position(at)
            assert (observations[at] == envs.encoder.observe(state, seat)).all()
            if terminated[at] or truncated[at]:
                assert np.flatnonzero(info["action_mask"][at]) == [envs.encoder.actions - 1]
            else:
                assert (info["action_mask"][at] == envs.encoder.mask(state)).all()
            if terminated[at] and state.places:
                assert reward[at] == rewards(state.places, state.teams)[seat]
        ended = terminated | truncated
        ends += ended.sum()
    assert ends >= 6


def test_the_greedy_opponent_beats_a_random_learner():
    envs = vector_env("octiles", num_envs=50, opponent="distance:1", runners=2)
    envs.reset(seed=0)
    paid = np.concatenate([reward[over] for _, reward, over, _, _ in carry_on(envs, 100)])
    assert len(paid) > 100
    assert paid.mean() < -0.8


def evenly(counts, kinds):
    expected = counts.total() / kinds
    return len(counts) == kinds and all(
        abs(n - expected) < 4 * expected**0.5 for n in counts.values()
    )


def test_seats_orders_and_stacks_are_drawn_evenly():
    for order, kinds in (("rolled", 24), ("clockwise", 4), ("seated", 1)):
        envs = vector_env("ludo", num_envs=2400, order=order)
        assert evenly(Counter(envs.reset(seed=0)[1]["seat"].tolist()), 4)
        assert evenly(Counter(envs.position(at).order for at in range(2400)), kinds)
    envs = vector_env("octiles", num_envs=3600, seat=0, ask_forced=True)
    stacks = envs.encoder.split(envs.reset(seed=0)[0])["stack"].argmax(axis=2)
    assert all(evenly(Counter(stacks[:, depth].tolist()), 18) for depth in (0, 8, 17))


@each_game
def test_games_repeat_in_a_batch_of_any_size(game):
    small, large = (
        vector_env(game, num_envs=3, seed=4, seat=1),
        vector_env(game, num_envs=9, seat=1),
    )
    assert (small.reset()[0] == large.reset(seed=4)[0][:3]).all()
    for _ in range(100):
        actions = large.random_actions()
        assert (small.step(actions[:3])[0] == large.step(actions)[0][:3]).all()
    assert set(large.reset()[1]["seat"]) == {1}
    assert (small.reset(seed=5)[0] != small.reset(seed=4)[0]).any()


@each_game
def test_copies_made_in_mid_game_go_on_alike(game):
    envs = vector_env(game, num_envs=16, turn_limit=200)
    envs.reset(seed=0)
    carry_on(envs, 10)
    copies = copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))
    expected = carry_on(envs, 120)
    assert all(data_equivalence(carry_on(each, 120), expected, exact=True) for each in copies)


@each_game
def test_bad_actions_and_scribbling_change_nothing(game):
    envs, twin = vector_env(game, num_envs=4), vector_env(game, num_envs=4)
    with pytest.raises(hs.HomestretchError, match=r"call reset\(\)"):
        envs.step([0] * 4)
    (observations, info), _ = envs.reset(seed=0), twin.reset(seed=0)
    legal, illegal = info["action_mask"].argmax(axis=1), info["action_mask"][3].argmin()
    for array in (observations, *info.values(), envs.action_masks()):
        array[:] = 1
    for bad, told in (
        ([*legal[:3], illegal], "game 3: action .* is not legal here"),
        ([*legal[:3], -1], "game 3: -1 is not an action"),
        (np.full(4, 2**63, np.uint64), "game 0: .* is not an action"),
        (legal[:3], "give 4 whole numbers"),
        (legal / 1, "give 4 whole numbers"),
        ([[0], 1, 2, 3], "give 4 whole numbers"),
        (None, "give 4 whole numbers"),
    ):
        with pytest.raises(hs.HomestretchError, match=told):
            envs.step(bad)
    legal.flags.writeable = False
    assert data_equivalence(envs.step(legal.astype(np.int16)), twin.step(legal), exact=True)


def test_whatever_part_of_an_array_is_kept_stays_as_it_was():
    envs, kept = vector_env("ludo", num_envs=4), []
    envs.reset(seed=0)
    for _ in range(10):
        observations, *_, info = envs.step(envs.random_actions())
        parts = observations[1, 3:], envs.action_masks().T, memoryview(info["action_mask"][2])
        kept += [(part, np.array(part)) for part in parts]
        carry_on(envs, 3)
    assert all(np.array_equal(part, copied) for part, copied in kept)


def test_an_illegal_action_can_forfeit_its_game_alone():
    envs = vector_env("ludo", num_envs=3, illegal="forfeit", teams="partners")
    envs.reset(seed=0)
    _, reward, terminated, _, info = envs.step([57, *envs.random_actions()[1:]])
    assert reward.tolist() == [-1, 0, 0]
    assert terminated.tolist() == info["illegal"].tolist() == [True, False, False]
    assert not envs.step(envs.random_actions())[2].any()


def test_gymnasiums_wrappers_fit():
    envs = vector_env("ludo", num_envs=4, tokens=1, render_mode="ansi")
    wrapped = DictInfoToList(RecordEpisodeStatistics(envs))
    wrapped.reset(seed=0)
    _, reward, _, _, infos = wrapped.step(envs.random_actions())
    assert [info["episode"]["r"] for info in infos] == reward.tolist()
    assert wrapped.render() == tuple(str(envs.position(game)) for game in range(4))


def test_a_wrong_option_names_what_is_allowed():
    with pytest.raises(hs.OptionError, match=r"choose random, .*self, or use gym_env"):
        vector_env("ludo", opponent="expert")
    with pytest.raises(hs.OptionError, match="cannot be in a list"):
        vector_env("ludo", opponent=["random", "self", "random"])
    with pytest.raises(hs.OptionError, match="num_envs cannot be 0"):
        vector_env("ludo", num_envs=0)


@pytest.mark.long
def test_the_example_learns_to_beat_random_players(tmp_path):
    example = ROOT / "examples" / "train_ludo.py"
    said = subprocess.check_output(
        [sys.executable, example, "--updates", "60", "--games", "600"],
        cwd=tmp_path,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONUTF8": "1"},
        encoding="utf-8",
    )
    rate, error = map(float, re.search(r"random: (.*)% ± (.*)%", said).groups())
    assert rate - error > 40
    assert (tmp_path / "ludo_agent.npz").exists()
