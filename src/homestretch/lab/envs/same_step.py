"""The vector environment by Stable-Baselines3's conventions. Only `sb3.py` needs that library."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from homestretch.core.errors import OptionError
from homestretch.core.state import State
from homestretch.lab.envs.encoders import Mask, Observation
from homestretch.lab.envs.settings import checked_seed
from homestretch.lab.envs.vector import MaskedAction, VectorEnv

Indices = int | Iterable[int] | None

_USUAL_GAMES = 16
"""PPO keeps 2,048 steps of each game unless it is told otherwise, and thousands would not fit."""


class SameStepEnv:
    """The step that ends a game already returns the next one's first observation."""

    def __init__(self, game: str, *, num_envs: int = _USUAL_GAMES, **options: Any) -> None:
        if isinstance(opponent := options.get("opponent"), str) and opponent == "self":
            raise OptionError(
                "opponent cannot be 'self' here, as Stable-Baselines3 would take every seat's moves"
                " for one player's: use vector_env"
            )
        envs = self._envs = VectorEnv(game, num_envs=num_envs, **options)
        self.num_envs, self.encoder = envs.num_envs, envs.encoder
        self.observation_space = envs.single_observation_space
        self.action_space = envs.single_action_space
        self._seed: int | None = None
        self._actions: ArrayLike = ()

    def seed(self, seed: int | None = None) -> list[int | None]:
        """For the next reset. One seed gives every game a stream of its own."""
        self._seed = checked_seed(seed)
        return [self._seed] * self.num_envs

    def reset(self) -> Observation:
        seed, self._seed = self._seed, None
        return self._envs.reset(seed=seed)[0]

    def step_async(self, actions: ArrayLike) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Observation, NDArray[np.float32], Mask, list[dict[str, Any]]]:
        try:
            observations, rewards, terminated, truncated, info = self._envs.step(self._actions)
        except MaskedAction as error:
            raise MaskedAction(
                f"{error}. Use the MaskablePPO, evaluate_policy and MaskableEvalCallback of"
                ' sb3-contrib, which read the masks, or give illegal="forfeit"'
            ) from None
        dones = terminated | truncated
        infos: list[dict[str, Any]] = [{"TimeLimit.truncated": each} for each in truncated.tolist()]
        ended = np.flatnonzero(dones).tolist()
        for game in ended:
            infos[game]["terminal_observation"] = observations[game].copy()
            # Stable-Baselines3 logs the share of these as the success rate.
            infos[game]["is_success"] = bool(rewards[game] == 1)
            if "illegal" in info:
                infos[game]["illegal"] = bool(info["illegal"][game])
        if ended:
            observations = self._envs._deal_ended()
        return observations, rewards.astype(np.float32), dones, infos

    def action_masks(self) -> Mask:
        return self._envs.action_masks()

    def position(self, game: int) -> State:
        return self._envs.position(game)

    def get_images(self) -> Any:
        return self._envs.render()

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        """The games share all their attributes."""
        return [getattr(self._envs, attr_name)] * len(self._picked(indices))

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        raise OptionError(f"{attr_name} cannot be set: give options when you make the environment")

    def env_method(self, method_name: str, *, indices: Indices = None) -> list[Any]:
        picked = self._picked(indices)
        if method_name == "position":
            return [self.position(game) for game in picked]
        if method_name not in ("action_masks", "render"):
            raise AttributeError(
                f"a single game has no method {method_name}: it has action_masks, position and"
                " render"
            )
        for_all = getattr(self._envs, method_name)()
        return [None if for_all is None else for_all[game] for game in picked]

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False] * len(self._picked(indices))

    def close(self) -> None:
        """There is nothing to release."""

    def _picked(self, indices: Indices) -> list[int]:
        if indices is None:
            return list(range(self.num_envs))
        return list(indices) if isinstance(indices, Iterable) else [indices]
