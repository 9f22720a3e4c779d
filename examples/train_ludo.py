"""Train a Ludo agent from nothing, with NumPy alone: python examples/train_ludo.py

The actor scores each legal move by where it starts and ends, and by the rivals around both squares.
It is told nothing of what is good: it learns that from the final reward, with a critic's help.
"""

import argparse
import sys
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homestretch import HomestretchError
from homestretch.lab import encoder, policy_bot, vector_env

Array = NDArray[Any]

GAMES, STEPS, HIDDEN = 256, 16, 32
LEARNING_RATE, TRACE = 1e-2, 0.5
WEIGHTS = Path("ludo_agent.npz")

LUDO = encoder("ludo")
AROUND = np.arange(-12, 7)
PROGRESS = np.eye(58, dtype=np.float32)


def describe(observations: Array, games: Array, starts: Array) -> Array:
    """A row of numbers for each move."""
    parts = LUDO.split(observations)
    rivals = np.zeros((len(observations), 52), np.float32)
    for arm in (1, 2, 3):
        rivals[:, (np.arange(1, 52) + 13 * arm) % 52] += parts["tokens"][:, arm, 1:52]
    ends = np.where(starts, starts + parts["die"].argmax(axis=1)[games] + 1, 1).clip(max=57)
    columns = []
    for at in (starts[:, None], ends[:, None]):
        near = rivals.take(52 * games[:, None] + (at + AROUND) % 52)
        columns += [PROGRESS[at[:, 0]], near * ((at > 0) & (at < 52))]
    return np.hstack(columns)


def act(weights: list[Array], observations: Array, masks: Array) -> tuple[Array, ...]:
    """Each action's score, and for each legal move its description and the hidden layer."""
    games, starts = masks.nonzero()
    moves = describe(observations, games, starts)
    hidden = np.maximum(moves @ weights[0], 0)
    scores = np.full(masks.shape, -np.inf, np.float32)
    scores[games, starts] = hidden @ weights[1]
    return scores, moves, hidden


def train(updates: int, seed: int) -> list[Array]:
    envs, rng = vector_env("ludo", num_envs=GAMES, preset="modern"), np.random.default_rng(seed)
    observations, info = envs.reset(seed=seed)
    shapes = (2 * (58 + len(AROUND)), HIDDEN), HIDDEN, LUDO.size
    weights = [rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
    drift, spread = ([np.zeros_like(each) for each in weights] for _ in range(2))
    ended = np.zeros(GAMES, bool)
    for left in np.linspace(1, 0, updates, endpoint=False):
        played: list[tuple[Array, ...]] = []
        for _ in range(STEPS):
            seen, masks = observations.astype(np.float32), info["action_mask"] == 1
            scores, moves, hidden = act(weights, observations, masks)
            odds = np.exp(scores - scores.max(axis=1, keepdims=True))
            sums = odds.cumsum(axis=1)
            actions = (sums > rng.random((GAMES, 1)) * sums[:, -1:]).argmax(axis=1)
            pulls = (PROGRESS[actions] - odds / sums[:, -1:])[masks]
            observations, reward, terminated, truncated, info = envs.step(actions)
            # The step after a game's last only deals the next game, and teaches nothing.
            played.append((moves, hidden, pulls, masks, seen, reward, terminated, ~ended))
            ended = terminated | truncated
        for at, slope in enumerate(gradient(weights, played, observations @ weights[2])):
            # Adam, slowing to a halt at the end.
            drift[at] += 0.1 * (slope - drift[at])
            spread[at] += 0.01 * (slope**2 - spread[at])
            weights[at] += LEARNING_RATE * left * drift[at] / (np.sqrt(spread[at]) + 1e-8)
    return weights


def gradient(weights: list[Array], played: list[tuple[Array, ...]], later: Array) -> list[Array]:
    """Towards the moves that turned out better than the critic expected, and a truer critic."""
    slopes, surprise = [np.zeros_like(each) for each in weights], np.zeros(GAMES, np.float32)
    for moves, hidden, pulls, masks, seen, reward, terminated, counts in reversed(played):
        value = seen @ weights[2]
        surprise[:] = counts * (reward + ~terminated * (later + TRACE * surprise) - value)
        push = pulls * surprise.repeat(masks.sum(axis=1))
        slopes[0] += moves.T @ (np.outer(push, weights[1]) * (hidden > 0))
        slopes[1] += push @ hidden
        slopes[2] += surprise @ seen
        later = value
    return slopes


def best(weights: list[Array], observations: Array, masks: Array) -> Array:
    actions: Array = act(weights, observations, masks)[0].argmax(axis=1)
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
"""For the arena or a table, as examples.train_ludo:agent."""

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--updates", type=int, default=3000, help="about 30 a second")
    parser.add_argument("--games", type=int, default=10_000, help="to measure the agent on")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if not (given.updates > 0 and given.games > 0 and given.seed >= 0):
        parser.error("give more than 0 updates and games, and a seed of 0 or more")
    print(
        f"Training on {given.updates * STEPS * GAMES:,} steps against three random players.",
        flush=True,
    )
    try:
        trained = train(given.updates, given.seed)
    except HomestretchError as error:
        sys.exit(str(error))
    np.savez(WEIGHTS, *trained)
    print(f"Saved {WEIGHTS}. First places in {given.games:,} new games, where par is 25%:")
    for name in ("random", "four-rules"):
        print(f"  against {name}: {measure(trained, name, given.games, given.seed + 1)}")
