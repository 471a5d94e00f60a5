"""How time and memory grow with the number of games and of imported words. Linux only.

python -m tests.benchmarks.scale [GAMES ...]

It fails if a limit is passed. Given numbers of games, it measures those alone.
"""

import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from jotto_tui.play.habits import LATEST
from jotto_tui.storage.games import save_format
from jotto_tui.storage.words.lists import english
from tests.benchmarks.responsiveness import await_output, launch
from tests.support import record
from tests.terminal.console import JOTTO, Console

FEW = 5
COUNTS = (1_000, 10_000, 100_000)
TURNS = 11
UP, DOWN = "\x1b[A", "\x1b[B"
LIMITS = {10_000: {"stats": 3, "its screen": 3, "launch": 1.5}}
"""As ratios to the same with a few games."""


def make_home(home, count):
    """That many finished games, and one to resume."""
    rng, words = random.Random(count), english().of_length(5).secrets()
    (home / "games").mkdir(parents=True)
    for minute in range(count + 1):
        if minute >= count - LATEST:  # These get graded, which is quicker for a few that recur.
            rng.seed(minute % FEW)
        secret, *guesses = rng.sample(words, rng.randint(2, 6))
        if minute < count:
            guesses.append(secret)
        played = record(secret, *guesses, minute=minute)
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


def open_stats(env):
    """Seconds from the key to the figures of the stats screen."""
    with Console(JOTTO, env=env) as console:
        console.expect("Guess")
        console.settle(0.5)
        began = time.perf_counter()
        console.type("\x13")
        await_output(console, b"average")
        return time.perf_counter() - began


def scroll_and_search(env):
    """Median seconds from a key to the next frame, in the list of finished games."""

    def time_keys(console, keys):
        times = []
        for key in keys:
            console.settle(0.05)
            began = time.perf_counter()
            console.type(key)
            await_output(console, b"\x1b[")
            times.append(time.perf_counter() - began)
        return median(times)

    with Console(JOTTO, env=env) as console:
        console.expect("Guess")
        console.type("\x0f\t")
        console.expect("skill", timeout=120)
        arrows = ([DOWN] * (FEW - 1) + [UP] * (FEW - 1)) * 4  # The list stops at its ends.
        return {
            "scrolling": time_keys(console, arrows),
            "search": time_keys(console, "ea\x7f\x7f" * 8),
        }


def games(folder, counts):
    """Prints the figures, and gives a sentence for each limit that is passed."""
    homes = {count: make_home(folder / str(count), count) for count in (FEW, *counts)}
    cold = {count: command(env, "stats") for count, env in homes.items()}
    for env in homes.values():
        command(env, "stats", "--habits")
    samples = {count: defaultdict(list) for count in homes}
    for _ in range(TURNS):  # In turns, so that a busy moment weighs on every count alike.
        for count, env in homes.items():
            seconds, megabytes = command(env, "stats")
            samples[count]["stats"].append(seconds)
            samples[count]["its memory"].append(megabytes)
            samples[count]["its screen"].append(open_stats(env))
            samples[count]["launch"].append(launch(JOTTO, env))
    warm = {}
    for count, env in homes.items():
        warm[count] = {name: median(values) for name, values in samples[count].items()}
        warm[count].update(scroll_and_search(env))

    faults = []
    for count, figures in warm.items():
        ratios = {name: figures[name] / warm[FEW][name] for name in figures}
        listed = ", ".join(f"{name} {ratio:.2f}x" for name, ratio in ratios.items())
        cold_seconds, cold_megabytes = cold[count]
        print(f"{count:,} games, to {FEW} games: {listed}")
        print(f"  warm stats {figures['stats']:.2f} s and {figures['its memory']:.0f} MB;", end=" ")
        print(f"cold {cold_seconds:.2f} s and {cold_megabytes:.0f} MB;", end=" ")
        print(f"search {1000 * figures['search']:.0f} ms")
        for name, limit in LIMITS.get(count, {}).items():
            if ratios[name] > limit:
                faults.append(f"With {count:,} games, {name} is past its limit of {limit}x.")
    return faults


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
    asked_counts = [int(count) for count in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as os.environ["JOTTO_HOME"]:
        faults = games(Path(os.environ["JOTTO_HOME"]), asked_counts or COUNTS)
        if not asked_counts:
            words(Path(os.environ["JOTTO_HOME"]))
    sys.exit("\n".join(faults) or None)
