"""How time and memory grow with the number of games and of imported words. Linux only.

python -m tests.benchmarks.scale
"""

import itertools
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from jotto_tui.storage import save_format
from jotto_tui.storage.lists import english
from tests.benchmarks.responsiveness import await_output, launch
from tests.support import record
from tests.terminal.console import JOTTO, Console

COUNTS = (5, 1_000, 10_000, 100_000)
TURNS = 11


def make_home(home, count):
    """That many finished games, and one to resume."""
    rng, words = random.Random(count), english().of_length(5).secrets()
    (home / "games").mkdir(parents=True)
    for minute in range(count + 1):
        secret, *guesses = rng.sample(words, rng.randint(2, 6))
        played = record(secret, *guesses, *[secret] * (minute < count), minute=minute)
        (home / "games" / f"20260301-{minute:06}-a1b2c3.toml").write_text(save_format.dumps(played))
    return {"JOTTO_HOME": str(home)}


def command(env, *args):
    """The seconds and the peak megabytes of one command."""
    # A child's peak counts its parent's memory at the fork, so a small shell stands between.
    script = "import resource as r, subprocess as s, sys, time; t = time.perf_counter(); "
    script += "s.run(sys.argv[1:], stdout=s.DEVNULL, stderr=s.DEVNULL, check=True); "
    script += "print(time.perf_counter() - t, r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss / 1024)"
    timer = [JOTTO[0], "-c", script, *JOTTO, *args]
    return tuple(map(float, subprocess.check_output(timer, env={**os.environ, **env}).split()))


def scroll(env):
    """Median seconds from a key to the next frame, in the list of finished games."""
    with Console(JOTTO, env=env) as console:
        console.expect("Guess")
        console.type("\x0f\t")
        console.expect("won after", timeout=120)
        times = []
        for _ in range(30):
            console.settle(0.05)
            began = time.perf_counter()
            console.type("\x1b[B")
            await_output(console, b" of ")
            times.append(time.perf_counter() - began)
        return median(times)


def games(folder):
    homes = {count: make_home(folder / str(count), count) for count in COUNTS}
    cold = {count: command(env, "stats") for count, env in homes.items()}
    turns = [
        {count: (*command(env, "stats"), launch(JOTTO, env)) for count, env in homes.items()}
        for _ in range(TURNS)
    ]
    warm = {
        n: [*map(median, zip(*(t[n] for t in turns), strict=True)), scroll(homes[n])]
        for n in COUNTS
    }
    for count in COUNTS:
        names = ("stats", "its memory", "launch", "scrolling")
        figures = (
            f"{name} {a / b:.2f}x" for name, a, b in zip(names, warm[count], warm[5], strict=True)
        )
        print(f"{count:,} games, to 5 games: {', '.join(figures)}")
        print(f"  warm stats {warm[count][0]:.2f} s and {warm[count][1]:.0f} MB;", end=" ")
        print(f"cold {cold[count][0]:.2f} s and {cold[count][1]:.0f} MB")


def words(folder):
    env, results = {"JOTTO_HOME": str(folder / "words")}, []
    for count in (100_000, 1_000_000):
        letters = itertools.product("abcdefghijklmnopqrstuvwxyz", repeat=8)
        text = "\n".join(map("".join, itertools.islice(letters, count)))
        (folder / "words.txt").write_text(text)
        results.append(command(env, "words", "import", folder / "words.txt", "--name", f"n{count}"))
    (few, _), (many, peak) = results
    print(f"Importing 1,000,000 words: {many / few:.1f}x 100,000 ({many:.1f} s), {peak:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["JOTTO_HOME"]:
        games(Path(os.environ["JOTTO_HOME"]))
        words(Path(os.environ["JOTTO_HOME"]))
