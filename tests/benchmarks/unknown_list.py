"""`jotto solve` on the built-in list, against answers that it does not know.

    python -m tests.benchmarks.unknown_list [--reference DIR [--half fitted|held-out]] [--secrets N]

DIR holds wordle-answers.txt and wordle-guesses.txt. It then plays a sample of each language's own
secrets, not knowing that they are among them. Every game follows the first suggestion.
Games with the same clues get the same advice, so each position is solved once.
"""

import argparse
import math
import os
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from jotto_tui.console.coach_report import final_advice
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.play.clue_analysis import ClueAnalysis, analyze_clues
from jotto_tui.plugins.registry import PluginRegistry

LIMIT = 6
MISS = LIMIT + 1


class Game(NamedTuple):
    answer: str
    guesses: tuple[str, ...]
    was_misled: bool
    """It was told that one word was left while another fit."""

    @property
    def tries(self) -> int:
        if self.answer in self.guesses:
            return len(self.guesses)
        return MISS


def play(position: Position, answers: list[str], was_misled: bool = False) -> Iterator[Game]:
    guesses = tuple(clue.guess for clue in position.clues)
    suggestions = ()
    if len(guesses) < LIMIT:
        analysis = analyze_clues(position)
        was_misled = was_misled or misleads(analysis)
        suggestions = final_advice(analysis.position).suggestions
    if not suggestions:
        yield from (Game(answer, guesses, was_misled) for answer in answers)
        return
    guess = suggestions[0].guess
    by_feedback = defaultdict(list)
    for answer in answers:
        if answer == guess:
            yield Game(answer, (*guesses, guess), was_misled)
        else:
            by_feedback[position.rules.score(answer, guess)].append(answer)
    for feedback, alike in by_feedback.items():
        clues = (*position.clues, Clue(guess, feedback))
        yield from play(position.with_clues(clues), alike, was_misled)


def misleads(analysis: ClueAnalysis) -> bool:
    """Checked by the game's own plain scoring, which shares no code with the solver's."""
    says_one = analysis.lines[0].startswith(("1 word ", "1 known word "))
    return says_one and len(analysis.position.possible()) > 1


def report(name: str, games: list[Game], allowed: set[str]) -> None:
    mean = fmean(game.tries for game in games)
    missed = sum(game.tries == MISS for game in games)
    misled = sum(game.was_misled for game in games)
    refused = sum(not allowed.issuperset(game.guesses) for game in games)
    print(f"{name:10}{len(games):>7,}{mean:>8.3f}{missed:>8}{misled:>8}{refused:>9}")


def report_languages(count: int) -> None:
    print(f"{'':10}{'games':>7}{'mean':>8}{'error':>8}{'missed':>8}  opener")
    for language in "english", "spanish", "french":
        rules = Rules.of(word_list=language)
        lexicon = PluginRegistry().lexicon(rules)
        secrets = random.Random(0).sample(sorted(lexicon.secrets()), count)
        games = list(play(Position(rules, lexicon), secrets))
        tries = [game.tries for game in games]
        error = stdev(tries) / math.sqrt(count)
        figures = f"{fmean(tries):>8.3f}{error:>8.3f}{tries.count(MISS):>8}"
        print(f"{language:10}{count:>7,}{figures}  {games[0].guesses[0].upper()}", flush=True)


def report_wordle(options: argparse.Namespace) -> None:
    answers = sorted((options.reference / "wordle-answers.txt").read_text("utf-8").split())
    allowed = set((options.reference / "wordle-guesses.txt").read_text("utf-8").split())
    # The parameters in solver/chances.py were set by the first half alone.
    halves = {"fitted": set(answers[::2]), "held-out": set(answers[1::2])}
    if options.half:
        halves = {options.half: halves[options.half]}
        answers = sorted(halves[options.half])

    rules = Rules.of()
    start = time.perf_counter()
    games = list(play(Position(rules, PluginRegistry().lexicon(rules)), answers))
    print(f"Opening with {games[0].guesses[0].upper()}, in {time.perf_counter() - start:.0f} s")
    print(f"{'':10}{'games':>7}{'mean':>8}{'missed':>8}{'misled':>8}{'refused':>9}")
    for name, half in halves.items():
        report(name, [game for game in games if game.answer in half], allowed)
    if not options.half:
        report("all", games, allowed)
        print(f"{'at most':17}{3.51:>8.3f}{6:>8}{0:>8}{10:>9}")


def main() -> None:
    parser = argparse.ArgumentParser(description="The solver against answers it does not know.")
    parser.add_argument("--reference", type=Path, metavar="DIR")
    parser.add_argument("--half", choices=("fitted", "held-out"), help="play only this half")
    parser.add_argument("--secrets", type=int, default=200, help="of each language, or 0")
    options = parser.parse_args()
    if options.reference:
        report_wordle(options)
    if options.secrets:
        report_languages(options.secrets)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["JOTTO_HOME"] = home
        main()
