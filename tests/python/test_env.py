"""One environment: its contract with Gymnasium, and that it plays the program's own games."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import broadside


def make(id, **keywords):
    return gymnasium.make(id, **keywords).unwrapped


def play(env, steps, seed=0):
    """Each step's results, under random actions, until the end or for so many steps."""
    env.action_space.seed(seed)
    results = []
    while len(results) < steps and not (results and any(results[-1][2:4])):
        observation, *rest = env.step(env.action_space.sample())
        results.append((observation.tobytes(), *rest))
    return results


def columns(env, observation, part):
    layout = env.layout[part]
    return dict(zip(layout.columns, layout.of(observation).T, strict=True))


@pytest.mark.filterwarnings("error")
def test_passes_gymnasiums_checks(setup):
    id, keywords = setup
    check_env(make(id, **keywords, render_mode="rgb_array", size=(160, 120)))


def test_the_layout_covers_the_observation(setup):
    env = make(setup[0], **setup[1])
    observation, _ = env.reset(seed=1)
    parts = [part.of(observation).ravel() for part in env.layout.values()]
    assert np.array_equal(np.concatenate(parts), observation)


def test_autoplay_ends_as_the_program_does(setup, program, tmp_path):
    id, keywords = setup
    game = gymnasium.spec(id).kwargs["game"]
    arguments = [game, *(f"--{name}={value}" for name, value in keywords.items())]
    if game == "words":
        text = tmp_path / "tide.txt"
        text.write_text("The tide came in, and every lantern on the harbour wall was lit.\n" * 60)
        keywords = {**keywords, "file": text}
        arguments.append(text)
    env = make(id, **keywords, autoplay=True, ticks=50, max_ticks=30_000)
    env.reset(seed=3)
    play(env, 20)
    env.reset(seed=5)
    results = play(env, 600)

    expected = program(*arguments, "--seed=5", "--autoplay", "--headless", "--ticks=30000")
    assert env.summary() == expected
    *_, terminated, truncated, info = results[-1]
    assert terminated == (expected["status"] in ("won", "lost"))
    assert truncated != terminated
    assert info == {name: expected[name] for name in info}
    if game != "pirates":
        assert sum(reward for _, reward, *_ in results) == expected["score"]


def test_nothing_seen_is_stale_or_cut_off_at_the_bounds(setup):
    env = make(setup[0], **setup[1], autoplay=True, ticks=97)
    env.reset(seed=2)
    fresh = make(setup[0], **setup[1])
    for _ in range(250):
        observation, _, terminated, *_ = env.step(env.action_space.sample())
        assert np.array_equal(fresh.restore_state(env.clone_state())[0], observation)
        for name in env.layout:
            for column, values in columns(env, observation, name).items():
                if column in ("x", "y", "vx", "vy", "width", "height", "radius", "perk"):
                    assert np.all(np.abs(values) < 1) or name == "drops", (name, column)
        if terminated:
            break


def test_sees_classic_brick_out():
    env = make("broadside/BrickOut-v0", ticks=11)
    env.reset(seed=1)
    observation, *_ = env.step(2)  # a tick to serve, and ten to the right
    assert columns(env, observation, "paddle")["x"] == pytest.approx(460 / 400 - 1)
    ball = {"x": 77.5 / 400 - 1, "y": 380 / 300 - 1, "vx": 0.2, "vy": 0.2}
    ball |= {"from_paddle": (77.5 - 460) / 800, "idle": 10 / 3600}
    assert columns(env, observation, "ball") == pytest.approx(ball)
    assert env.layout["bricks"].of(observation).sum() == 112


