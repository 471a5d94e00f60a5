"""Kills the game while it saves, again and again, and checks that no shown guess is lost.

python -m tests.stress.kills [KILLS]

Each game is a process of its own that runs the real command. Where the platform can fork,
Python starts and imports only once.
"""

import io
import itertools
import json
import multiprocessing
import os
import random
import sys
import tempfile
import time
from contextlib import suppress

from jotto_tui.cli import main
from jotto_tui.storage import paths
from jotto_tui.storage.games import history, saves

GUESSES = ["".join(letters) for letters in itertools.product("bcdfgh", repeat=5)][:600]
NEW = ["jotto", "new", "--preset", "classic", "--secret", "pearl", "--no-strict", "--json"]
PRELOADED = ["filelock", "tomli_w", "tomllib", "jotto_tui.cli.commands", "jotto_tui.cli.play"]
PRELOADED += [
    "jotto_tui.front_end",
    "jotto_tui.console.json_game",
    "jotto_tui.storage.games.history",
]
KILLS_IN_ONE_HOME = 50
LONGEST_LIFE = 0.02
"""Seconds from the first guess to the kill, which is time for several saves."""


class Screen(io.StringIO):
    """Passes on at once whatever the game shows."""

    def __init__(self, pipe):
        super().__init__()
        self.pipe = pipe

    def write(self, text):
        if text:
            self.pipe.send(text)
        return super().write(text)


def play(home, pipe):
    os.environ["JOTTO_HOME"] = home
    # With guesses queued up, the game does little else than save.
    sys.argv, sys.stdin, sys.stdout = NEW, io.StringIO("\n".join(GUESSES)), Screen(pipe)
    main()


def processes():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    return context


def shown_until_killed(context, life):
    watching, showing = context.Pipe(duplex=False)
    game = context.Process(target=play, args=(os.environ["JOTTO_HOME"], showing))
    game.start()
    showing.close()
    with watching:
        lines = [watching.recv(), watching.recv()]
        time.sleep(life)
        game.kill()
        game.join()
        with suppress(EOFError, OSError):
            while True:
                lines.append(watching.recv())
    assert game.exitcode < 0, "the game ended before it was killed"
    return [json.loads(line) for line in lines]


def kill_while_saving(kills, seed=1):
    """How many of the kills came in the middle of a write."""
    rng = random.Random(seed)
    context = processes()
    mid_write = 0
    for _ in range(kills):
        start, *turns = shown_until_killed(context, rng.uniform(0, LONGEST_LIFE))
        shown = tuple(turn["guess"] for turn in turns)
        kept = saves.read(start["id"]).board.guesses
        assert kept[: len(shown)] == shown, f"{start['id']} lost a guess"
        if (paths.games() / ".saving").exists():
            mid_write += 1
    assert [game.status for game in history.everything()] == ["playing"] * kills
    assert len(os.listdir(paths.games())) <= kills + 1
    return mid_write


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 2000
    mid_write = 0
    for done in range(0, kills, KILLS_IN_ONE_HOME):
        with tempfile.TemporaryDirectory() as os.environ["JOTTO_HOME"]:
            mid_write += kill_while_saving(min(KILLS_IN_ONE_HOME, kills - done), seed=done)
    print(f"{kills:,} kills, {mid_write:,} of them in mid-write: no guess lost, no file damaged.")
