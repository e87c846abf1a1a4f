"""The native vector environment, beside Gymnasium's own."""

import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import broadside

BRICK_OUT = "broadside/BrickOut-v0"


@pytest.mark.parametrize("threads", [1, 3])
def test_gives_what_gymnasiums_own_does(setup, threads):
    id, keywords = setup
    keywords = {**keywords, "ticks": 25, "max_ticks": 1510}
    native = gymnasium.make_vec(id, 5, threads=threads, **keywords)
    plain = gymnasium.make_vec(id, 5, vectorization_mode="sync", **keywords)
    assert isinstance(native, broadside.VectorEnv)
    assert native.action_space == plain.action_space
    assert native.observation_space == plain.observation_space
    assert data_equivalence(native.reset(seed=7), plain.reset(seed=7), exact=True)
    native.action_space.seed(1)
    ends = 0
    for _ in range(130):
        actions = native.action_space.sample()
        results = native.step(actions)
        assert data_equivalence(results, plain.step(actions), exact=True)
        ends += np.sum(results[2] | results[3])
    assert ends >= 10
    assert native.summary(4) == plain.envs[4].unwrapped.summary()


def test_an_observation_outlives_one_step_or_with_copy_all():
    for copies in (False, True):
        envs = gymnasium.make_vec(BRICK_OUT, 2, copy=copies)
        first, _ = envs.reset(seed=1)
        kept = first.copy()
        envs.step([1, 2])
        assert np.array_equal(first, kept)
        assert np.shares_memory(envs.step([1, 2])[0], first) != copies


def test_writing_into_the_results_changes_no_later_ones():
    spoiled, clean = (gymnasium.make_vec(BRICK_OUT, 2, rules="arcade") for _ in range(2))
    spoiled.reset(seed=1)
    clean.reset(seed=1)
    for _ in range(4):
        results = spoiled.step([1, 2])
        assert data_equivalence(results, clean.step([1, 2]), exact=True)
        for array in results[:4]:
            array.fill(1)


def test_a_step_allocates_nothing(tmp_path):
    counter = """extern "C" { void* __libc_malloc(unsigned long); long mallocs;
void* malloc(unsigned long size) { ++mallocs; return __libc_malloc(size); } }"""
    library = tmp_path / "counter.so"
    compiler = ["c++", "-shared", "-fPIC", "-xc++", "-", "-o", library]
    subprocess.run(compiler, input=counter, text=True, check=True)
    script = """import ctypes, broadside, numpy as np
mallocs = ctypes.c_long.in_dll(ctypes.CDLL(None), "mallocs")
for game, rules in ("brickout", "classic"), ("brickout", "arcade"), ("words", "classic"):
    envs = broadside.VectorEnv(game, 4, rules=rules, ticks=20, max_ticks=2000)
    actions = list(np.random.default_rng(1).integers(3, size=(1000, 4)))
    for _ in range(2):  # the first time, lists grow to their size
        envs.reset(seed=1)
        before = mallocs.value
        for action in actions:
            envs.step(action)
    assert 0 < before == mallocs.value, (game, rules, mallocs.value - before)"""
    counting = os.environ | {"LD_PRELOAD": str(library)}
    subprocess.run([sys.executable, "-c", script], env=counting, check=True)


def test_the_arrays_outlive_the_environment():
    observations, _ = gymnasium.make_vec(BRICK_OUT, 2000).reset(seed=1)
    assert observations[:, -112:].all()


def test_resets_those_in_a_mask():
    envs = gymnasium.make_vec(BRICK_OUT, 3, rules="arcade")
    envs.reset(seed=[5, 6, 7])
    envs.step([0, 0, 0])
    _, info = envs.reset(seed=20, options={"reset_mask": [False, True, False], "level": 2})
    assert info["tick"].tolist() == [4, 0, 4]
    assert info["level"].tolist() == [1, 2, 1]
    assert [envs.summary(index)["seed"] for index in range(3)] == [5, 21, 7]


def test_works_under_gymnasiums_wrapper_and_step_limit():
    envs = RecordEpisodeStatistics(gymnasium.make_vec(BRICK_OUT, 2, max_episode_steps=3))
    envs.reset(seed=1)
    truncations = [envs.step(np.zeros(2, np.int8))[3].all() for _ in range(12)]
    assert truncations == [False, False, True, False] * 3
    assert list(envs.length_queue) == [3] * 6


def test_records_and_paints(program, tmp_path):
    path = tmp_path / "first.broadside"
    envs = gymnasium.make_vec(BRICK_OUT, 2, threads=2, record=path, render_mode="rgb_array")
    envs.reset(seed=1)
    envs.step([1, 2])
    left, right = envs.render()
    assert left.shape == right.shape and not np.array_equal(left, right)
    while not envs.step([1, 2])[2][0]:
        pass
    assert program("verify", path)["hash"] == envs.summary(0)["hash"]


def test_other_python_threads_run_during_a_step():
    envs = gymnasium.make_vec(BRICK_OUT, 8, rules="arcade", autoplay=True, ticks=100_000)
    envs.reset(seed=1)
    ticks = envs.step(np.zeros(8, int))[4]["tick"]
    envs.reset(seed=1)
    ticks.fill(0)  # the next step fills these in, one after another
    stepper = threading.Thread(target=envs.step, args=[np.zeros(8, int)])
    stepper.start()
    seen_halfway = False
    while stepper.is_alive():
        seen_halfway |= bool(ticks[0] > 0 and ticks[-1] == 0)
        time.sleep(0.001)
    assert seen_halfway


def test_python_threads_take_turns_at_one_environment():
    envs = gymnasium.make_vec(BRICK_OUT, 64, threads=2, rules="arcade", autoplay=True)
    envs.reset(seed=1)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(envs.step, np.zeros((400, 64), int)))
    assert envs.summary(63)["tick"] == 1600


@pytest.mark.filterwarnings("ignore:.*fork")
def test_steps_on_after_a_fork():
    envs = broadside.VectorEnv("brickout", 4, threads=2)
    envs.reset(seed=1)
    if (child := os.fork()) == 0:
        ticks = envs.step([0] * 4)[4]["tick"].sum()
        del envs
        os._exit(ticks)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 16
