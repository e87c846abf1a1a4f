#!/usr/bin/env python3
"""Runs clang-tidy on a build's translation units, skipping those that have passed as they are.

    scripts/tidy.py BUILD_FOLDER [PATH_PART [EXTRA_ARGUMENT...]]

A unit is known by its text after preprocessing, its flags, the checks and clang-tidy's version.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "broadside" / "tidy"


def flags_of(unit: dict[str, str], extra: list[str]) -> list[str]:
    words = shlex.split(unit["command"])
    return words[1 : words.index("-o")] + extra


def fingerprint(unit: dict[str, str], flags: list[str], tool: bytes) -> str:
    # Comments and macro definitions are kept, since checks read both.
    preprocess = ["clang++", *flags, "-w", "-E", "-C", "-dD", unit["file"]]
    text = subprocess.check_output(preprocess, cwd=unit["directory"])
    anywhere = (text + shlex.join(flags).encode()).replace(bytes(ROOT), b"")
    return hashlib.sha256(tool + anywhere).hexdigest()


def passes(unit: dict[str, str], extra: list[str], tool: bytes) -> bool:
    flags = flags_of(unit, extra)
    mark = PASSED / fingerprint(unit, flags, tool)
    if mark.exists():
        return True
    tidy = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", unit["file"], "--"]
    run = subprocess.run(
        tidy + flags, cwd=unit["directory"], capture_output=True, text=True, check=False
    )
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
        return False
    mark.touch()
    return True


def main(build: str, path_part: str = "", *extra: str) -> int:
    units = [
        unit
        for unit in json.loads(Path(build, "compile_commands.json").read_text())
        if path_part in unit["file"] and not unit["file"].endswith("asset_table.cpp")
    ]
    tool = subprocess.check_output(["clang-tidy", "--version"]).splitlines()[0]
    tool += (ROOT / ".clang-tidy").read_bytes()
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(unit, list(extra), tool), units))
    print(f"clang-tidy: {sum(results)} of {len(units)} units are clean")
    return 0 if units and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
