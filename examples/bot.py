#!/usr/bin/env python3
"""A bot that plays any of the games to its end, simply and not always well.

    examples/bot.py build/broadside words --seed 7
"""
import json
import subprocess
import sys
from operator import itemgetter
from typing import Any


def choose(seen: dict[str, Any]) -> dict[str, Any]:
    if seen.get("choices"):  # a perk or an answer
        return {"choose": 0}
    if seen["status"] == "ready" or seen.get("balls") == []:
        return {"action": seen["tick"] % 2 == 0, "ticks": 15}  # a serve wants a fresh press
    if "heads" in seen:  # Ghost Pirates
        heads = [it for it in seen["heads"] if not it["hit"] and 0 < it["x"] < seen["field"][0]]
        return {"click": [heads[0]["x"], heads[0]["y"]], "ticks": 30} if heads else {}
    lowest = max(seen["balls"], key=itemgetter("y"))
    wander = seen["tick"] // 200 % 7 * 8 - 24  # so that no rally repeats for ever
    return {"aim": lowest["x"] + wander, "action": True, "ticks": 4}


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit("usage: bot.py PROGRAM GAME [OPTION]..., as in: bot.py build/broadside words")
    pipe = subprocess.PIPE
    try:
        game = subprocess.Popen([*sys.argv[1:], "--bot"], stdin=pipe, stdout=pipe, text=True)
    except OSError as error:
        sys.exit(f"{sys.argv[1]}: {error.strerror}")
    with game:
        assert game.stdin and game.stdout
        for line in game.stdout:
            seen = json.loads(line)
            if seen["status"] in ("won", "lost"):
                tally = f"{seen['score']} points" if "score" in seen else f"{seen['clicks']} clicks"
                print(f"{seen['status']} with {tally} at tick {seen['tick']}")
                break
            print(json.dumps(choose(seen)), file=game.stdin, flush=True)
    sys.exit(game.returncode)


if __name__ == "__main__":
    main()
