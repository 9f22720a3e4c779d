"""Measuring and training bots.

The names here are public, and docs/learning.md and docs/arena.md are their guides. Each loads what
it needs only when it is called, so importing this package needs neither an extra nor the compiler.
"""

from typing import TYPE_CHECKING, Any

from homestretch.core.bot import Bot
from homestretch.core.extras import needs
from homestretch.lab import gymnasium_ids

if TYPE_CHECKING:
    from homestretch.lab.arena.report import Report
    from homestretch.lab.envs.aec import AecEnv
    from homestretch.lab.envs.encoders import Encoder, Policy
    from homestretch.lab.envs.sb3 import Sb3Env
    from homestretch.lab.envs.single import GymEnv
    from homestretch.lab.envs.vector import VectorEnv

__all__ = ["aec_env", "encoder", "gym_env", "match", "policy_bot", "sb3_env", "vector_env"]

gymnasium_ids.register()


def match(
    game: str,
    *bots: Any,
    games: int | None = None,
    seed: int = 0,
    think: float | None = None,
    work: int | None = None,
    workers: int | None = None,
    round_robin: bool = False,
    sequential: bool = False,
    **options: Any,
) -> "Report":
    """Play a match as `homestretch arena` does, under any of the game's options.

    A bot is a name that the arena takes, a function of a state, a class, or an object with
    `choose(state)`. To label the bots yourself, give one dict of them. Functions, classes and
    objects play in this process, unless `workers` asks for copies in others.

    The result shows as a table, and has the fields of the arena's JSON, such as
    `result.standings[0].wins.low`.
    """
    from homestretch.lab.arena.from_python import hold

    return hold(
        game,
        bots,
        options,
        games=games,
        seed=seed,
        think=think,
        work=work,
        workers=workers,
        round_robin=round_robin,
        sequential=sequential,
    )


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


def sb3_env(game: str, **options: Any) -> "Sb3Env":
    """`vector_env` as a Stable-Baselines3 `VecEnv`, with the masks that MaskablePPO reads.

    It takes what `vector_env` does, but for self-play. `num_envs` is 16 by default.
    """
    with needs("sb3", "sb3_env"):
        from homestretch.lab.envs.sb3 import Sb3Env
    return Sb3Env(game, **options)


def encoder(game: str) -> "Encoder":
    """The environments' observations, masks and action numbers, for any position of a game."""
    from homestretch.lab.envs.encoders import Encoder

    return Encoder(game)


def policy_bot(policy: "Policy") -> Bot:
    """A bot that plays the action that `policy(observation, mask)` returns."""
    from homestretch.lab.envs.encoders import PolicyBot

    return PolicyBot(policy)
