#!/usr/bin/env python3
"""What random play and the autoplayer earn in each environment, as a table for the manual."""

import numpy as np

import broadside

MODES = {
    "brickout": ["classic", "arcade", "run"],
    "words": ["classic", "arcade", "run"],
    "pirates": ["classic", "arcade"],
}


def mean_return(game: str, rules: str, autoplay: bool, episodes: int) -> float:
    envs = broadside.VectorEnv(game, episodes, rules=rules, autoplay=autoplay)
    envs.reset(seed=0)
    envs.action_space.seed(0)
    returns, playing = np.zeros(episodes), np.ones(episodes, bool)
    while playing.any():
        _, rewards, terminated, truncated, _ = envs.step(envs.action_space.sample())
        returns += rewards * playing
        playing &= ~(terminated | truncated)
    return float(returns.mean())


def main() -> None:
    print("| Game | Rules | Observation | Random | Autoplayer |\n|---|---|---|---|---|")
    for game, modes in MODES.items():
        for rules in modes:
            size = broadside.Env(game, rules=rules).reset()[0].size
            chance = mean_return(game, rules, False, 20 if game == "pirates" else 200)
            skill = mean_return(game, rules, True, 20)
            print(f"| {game} | {rules} | {size:,} | {chance:,.1f} | {skill:,.1f} |", flush=True)


if __name__ == "__main__":
    main()
