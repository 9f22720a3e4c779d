"""The Stable-Baselines3 environment. Importing this loads PyTorch."""

from typing import Any

from stable_baselines3.common.vec_env import VecEnv

from homestretch.lab.envs.same_step import SameStepEnv


class Sb3Env(SameStepEnv, VecEnv):  # type: ignore[misc]
    def __init__(self, game: str, **options: Any) -> None:
        SameStepEnv.__init__(self, game, **options)
        VecEnv.__init__(self, self.num_envs, self.observation_space, self.action_space)
