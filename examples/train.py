#!/usr/bin/env python3
"""Trains Stable-Baselines3's PPO to play classic Brick Out, and records a game that it plays.

    examples/train.py [--steps N] [--seed N] [--record FILE] [--curve FILE]

It prints its learning curve as CSV, and then draws it: the mean score of 32 games after each tenth
of the training.
"""

import argparse
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import torch
from matplotlib.figure import Figure
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv

import broadside

Array = NDArray[Any]

# Fifteen decisions a second, in games of at most ten minutes.
GAME: dict[str, Any] = {"game": "brickout", "ticks": 8, "max_ticks": 72_000}
# The numbers before the bricks: the paddle and the ball. Those are enough to keep a rally going.
SEEN = broadside.Env(**GAME).layout["bricks"].where.start
SCALE = 4  # brings velocities near to 1, where a network learns best
LIFE = 5  # in bricks; it is taken off the reward in training only


class Games(VecEnv):  # type: ignore[misc, unused-ignore]
    """The native vector environment, as Stable-Baselines3 wants it: reset in the step that ends."""

    def __init__(self, count: int, seed: int) -> None:
        self.envs = broadside.VectorEnv(**GAME, num_envs=count, seed=seed)
        seen = gymnasium.spaces.Box(-SCALE, SCALE, (SEEN,))
        super().__init__(count, seen, self.envs.single_action_space)

    def reset(self) -> Array:
        observations, info = self.envs.reset()
        self.lives = info["lives"].copy()
        return features(observations)

    def step_async(self, actions: Array) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        observations, points, terminated, truncated, info = self.envs.step(self.actions)
        rewards = (points + LIFE * (info["lives"] - self.lives)) / LIFE
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in ended]
        for index in np.flatnonzero(ended):
            infos[index]["terminal_observation"] = features(observations[index])
            infos[index]["TimeLimit.truncated"] = truncated[index]
        if ended.any():
            observations, info = self.envs.reset(options={"reset_mask": ended})
        self.lives = info["lives"].copy()
        return features(observations), rewards, ended, infos

    def close(self) -> None:
        self.envs.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name)] * self.envs.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.envs, attr_name, value)

    def env_method(self, method_name: str, *arguments: Any, **keywords: Any) -> list[Any]:
        raise NotImplementedError("a native batch has no environments of its own to call")

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * self.envs.num_envs


def features(observations: Array) -> Array:
    return observations[..., :SEEN] * SCALE


def mean_score(act: Callable[[Array], Array], count: int, record: str | None = None) -> float:
    envs = broadside.VectorEnv(**GAME, num_envs=count, record=record)
    observations, _ = envs.reset(seed=0)
    scores, playing = np.zeros(count), np.ones(count, bool)
    while playing.any():
        observations, points, terminated, truncated, _ = envs.step(act(features(observations)))
        scores += points * playing
        playing &= ~(terminated | truncated)
    return float(scores.mean())


def draw_curve(scores: dict[int, float], chance: float, path: str) -> None:
    figure = Figure(figsize=(7, 3.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([steps / 1000 for steps in scores], list(scores.values()), "o-", label="PPO")
    axes.axhline(chance, color="grey", linestyle="--", label="Random play")
    axes.set(xlabel="Thousand steps of training", ylabel="Bricks broken, of 112")
    axes.legend(loc="center right")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=409_600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--record", default="agent.broadside")
    parser.add_argument("--curve", default="curve.png")
    given = parser.parse_args()
    began = time.monotonic()
    torch.set_num_threads(1)  # a network this small gains nothing from more

    random = np.random.default_rng(given.seed)
    chance = mean_score(lambda seen: random.integers(3, size=len(seen)), 1000)
    games = Games(128, given.seed)
    model = PPO(
        "MlpPolicy",
        games,
        n_steps=64,
        batch_size=1024,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=0.98,
        ent_coef=0.005,
        seed=given.seed,
        device="cpu",
    )

    def act(seen: Array) -> Array:
        return np.asarray(model.predict(seen)[0])

    scores = {0: mean_score(act, 32)}
    print("steps,seconds,cpu_seconds,score,times_random")
    for _ in range(10):
        model.learn(given.steps // 10, reset_num_timesteps=False)
        score = scores[model.num_timesteps] = mean_score(act, 32)
        clocks = f"{time.monotonic() - began:.0f},{time.process_time():.0f}"
        print(f"{model.num_timesteps},{clocks},{score:.1f},{score / chance:.1f}", flush=True)
    draw_curve(scores, chance, given.curve)
    score = mean_score(act, 1, given.record)
    print(f"# Random play scores {chance:.2f}. {given.record} is a game of {score:.0f}.")


if __name__ == "__main__":
    main()
