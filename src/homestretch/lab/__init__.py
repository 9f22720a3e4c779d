"""Measuring and training bots.

The names here are public, and docs/learning.md is their guide. Each loads what it needs only when
it is called, so importing this package needs neither the `rl` extra nor the compiler.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from homestretch.core.bot import Bot
from homestretch.core.extras import needs

if TYPE_CHECKING:
    from homestretch.lab.envs.aec import AecEnv
    from homestretch.lab.envs.encoders import Encoder, Policy
    from homestretch.lab.envs.single import GymEnv
    from homestretch.lab.envs.vector import VectorEnv

__all__ = ["aec_env", "encoder", "gym_env", "policy_bot", "vector_env"]

if sys.modules.get("gymnasium"):
    # `gymnasium.make` imports this package to have our ids registered.
    import_module("homestretch.lab.envs.single")


def aec_env(game: str, **options: Any) -> "AecEnv":
    """A PettingZoo environment, with an agent for each seat.

    Beside the game's own options, it takes `seed`, `turn_limit`, `ask_forced` and `render_mode`.
    """
    with needs("rl", "aec_env"):
        from homestretch.lab.envs.aec import AecEnv
    return AecEnv(game, **options)


def gym_env(game: str, **options: Any) -> "GymEnv":
    """A Gymnasium environment, for one learner against bots.

    It takes what `aec_env` does, and `opponent`, `work`, `seat` and `illegal`.
    """
    with needs("rl", "gym_env"):
        from homestretch.lab.envs.single import GymEnv
    return GymEnv(game, **options)


def vector_env(game: str, **options: Any) -> "VectorEnv":
    """A Gymnasium vector environment, which steps all of its games in one compiled call.

    It takes what `aec_env` does, and `num_envs`, `opponent`, `seat` and `illegal`.
    """
    with needs("rl", "vector_env"):
        from homestretch.lab.envs.vector import VectorEnv
    return VectorEnv(game, **options)


def encoder(game: str) -> "Encoder":
    """The environments' observations, masks and action numbers, for any position of a game."""
    from homestretch.lab.envs.encoders import Encoder

    return Encoder(game)


def policy_bot(policy: "Policy") -> Bot:
    """A bot that plays the action that `policy(observation, mask)` returns."""
    from homestretch.lab.envs.encoders import PolicyBot

    return PolicyBot(policy)
