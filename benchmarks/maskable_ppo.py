"""MaskablePPO on `sb3_env`: the environment's share of the time, and the agent's strength.

    pip install ".[sb3]"
    python benchmarks/maskable_ppo.py

It trains on one thread, and all times are the processor's. The environment's are those of its
resets, steps and masks, with the opponents' moves. The model is then saved, loaded, evaluated by
sb3-contrib, and played as a bot in the arena, which knows nothing of the environment.
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import process_time
from typing import Any

from homestretch.lab import match, policy_bot, sb3_env

OPTIONS: dict[str, dict[str, Any]] = {
    "ludo": {"preset": "modern", "players": 2},
    "octiles": {"runners": 2},
}
BASELINES = {"ludo": "four-rules", "octiles": "easy"}
SETTINGS = {"n_steps": 64, "batch_size": 1024, "n_epochs": 4, "learning_rate": 2e-3}
NUM_ENVS = 256


class Stopwatch:
    def __init__(self) -> None:
        self.seconds = 0.0

    def timing(self, method: Callable[..., Any]) -> Callable[..., Any]:
        def timed(*arguments: Any, **named: Any) -> Any:
            began = process_time()
            answer = method(*arguments, **named)
            self.seconds += process_time() - began
            return answer

        return timed


def train(given: argparse.Namespace, file: Path) -> None:
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.vec_env import VecMonitor

    env, watch = sb3_env(given.game, num_envs=NUM_ENVS, **OPTIONS[given.game]), Stopwatch()
    # Compiles, or loads what was compiled.
    env.reset()
    env.step(env.action_masks().argmax(axis=1))
    for name in ("reset", "step_async", "step_wait", "env_method"):
        setattr(env, name, watch.timing(getattr(env, name)))
    model = MaskablePPO("MlpPolicy", VecMonitor(env), seed=given.seed, device="cpu", **SETTINGS)
    began = process_time()
    model.learn(given.steps)
    seconds, steps = process_time() - began, model.num_timesteps
    print(f"{steps:,} steps in {seconds:.0f} s: {steps / seconds:,.0f} a second.")
    print(f"The environment took {watch.seconds:.2f} s, or {watch.seconds / seconds:.1%}.\n")
    model.save(file)


def measure(given: argparse.Namespace, file: Path) -> None:
    from sb3_contrib import MaskablePPO
    from sb3_contrib.common.maskable.evaluation import evaluate_policy
    from stable_baselines3.common.vec_env import VecMonitor

    model, options = MaskablePPO.load(file, device="cpu"), OPTIONS[given.game]
    env = VecMonitor(sb3_env(given.game, num_envs=NUM_ENVS, seed=given.seed + 1, **options))
    rewards, _ = evaluate_policy(model, env, 10 * given.games, return_episode_rewards=True)
    rate = rewards.count(1) / len(rewards)
    margin = 1.96 * (rate * (1 - rate) / len(rewards)) ** 0.5
    print(f"evaluate_policy: {rate:.1%} ± {margin:.1%} of {len(rewards):,} games against random\n")
    bot = policy_bot(
        lambda seen, mask: model.predict(seen, action_masks=mask, deterministic=True)[0]
    )
    for rival in ("random", BASELINES[given.game]):
        print(match(given.game, {"agent": bot, rival: rival}, games=given.games, **options), "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=OPTIONS, default="ludo")
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--games", type=int, default=400, help="in each match; 0 only trains")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    try:
        import sb3_contrib  # noqa: F401
        import torch
    except ImportError as error:
        parser.exit(1, f'{error}: pip install ".[sb3]"\n')
    torch.set_num_threads(1)
    with tempfile.TemporaryDirectory() as folder:
        train(given, file := Path(folder, "model.zip"))
        if given.games > 0:
            measure(given, file)


if __name__ == "__main__":
    main()
