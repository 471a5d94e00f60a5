"""The coach's strength and speed, against published totals and a C++ peer.

    python -m tests.benchmarks.solver [--peer BINARY] [--reference DIR]

BINARY is the solver of github.com/alex1770/wordle. DIR holds wordle-answers.txt,
wordle-guesses.txt and jotto-2845.txt, and may hold that repository's wordlist_nyt20220830_hidden
and wordlist_nyt20220830_all. Every figure is for a whole process, started cold.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from jotto_tui.base.text import LATIN
from jotto_tui.console.coach_report import final_advice
from jotto_tui.game.feedback import STYLES
from jotto_tui.game.position import Position
from jotto_tui.game.rules import DEFAULT_PRESET, PRESETS, Rules
from jotto_tui.game.words.lexicon import WORD_LENGTHS
from jotto_tui.game.words.word_list import BaseWordList
from tests.support import color_codes, lexicon_for

ANSWERS, GUESSES, JOTTO = "wordle-answers.txt", "wordle-guesses.txt", "jotto-2845.txt"
LATER_LISTS = "wordlist_nyt20220830_hidden", "wordlist_nyt20220830_all"

# Prints a line at the first suggestion, and after the last one its peak memory in MB.
ADVISE = """
import sys
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.solver.coach import advise
from jotto_tui.plugins.registry import PluginRegistry

preset, length, style, secret = sys.argv[1:]
host = "adversary" if secret == "adversary" else "fair"
rules = Rules.of(preset, length=int(length), feedback=style, colors=10, host=host)
lexicon = PluginRegistry().lexicon(rules)
answers = advise(Position(rules, lexicon, chosen=secret == "chosen"))
print(next(answers).suggestions[0].guess, flush=True)
list(answers)
if sys.platform == "win32":
    print("nan")
