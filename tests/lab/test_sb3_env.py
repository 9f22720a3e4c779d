"""`sb3_env`. All its behaviour is in `SameStepEnv`, which these tests hold to `vector_env`.

The last test trains with the real library, and runs only where the `sb3` extra is installed.
"""

import numpy as np
import pytest

import homestretch as hs
from homestretch.lab import vector_env
from homestretch.lab.envs.same_step import SameStepEnv
from tests.docs.pages import ROOT, blocks

pytestmark = pytest.mark.slow


def masks_of(env):
    """As sb3-contrib reads them."""
    return np.stack(env.env_method("action_masks"))


def step(env, actions):
    env.step_async(actions)
    return env.step_wait()


def by_position(observations, masks):
    """Any legal action, but always the same one for the same observation."""
    picks = observations @ np.arange(observations.shape[1]) % masks.sum(axis=1)
    return (masks.cumsum(axis=1) > picks[:, None]).argmax(axis=1)


@pytest.mark.parametrize(
    ("game", "options", "ends"),
    [
        ("ludo", {"preset": "quick", "opponent": "four-rules", "turn_limit": 200}, {False, True}),
        ("ludo", {"tokens": 1, "players": 2}, {False}),
        ("octiles", {"runners": 1, "turn_limit": 20}, {False, True}),
    ],
)
def test_each_game_goes_as_in_vector_env_without_the_steps_that_only_deal(game, options, ends):
    games, steps = 6, 100
    theirs, expected = vector_env(game, num_envs=games, **options), [[] for _ in range(games)]
    seen, info = theirs.reset(seed=3)
    dealing = np.zeros(games, bool)
    for _ in range(2 * steps):
        mask = info["action_mask"] == 1
        after, rewards, terminated, truncated, info = theirs.step(by_position(seen, mask))
        ended = terminated | truncated
        for n in np.flatnonzero(~dealing):
            expected[n].append((seen[n], mask[n], after[n], rewards[n], ended[n], truncated[n]))
        seen, dealing = after, ended

    env, cut_off = SameStepEnv(game, num_envs=games, **options), set()
    env.seed(3)
    seen = env.reset()
    for at in range(steps):
        mask = masks_of(env)
        after, rewards, dones, infos = step(env, by_position(seen, mask))
        assert (rewards.dtype, dones.dtype) == (np.float32, bool)
        for n, info in enumerate(infos):
            last = info.get("terminal_observation", after[n])
            found = seen[n], mask[n], last, rewards[n], dones[n], info["TimeLimit.truncated"]
            assert all(map(np.allclose, found, expected[n][at]))
            assert info.get("is_success") == (rewards[n] == 1 if dones[n] else None)
            cut_off |= {info["TimeLimit.truncated"]} if dones[n] else set()
        assert after[0] in env.observation_space
        seen = after
    assert cut_off == ends


def test_a_seed_holds_for_the_next_reset_only():
    env = SameStepEnv("octiles", seed=1)
    first = env.reset()
    assert not np.array_equal(env.reset(), first)
    env.seed(1)
    assert np.array_equal(env.reset(), first)
    assert not np.array_equal(env.reset(), first)


def test_a_learner_that_ignores_the_masks_is_told_what_to_use_or_forfeits():
    env, passes = SameStepEnv("ludo", num_envs=2), [57, 57]
    env.reset()
    before = env.env_method("position")
    with pytest.raises(hs.HomestretchError, match=r"game 0: action 57 is not legal.*MaskablePPO"):
        step(env, passes)
    assert env.env_method("position") == before

    env = SameStepEnv("ludo", num_envs=2, illegal="forfeit", seed=1)
    env.reset()
    _, rewards, dones, infos = step(env, [57, masks_of(env)[1].argmax()])
    assert (rewards.tolist(), dones.tolist(), infos[0]["illegal"]) == ([-1, 0], [True, False], True)
    assert not masks_of(env)[0, 57]


def test_it_answers_what_the_librarys_wrappers_ask():
    env = SameStepEnv("ludo", num_envs=3, render_mode="ansi")
    assert env.get_attr("render_mode") == ["ansi"] * 3
    assert callable(env.get_attr("action_masks", 0)[0])
    assert env.env_is_wrapped(object, [0, 2]) == [False, False]
    env.reset()
    assert env.env_method("render", indices=[2, 0]) == [str(env.position(n)) for n in (2, 0)]
    with pytest.raises(AttributeError):
        env.get_attr("gravity")
    with pytest.raises(AttributeError, match="a single game has no method reset"):
        env.env_method("reset", indices=1)
    with pytest.raises(hs.OptionError, match="opponent cannot be set"):
        env.set_attr("opponent", "four-rules")


def test_self_play_is_refused():
    with pytest.raises(hs.OptionError, match="opponent cannot be 'self' here"):
        SameStepEnv("ludo", opponent="self")


def test_the_manuals_maskable_ppo_learns_to_beat_a_random_player(tmp_path, monkeypatch):
    pytest.importorskip("sb3_contrib", reason="the checks go without the sb3 extra's PyTorch")
    monkeypatch.chdir(tmp_path)
    (example,) = (x for x in blocks(ROOT / "docs/learning.md", "python") if "sb3_contrib" in x)
    exec(example, names := {})
    assert names["result"].standings[0].wins.low > 0.5
