"""These test the installed package, beside the program that ./check builds."""

import json
import subprocess
from pathlib import Path

import pytest

import broadside  # noqa: F401

ROOT = Path(__file__).parents[2]
SETUPS = [
    ("BrickOut", {}),
    ("BrickOut", {"rules": "arcade"}),
    ("BrickOut", {"rules": "arcade", "players": 2, "difficulty": "hard", "level": 20}),
    ("BrickOut", {"rules": "run"}),
    ("Words", {}),
    ("Words", {"rules": "arcade", "field": "tall", "lives": 2}),
    ("Words", {"rules": "run"}),
    ("Pirates", {}),
    ("Pirates", {"rules": "arcade", "level": 11}),
]


@pytest.fixture(params=SETUPS, ids=lambda setup: "-".join([setup[0], *map(str, setup[1].values())]))
def setup(request):
    """An id and its keywords, for each mode of each game."""
    name, keywords = request.param
    return f"broadside/{name}-v0", keywords


@pytest.fixture
def program():
    """Runs the program, and returns the JSON that it prints."""

    def run(*arguments):
        command = [ROOT / "build/check/broadside", *map(str, arguments)]
        return json.loads(subprocess.check_output(command, stdin=subprocess.DEVNULL))

    return run
