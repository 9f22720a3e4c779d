"""Environments for learning."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from homestretch.core.bot import Bot
from homestretch.core.extras import needs

if TYPE_CHECKING:
    from homestretch.lab.envs.aec import AecEnv
    from homestretch.lab.envs.encoders import Encoder, Policy
    from homestretch.lab.envs.single import GymEnv
    from homestretch.lab.envs.vector import VectorEnv


def aec_env(game: str, **options: Any) -> "AecEnv":
    """A PettingZoo environment, with an agent for each seat.

    Beside the game's own options, it takes `seed`, `turn_limit`, `ask_forced` and `render_mode`.
    """
    made: AecEnv = _load("aec", "aec_env").AecEnv(game, **options)
    return made


def gym_env(game: str, **options: Any) -> "GymEnv":
    """A Gymnasium environment, for one learner against bots.

    It takes what `aec_env` does, and `opponent`, `work`, `seat` and `illegal`.
    """
    made: GymEnv = _load("single", "gym_env").GymEnv(game, **options)
    return made


def vector_env(game: str, **options: Any) -> "VectorEnv":
    """A Gymnasium vector environment, which steps all of its games in one compiled call.

    It takes what `aec_env` does, and `num_envs`, `opponent`, `seat` and `illegal`.
    """
    made: VectorEnv = _load("vector", "vector_env").VectorEnv(game, **options)
    return made


def encoder(game: str) -> "Encoder":
    """The environments' observations, masks and action numbers, for any position of a game."""
    made: Encoder = import_module(f"{__name__}.encoders").Encoder(game)
    return made


def policy_bot(policy: "Policy") -> Bot:
    """A bot that plays the action that `policy(observation, mask)` returns."""
    made: Bot = import_module(f"{__name__}.encoders").PolicyBot(policy)
    return made


def _load(module: str, purpose: str) -> Any:
    with needs("rl", purpose):
        return import_module(f"{__name__}.{module}")
