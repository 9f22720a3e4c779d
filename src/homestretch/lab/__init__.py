"""Measuring and training bots.

The names here are public, and docs/learning.md is their guide. Each loads what it needs only when
it is called, so importing this package needs neither the `rl` extra nor the compiler.
"""

from homestretch.lab.envs import aec_env, encoder, gym_env, policy_bot, vector_env

__all__ = ["aec_env", "encoder", "gym_env", "policy_bot", "vector_env"]
