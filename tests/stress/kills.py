"""Kills the game while it saves, again and again, and checks that no shown guess is lost.

python -m tests.stress.kills [KILLS]
"""

import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import time

from jotto_tui.storage import history, paths, saves

GUESSES = ["".join(letters) for letters in itertools.product("bcdfgh", repeat=5)][:600]
NEW = ["new", "--preset", "classic", "--secret", "pearl", "--no-strict", "--json"]


def kill_while_saving(kills, seed=1):
    """How many of the kills came in the middle of a write."""
    rng, mid_write = random.Random(seed), 0
    for _ in range(kills):
        command = [sys.executable, "-m", "jotto_tui", *NEW]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            # With guesses queued up, the game does little else than save.
            process.stdin.write("\n".join(GUESSES).encode())
            process.stdin.flush()
            game_id = json.loads(process.stdout.readline())["id"]
            first = process.stdout.readline()
            time.sleep(rng.uniform(0, 0.03))
            process.kill()
            shown = [
                json.loads(line)["guess"] for line in [first, *process.stdout] if line[-1:] == b"\n"
            ]
        kept = saves.read(game_id).board.guesses
        assert list(kept[: len(shown)]) == shown, f"{game_id} lost a guess"
        mid_write += (paths.games() / ".saving").exists()
    assert [game.status for game in history.everything()] == ["playing"] * kills
    assert len(os.listdir(paths.games())) <= kills + 1
    return mid_write


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as os.environ["JOTTO_HOME"]:
        mid_write = kill_while_saving(kills)
    print(f"{kills} kills, {mid_write} of them in mid-write: no guess lost, no file damaged.")
