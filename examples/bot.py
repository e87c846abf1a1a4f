#!/usr/bin/env python3
"""A bot that plays a whole brick game by keeping the paddle under the lowest ball.

    examples/bot.py build/broadside words --seed 7
"""
import json
import subprocess
import sys
from operator import itemgetter
from typing import Any


def choose(seen: dict[str, Any]) -> dict[str, Any]:
    if seen["status"] == "ready":
        return {"action": seen["tick"] % 2 == 0}  # a serve wants a fresh press
    lowest = max(seen["balls"], key=itemgetter("y"))
    wander = seen["tick"] // 200 % 7 * 8 - 24  # so that no rally repeats for ever
    return {"aim": lowest["x"] + wander, "action": True, "ticks": 4}


def main() -> None:
    command = [*sys.argv[1:], "--bot"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as game:
        assert game.stdin and game.stdout
        for line in game.stdout:
            seen = json.loads(line)
            if seen["status"] in ("won", "lost"):
                print(f"{seen['status']} with {seen['score']} points at tick {seen['tick']}")
                break
            print(json.dumps(choose(seen)), file=game.stdin, flush=True)
    sys.exit(game.returncode)


if __name__ == "__main__":
    main()
