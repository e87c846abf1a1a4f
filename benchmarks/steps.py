#!/usr/bin/env python3
"""Steps a second from Python, under random actions: through the package, and through --bot.

benchmarks/steps.py build/check/broadside
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import broadside


def calls_a_second(step: Callable[[int], object], calls: int) -> float:
    rates = []
    for _ in range(7):
        began = time.perf_counter()
        for call in range(calls):
            step(call)
        rates.append(calls / (time.perf_counter() - began))
    return statistics.median(rates)


def vector_rate(game: str, rules: str, count: int, threads: int) -> float:
    envs = broadside.VectorEnv(game, count, rules=rules, threads=threads, ticks=1)
    envs.reset(seed=0)
    envs.action_space.seed(0)
    actions = [envs.action_space.sample() for _ in range(251)]
    return count * calls_a_second(lambda call: envs.step(actions[call % 251]), 2000)


def single_rate() -> float:
    env = broadside.Env("brickout", ticks=1)
    env.reset(seed=0)
    return calls_a_second(lambda call: env.step(call % 3)[2] and env.reset(), 20_000)


def bot_rate(program: str, changes: bool) -> float:
    command = [program, "brickout", "--seed", "1", "--bot"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        orders, answers = game.stdin, game.stdout
        assert orders and answers
        seen = json.loads(answers.readline())

        def step(call: int) -> None:
            order: dict[str, Any] = {"aim": seen["balls"][0]["x"], "action": call % 2 == 0}
            if seen["status"] in ("won", "lost"):
                order = {"reset": {"seed": call}}
            if changes:
                order["changes"] = True
            orders.write(json.dumps(order).encode() + b"\n")
            orders.flush()
            seen.update(json.loads(answers.readline()))

        return calls_a_second(step, 1000)


def main(program: str) -> None:
    for game, rules, count, threads in [
        ("brickout", "classic", 1024, 1),
        ("brickout", "classic", 2048, 2),
        ("brickout", "arcade", 64, 1),
        ("words", "classic", 64, 1),
        ("pirates", "classic", 64, 1),
    ]:
        rate = vector_rate(game, rules, count, threads)
        print(f"{game}, {rules}, {count} games, threads={threads}: {rate:,.0f}")
    print(f"One environment: {single_rate():,.0f}")
    print(f"--bot: {bot_rate(program, False):,.0f}; with changes: {bot_rate(program, True):,.0f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
