"""Bad options, actions and files get an error that names the cause, and change nothing."""

import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from broadside import Env, VectorEnv


@pytest.mark.parametrize(
    ("game", "keywords", "error", "message"),
    [
        ("chess", {}, ValueError, 'no game "chess"'),
        ("words", {"rules": "study"}, ValueError, "rules takes one of classic, arcade, run"),
        ("words", {"lives": 0}, ValueError, 'lives takes 1 to 99, not "0"'),
        ("words", {"lives": 2.5}, TypeError, "lives must be"),
        ("words", {"text": "?!"}, ValueError, "word"),
        ("words", {"text": "a\ud800"}, ValueError, "is not text"),
        ("words", {"text": "ahoy", "file": "x"}, ValueError, "not both"),
        ("words", {"file": "missing.txt"}, ValueError, "missing.txt: there is no such file"),
        ("words", {"text": "ahoy", "format": "doc"}, ValueError, "format takes one of text"),
        ("words", {"level": 9999}, ValueError, "no page 9999"),
        ("brickout", {"dificulty": "easy"}, TypeError, 'Brick Out has no keyword "dificulty"'),
        (
            "brickout",
            {"last_brick_help": False},
            ValueError,
            'last_brick_help needs rules="arcade"',
        ),
        ("brickout", {"levels": "Broadside", "rules": "classic"}, ValueError, "levels needs rules"),
        ("brickout", {"levels": __file__}, ValueError, "test_errors.py"),
        ("brickout", {"level": 0}, ValueError, "level takes a whole number from 1"),
        ("brickout", {"daily": True, "rules": "arcade"}, ValueError, "daily has its own"),
        ("brickout", {"ticks": 0}, ValueError, "ticks must be from 1"),
        ("brickout", {"ticks": "4"}, TypeError, "ticks must be a whole number"),
        ("brickout", {"seed": -1}, ValueError, "seed must be from 0"),
        ("brickout", {"render_mode": "human"}, ValueError, "render_mode must be"),
        ("brickout", {"size": "1x1"}, ValueError, "a width must be from 48"),
        ("brickout", {"record": True}, TypeError, "record must be a path"),
        ("brickout", {"record": "/no/such/folder/game"}, ValueError, "there is no folder"),
        ("pirates", {"daily": True}, TypeError, 'no keyword "daily"'),
    ],
)
def test_bad_keywords(game, keywords, error, message):
    for make in (Env, VectorEnv):
        with pytest.raises(error, match=message):
            make(game, **keywords)


@pytest.mark.parametrize("keywords", [{"num_envs": 0}, {"num_envs": 10**9}, {"threads": 0}])
def test_bad_sizes(keywords):
    with pytest.raises(ValueError, match="must be from 1 to"):
        VectorEnv("brickout", **keywords)


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([0, 3], ValueError, r"an action must be from 0 to 2, not 3 \(environment 1\)"),
        ([-1, 0], ValueError, "not -1"),
        ([0, 2**32], ValueError, "not 4294967296"),
        ([0], ValueError, r"shape \(2,\), not \(1,\)"),
        (0, ValueError, "shape"),
        ([[0], [0]], ValueError, "shape"),
        ([0.0, np.nan], TypeError, "whole numbers, not float64"),
        (None, TypeError, "whole numbers"),
        ("01", TypeError, "whole numbers"),
    ],
)
def test_bad_actions_change_nothing(actions, error, message):
    envs = VectorEnv("brickout", 2)
    envs.reset(seed=1)
    with pytest.raises(error, match=message):
        envs.step(actions)
    assert envs.summary(0)["tick"] == 0


def test_a_click_beside_the_field():
    env = Env("pirates")
    env.reset()
    with pytest.raises(ValueError, match=r"action\[2\] must be from 0 to 600, not 601"):
        env.step([1, 800, 601])


def test_a_bad_reset_leaves_the_game_as_it_was(setup):
    id, keywords = setup
    env = Env(id.split("/")[1].removesuffix("-v0").lower(), **keywords)
    env.reset(seed=1)
    before = env.summary()
    for options in ({"level": 2**31 - 1}, {"level": 0}, {"lvl": 1}):
        with pytest.raises(ValueError):
            env.reset(options=options)
    assert env.summary() == before


def test_steps_outside_an_episode():
    env = Env("brickout", max_ticks=1)
    for call in (lambda: env.step(0), env.clone_state, env.summary):
        with pytest.raises(ResetNeeded, match="reset first"):
            call()
    env.reset()
    env.step(0)
    with pytest.raises(ResetNeeded, match="has ended"):
        env.step(0)


def test_states_that_do_not_fit(tmp_path):
    env = Env("words", text="one text")
    env.reset()
    state = env.clone_state()
    for other in (Env("words", text="another text"), Env("pirates")):
        with pytest.raises(ValueError, match="other rules, options or content"):
            other.restore_state(state)
    with pytest.raises(ValueError, match="was not being recorded"):
        Env("words", text="one text", record=tmp_path / "game").restore_state(state)
    with pytest.raises(TypeError, match="must come from clone_state"):
        env.restore_state(None)


def test_a_recording_replaces_no_other_kind_of_file(tmp_path):
    path = tmp_path / "thesis.txt"
    env = Env("brickout", record=path)
    env.reset()
    env.step(0)
    path.write_text("years of work")
    for call in (env.close, lambda: Env("brickout", record=path)):
        with pytest.raises(ValueError, match="is not a recording"):
            call()
    assert path.read_text() == "years of work"
