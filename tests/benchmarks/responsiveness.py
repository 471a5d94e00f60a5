"""Launch time, key echo, idle CPU and memory in a real pty, in turns with a bare app. Linux only.

python -m tests.benchmarks.responsiveness [BASELINE.py]
"""

import compileall
import os
import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import jotto_tui
from jotto_tui.game.rules import Rules
from tests.support import lobby
from tests.terminal.console import JOTTO, Console

BARE = [sys.executable, str(Path(__file__).with_name("baseline_app.py"))]
LAUNCHES, KEYS = 41, 61


def await_output(console, marker):
    seen = b""
    while marker not in seen:
        data = console.receive(30)
        assert data, f"{marker} never came"
        seen += data


def launch(command, env=()):
    """Seconds until the first frame is drawn."""
    began = time.perf_counter()
    with Console(command, env=env) as console:
        await_output(console, b"Esc" if command is JOTTO else b"ready")
        return time.perf_counter() - began


def echo(console, key, shown):
    """Seconds from a key to its letter. The key is then erased."""
    time.sleep(random.uniform(0.04, 0.06))  # Out of step with the frame timer.
    console.settle(0)
    began = time.perf_counter()
    console.type(key)
    await_output(console, shown.encode())
    taken = time.perf_counter() - began
    console.type("\x7f")
    while console.receive(0.04):
        pass
    return taken


def resume(secret, played, preset="jotto2020", **changes):
    session = lobby().new(Rules.of(preset, length=len(secret), strict=False, **changes), secret)
    for guess in played:
        session.guess(guess)


def echo_beside(bare, label, size, before_key=None):
    with Console(bare, size) as floor, Console(JOTTO, size) as game:
        floor.expect("ready")
        game.expect("possible")
        pairs = []
        for _ in range(KEYS):
            theirs = echo(floor, "é", "é")
            if before_key:
                before_key(game)
            pairs.append((theirs, echo(game, "é", "É")))
        report(f"Key to echo, {label}", pairs)


def start_thinking(game):
    """Ask the coach anew, so that every key is typed while it works."""
    if b"Thinking" in game.output:
        game.type("\t\x1b[27u\x1b[27u")
    game.type("\t\x1b[F\r\t")
    await_output(game, b"Thinking")
    while game.receive(0.04):  # The screen is still busy with those keys.
        pass


def report(label, pairs):
    """Each turn has its own ratio, since the machine's speed changes between turns."""
    ratio = median(ours / theirs for theirs, ours in pairs)
    theirs, ours = map(median, zip(*pairs, strict=True))
    print(f"{label}: {ratio:.2f}x ({ours * 1000:.1f} ms, bare {theirs * 1000:.1f} ms)")


def cpu_seconds(console):
    threads = Path(f"/proc/{console.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def at_rest(bare, label):
    with Console(bare) as floor, Console(JOTTO) as game:
        floor.expect("ready")
        game.expect("possible")
        time.sleep(1)
        before = [cpu_seconds(each) for each in (game, floor)]
        time.sleep(5)
        ours, theirs = (
            (cpu_seconds(c) - t) / 5 for c, t in zip((game, floor), before, strict=True)
        )
        used, least = peak_megabytes(game.process), peak_megabytes(floor.process)
    print(f"Idle CPU, {label}: {ours:.2%} of a core (bare {theirs:.2%})")
    print(f"Peak memory, {label}: {used / least:.2f}x ({used:.0f} MB, bare {least:.0f} MB)")


def main(bare):
    compileall.compile_dir(Path(jotto_tui.__file__).parent, quiet=1)  # As an install does.
    launch(bare), launch(JOTTO)  # Warms the disk cache.
    report("Launch, at home", [(launch(bare), launch(JOTTO)) for _ in range(LAUNCHES)])
    resume("radar", ["crane", "moist"])
    report("Launch, resuming", [(launch(bare), launch(JOTTO)) for _ in range(LAUNCHES)])
    echo_beside(bare, "5 letters at 80x24", (80, 24))
    at_rest(bare, "5 letters")
    resume("thunderstorm", [letter * 12 for letter in "abcdefghijk"], guesses=12)
    echo_beside(bare, "12 by 12 at 160x50", (160, 50))
    resume("mountain", [])
    at_rest(bare, "8 letters")
    echo_beside(bare, "coach thinking", (80, 24), start_thinking)
    resume("roygbw", ["ppccrr"], "mastermind", colors=10)
    at_rest(bare, "6 pegs by 10 colors")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["JOTTO_HOME"]:
        main([sys.executable, sys.argv[1]] if sys.argv[1:] else BARE)