def test_sees_the_bricks_and_effects_that_a_bot_does(program, tmp_path):
    env = make("broadside/BrickOut-v0", rules="arcade", autoplay=True, record=tmp_path / "game")
    observation, _ = env.reset(seed=1)
    while not env.layout["effects"].of(observation).any():
        observation, *_ = env.step(0)
    env.close()
    seen = program("resume", tmp_path / "game", "--bot")

    hits = np.zeros((19, 14))
    for brick in seen["bricks"]:
        left, top, *_ = brick["box"]
        hits[int(top) // 25 - 1, int(left) // 50 - 1] = brick["hits"]
    assert np.array_equal(columns(env, observation, "bricks")["hits"].reshape(19, 14) * 4, hits)
    ticks = seen["effects"][0]["ticks"]
    assert env.layout["effects"].of(observation).max() == pytest.approx(ticks / (ticks + 1200))


def test_clicking_on_the_heads_that_are_seen_wins():
    env = make("broadside/Pirates-v0")
    observation, _ = env.reset(seed=1)
    assert env.step([1, 0, 0])[1] == -1
    total, terminated = -1, False
    while not terminated:
        heads = columns(env, observation, "heads")
        x, y = heads["x"] * 800 + 400, heads["y"] * 600 + 300
        aims = np.flatnonzero((heads["there"] == 1) & (x >= 0) & (x <= 800))
        action = [1, round(x[aims[0]]), round(y[aims[0]])] if len(aims) else [0, 0, 0]
        observation, reward, terminated, truncated, info = env.step(action)
        total += reward
        assert not truncated
    assert info["clicks"] <= 10
    assert total == 2 * 9 - info["clicks"]


def test_a_run_waits_for_the_agents_choice_of_perk():
    player = make("broadside/BrickOut-v0", rules="run", autoplay=True)
    observation, _ = player.reset(seed=1)
    while not columns(player, observation, "run")["choosing"]:
        observation, *_ = player.step(0)
    offered = player.layout["offered"].of(observation)

    env = make("broadside/BrickOut-v0", rules="run")
    for action in range(6):
        env.restore_state(player.clone_state())
        after, reward, *_ = env.step(action)
        held = env.layout["perks"].of(after)[0]
        assert np.array_equal(held, offered[action] if action < 3 else [0, 0])
        assert columns(env, after, "run")["choosing"] == (action == 3)
        assert (reward >= 5000) == (action > 3)


def test_a_state_is_restored_copied_and_pickled(setup):
    env = make(setup[0], **setup[1])
    env.reset(seed=4)
    play(env, 40)
    state, copied, pickled = env.clone_state(), copy.deepcopy(env), pickle.dumps(env)
    expected = play(env, 300), env.summary()
    env.reset(seed=9)
    env.restore_state(state)
    for other in (env, copied, pickle.loads(pickled)):
        assert (play(other, 300), other.summary()) == expected


def test_a_recording_verifies_though_the_episode_went_back(setup, program, tmp_path):
    path = tmp_path / "épisode.broadside"
    env = make(setup[0], **setup[1], record=path, ticks=7)
    env.reset(seed=4)
    play(env, 15)
    state = env.clone_state()
    play(env, 50, seed=1)
    env.restore_state(state)
    play(env, 400, seed=2)
    summary = env.summary()
    env.reset()
    env.close()
    verdict = program("verify", path)
    assert verdict == verdict | summary | {"verified": True, "assisted": True}
    assert program("replay", path, "--headless") == summary


def test_each_episode_is_recorded_as_it_ends(program, tmp_path):
    env = make("broadside/Words-v0", text="Oh, say can you see", record=tmp_path / "{seed}.b")
    for seed in (1, 2):
        env.reset(seed=seed)
        play(env, 100_000)
        assert program("verify", tmp_path / f"{seed}.b")["finished"]


def test_seeds_and_levels():
    env = make("broadside/BrickOut-v0", levels="Broadside", seed=7)
    assert env.reset(options={"level": 3})[1]["level"] == 3
    assert env.summary()["seed"] == 7
    assert env.reset()[1]["level"] == 1
    assert env.summary()["seed"] != 7

    daily = make("broadside/BrickOut-v0", daily=True)
    for _ in range(2):
        daily.reset()
        assert 20_000_000 < daily.summary()["seed"] < 30_000_000


def test_pixels_show_the_game_as_it_stands():
    env = make("broadside/BrickOut-v0", render_mode="rgb_array", autoplay=True, ticks=2000)
    env.reset(seed=1)
    first = env.render()
    assert (first.shape, first.dtype) == ((600, 800, 3), np.uint8)
    red, green, blue = first[112, 75].astype(int)  # the top row's first brick
    assert red > green + 50 and red > blue + 50
    state = env.clone_state()
    env.step(0)
    assert not np.array_equal(env.render(), first)
    env.restore_state(state)
    assert np.array_equal(env.render(), first)


def test_pixels_wear_a_themes_colours(tmp_path):
    (tmp_path / "theme.json").write_text('{"format": 1, "paper": "#1d3b6e"}')
    env = make("broadside/Words-v0", rules="arcade", render_mode="rgb_array", theme=tmp_path)
    env.reset(seed=1)
    assert np.all(env.render() == (0x1D, 0x3B, 0x6E), axis=2).mean() > 0.05


def test_state_observations_load_neither_sdl_nor_cairo():
    script = """import gymnasium, broadside
env = gymnasium.make("broadside/Words-v0")
env.reset()
env.step(0)
print(open("/proc/self/maps").read())"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert broadside._core.__file__ in loaded
    assert "SDL" not in loaded and "cairo" not in loaded