else:
    from resource import RUSAGE_SELF, getrusage
    print(getrusage(RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""


class Game(NamedTuple):
    name: str
    secrets: list[str]
    accepted: list[str]
    options: tuple[str, ...]
    targets: dict[str, int]
    """The highest total allowed for each effort."""


def games_in(reference: Path | None) -> list[Game]:
    codes = list(color_codes(4, 6).accepted)
    pegs = ("--feedback", "pegs", "--length", "4")
    games = [Game("mastermind", codes, [], pegs, {"quick": 5668, "deep": 5626})]
    games.append(Game("bulls", [], [], ("--preset", "bulls"), {"deep": 26290}))
    seven = ("--preset", "mastermind", "--colors", "7")
    games.append(Game("7-colors", [], [], seven, {"deep": 11239}))
    if reference:
        answers, guesses, words = (
            (reference / name).read_text("utf-8").split() for name in (ANSWERS, GUESSES, JOTTO)
        )
        games += [
            Game("wordle", answers, guesses, (), {"quick": 8027, "deep": 7920}),
            Game("jotto", words, [], ("--preset", "classic"), {"quick": 19402, "deep": 19061}),
        ]
    if reference and all((reference / name).exists() for name in LATER_LISTS):
        answers, guesses = ((reference / name).read_text("utf-8").split() for name in LATER_LISTS)
        games.append(Game("nyt", answers, guesses, (), {"deep": 7885}))
    return games


def timed(*command: str | Path, cwd: Path | None = None) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return time.perf_counter() - start, done.stdout


def jotto(*arguments: str | Path) -> tuple[float, str]:
    return timed(sys.executable, "-m", "jotto_tui", *arguments)


def prepare(game: Game, shuffle: int, folder: Path) -> tuple[str, ...]:
    """The options that play the game. Any shuffle but 0 swaps its letters and sorts it again."""
    if not game.secrets:  # Swapping its symbols would leave the game as it was.
        return game.options
    if game.name == "mastermind" and not shuffle:
        return ("--preset", "mastermind")
    letters = random.Random(shuffle).sample(LATIN, len(LATIN)) if shuffle else LATIN
    swap = str.maketrans(LATIN, "".join(letters))
    secrets, accepted = folder / "secrets.txt", folder / "accepted.txt"
    for path, words in (secrets, game.secrets), (accepted, game.accepted or game.secrets):
        path.write_text("\n".join(sorted(word.translate(swap) for word in words)), "utf-8")
    name = f"{game.name}-{shuffle}"
    jotto("words", "import", secrets, "--name", name, "--accept", accepted)
    return ("--list", name, *game.options)


def strategy(options: tuple[str, ...], effort: str) -> tuple[float, int]:
    seconds, output = jotto("strategy", *options, "--effort", effort, "--json")
    return seconds, json.loads(output)["total"]


def report_totals(games: list[Game], lists: dict[str, list[tuple[str, ...]]]) -> None:
    print("Total guesses: with the plain alphabet, then with each shuffle")
    for game in games:
        for effort, target in game.targets.items():
            distinct = dict.fromkeys(lists[game.name])
            totals = [strategy(options, effort)[1] for options in distinct]
            verdict = "met" if max(totals) <= target else "MISSED"
            shown = " ".join(f"{total:6,}" for total in totals)
            print(f"  {game.name:11}{effort:6}{shown}   at most {target:,}: {verdict}", flush=True)


def report_speed(
    plain: dict[str, tuple[str, ...]], peer: Path | None, reference: Path | None, runs: int
) -> float | None:
    """Time the deep runs and the peer in turns. Gives the peer's median."""
    seconds: dict[str, list[float]] = {}
    for _ in range(runs):
        if peer and reference:
            took, _ = timed(peer.resolve(), "-n8", "-a", GUESSES, "-h", ANSWERS, cwd=reference)
            seconds.setdefault("peer", []).append(took)
        for name, options in plain.items():
            seconds.setdefault(name, []).append(strategy(options, "deep")[0])
    peer_time = median(seconds["peer"]) if "peer" in seconds else None
    print(f"\nDeep runs: median of {runs} (fastest to slowest)")
    for name, times in seconds.items():
        spread = f"({min(times):.2f} to {max(times):.2f})"
        print(f"  {name:11}{duration(median(times), peer_time)}  {spread}")
    return peer_time


def duration(seconds: float, peer_time: float | None) -> str:
    return f"{seconds:.2f} s" + (f", {seconds / peer_time:.2f} of the peer's" if peer_time else "")


def advise(*case: object) -> tuple[float, float, float]:
    """Seconds to the first suggestion, seconds to the last, and peak megabytes."""
    command = [sys.executable, "-c", ADVISE, *map(str, case)]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        process.stdout.readline()
        first = time.perf_counter() - start
        megabytes = float(process.stdout.readline())
        return first, time.perf_counter() - start, megabytes


def report_par(games: list[Game]) -> None:
    print("\nPar against the adversary. On the Wordle lists, 4 is known to be enough")
    lexicons = {name: (name, lexicon_for(Rules.of(name))) for name in PRESETS}
    for game in games:
        if game.accepted:
            words = BaseWordList(game.name, game.secrets, game.accepted)
            lexicons[game.name] = DEFAULT_PRESET, words.of_length(5)
    for name, (preset, lexicon) in lexicons.items():
        win = final_advice(Position(Rules.of(preset, host="adversary"), lexicon)).win
        print(f"  {name:11}{len(win)}  {' '.join(win)}", flush=True)


def report_advice(peer_time: float | None, secrets: tuple[str, ...]) -> None:
    print(f"\nOpening advice, without the screen: the worst over styles, {' and '.join(secrets)}")
    for preset, length in [*(("jotto2020", n) for n in WORD_LENGTHS), ("mastermind", 6)]:
        cases = [advise(preset, length, style, each) for style in STYLES for each in secrets]
        first, last, megabytes = map(max, zip(*cases, strict=True))
        name = "6 pegs by 10" if preset == "mastermind" else f"{length} letters"
        figures = f"first {duration(first, peer_time)}; final {last:.2f} s; {megabytes:.0f} MB"
        print(f"  {name:14}{figures}", flush=True)


def main(folder: Path) -> None:
    parser = argparse.ArgumentParser(description="The coach's strength and speed.")
    parser.add_argument("--peer", type=Path, metavar="BINARY")
    parser.add_argument("--reference", type=Path, metavar="DIR")
    parser.add_argument("--runs", type=int, default=5, help="timings of each deep run")
    parser.add_argument("--shuffles", type=int, default=3, help="shuffled alphabets to try")
    options = parser.parse_args()
    if not options.reference:
        print("Skipped, without --reference: the Wordle and Jotto lists, and the peer.\n")
    elif not options.peer:
        print("Skipped, without --peer: the ratios to the peer's time.\n")

    games = games_in(options.reference)
    shuffles = range(options.shuffles + 1)
    lists = {game.name: [prepare(game, n, folder) for n in shuffles] for game in games}
    report_totals(games, lists)
    plain = {name: each[0] for name, each in lists.items()}
    peer_time = report_speed(plain, options.peer, options.reference, options.runs)
    report_advice(peer_time, ("drawn", "chosen"))
    report_advice(peer_time, ("adversary",))
    report_par(games)  # Last, since a child's peak memory starts at this process's.


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["JOTTO_HOME"] = str(Path(temporary, "home"))
        main(Path(temporary))
