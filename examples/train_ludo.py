"""Train a Ludo agent from nothing, with NumPy alone: python examples/train_ludo.py

An actor and a critic share one hidden layer, and know only the observation and the final reward.
"""

import argparse
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homestretch.lab import policy_bot, vector_env

Array = NDArray[Any]

GAMES, STEPS, HIDDEN = 256, 16, 64
LEARNING_RATE, TRACE, CURIOSITY = 3e-3, 0.8, 0.002
WEIGHTS = Path("ludo_agent.npz")


def forward(weights: list[Array], seen: Array, mask: Array) -> tuple[Array, Array, Array]:
    """The hidden layer, each action's chance, and the reward to expect."""
    hidden = np.maximum(seen @ weights[0], 0)
    out = hidden @ weights[1]
    scores = np.where(mask, out[:, 1:], -np.inf)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return hidden, odds / odds.sum(axis=1, keepdims=True), out[:, 0]


def train(updates: int, seed: int) -> list[Array]:
    envs, rng = vector_env("ludo", num_envs=GAMES, preset="modern"), np.random.default_rng(seed)
    observations, info = envs.reset(seed=seed)
    shapes = (envs.encoder.size, HIDDEN), (HIDDEN, 1 + envs.encoder.actions)
    weights = [rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
    drift, spread = ([np.zeros_like(each) for each in weights] for _ in range(2))
    ended = np.zeros(GAMES, bool)
    for left in np.linspace(1, 0, updates, endpoint=False):
        played: list[tuple[Array, ...]] = []
        for _ in range(STEPS):
            seen = observations.astype(np.float32)
            hidden, chances, value = forward(weights, seen, info["action_mask"])
            sums = chances.cumsum(axis=1)
            actions = (sums > rng.random((GAMES, 1)) * sums[:, -1:]).argmax(axis=1)
            observations, reward, terminated, truncated, info = envs.step(actions)
            # The step after a game's last only deals the next game, and teaches nothing.
            played.append((seen, hidden, chances, actions, value, reward, terminated, ~ended))
            ended = terminated | truncated
        last = forward(weights, observations.astype(np.float32), info["action_mask"])[2]
        for at, slope in enumerate(gradient(weights, played, last)):
            # Adam, slowing to a halt at the end.
            drift[at] += 0.1 * (slope - drift[at])
            spread[at] += 0.01 * (slope**2 - spread[at])
            weights[at] += LEARNING_RATE * left * drift[at] / (np.sqrt(spread[at]) + 1e-8)
    return weights


def gradient(
    weights: list[Array], played: list[tuple[Array, ...]], following: Array
) -> list[Array]:
    """Towards the actions that turned out better than the critic expected, and a truer critic."""
    surprises, surprise = [], np.zeros(GAMES)
    for *_, value, reward, terminated, counts in reversed(played):
        surprise = counts * (reward + ~terminated * (following + TRACE * surprise) - value)
        surprises.append(surprise)
        following = value
    advantage = np.concatenate(surprises[::-1], dtype=np.float32)[:, None]
    seen, hidden, chances, actions = (
        np.concatenate(each) for each in list(zip(*played, strict=True))[:4]
    )
    logs = np.log(chances + 1e-12)
    actor = -chances * (advantage + CURIOSITY * (logs - (chances * logs).sum(axis=1)[:, None]))
    actor[np.arange(len(actions)), actions] += advantage[:, 0]
    out = np.hstack([advantage, actor])
    return [seen.T @ (out @ weights[1].T * (hidden > 0)), hidden.T @ out]


def best(weights: list[Array], observations: Array, masks: Array) -> Array:
    actions: Array = forward(weights, observations.astype(np.float32), masks)[1].argmax(axis=1)
    return actions


def measure(weights: list[Array], opponent: str, games: int, seed: int) -> str:
    """Each slot's first game alone counts, or short games would count for too much."""
    envs = vector_env("ludo", num_envs=games, preset="modern", opponent=opponent)
    observations, info = envs.reset(seed=seed)
    playing, wins = np.ones(games, bool), 0
    while playing.any():
        actions = best(weights, observations, info["action_mask"])
        observations, reward, terminated, truncated, info = envs.step(actions)
        wins += int((playing & (reward == 1)).sum())
        playing &= ~(terminated | truncated)
    rate = wins / games
    return f"{rate:.1%} ± {1.96 * (rate * (1 - rate) / games) ** 0.5:.1%}"


@cache
def saved() -> list[Array]:
    with np.load(WEIGHTS) as file:
        return list(file.values())


agent = policy_bot(lambda seen, mask: best(saved(), seen[None], mask[None])[0])
"""For the arena, as examples.train_ludo:agent."""

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--updates", type=int, default=6000, help="about 50 a second")
    parser.add_argument("--games", type=int, default=10_000, help="to measure the agent on")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if not (given.updates > 0 and given.games > 0 and given.seed >= 0):
        parser.error("give more than 0 updates and games, and a seed of 0 or more")
    print(
        f"Training on {given.updates * STEPS * GAMES:,} steps against three random players.",
        flush=True,
    )
    trained = train(given.updates, given.seed)
    np.savez(WEIGHTS, *trained)
    print(f"Saved {WEIGHTS}. First places in {given.games:,} new games, where par is 25%:")
    for name in ("random", "four-rules"):
        print(f"  against {name}: {measure(trained, name, given.games, given.seed + 1)}")
