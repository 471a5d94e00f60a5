"""Grading many games with one opener, beside the review of one.

    python -m tests.benchmarks.grading [--games N] [--preset NAME] [--opener WORD]

After the opener, the games are the medium computer's: a random familiar word that fits. Each is
graded as the stats do it, with the coach's own game. Times are CPU time in one process, so that
the cold review gets no credit for starting Python.
"""

import argparse
import os
import random
import tempfile
import time
from statistics import median

from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import eligible_secrets
from jotto_tui.game.modes import Solo
from jotto_tui.game.position import Position
from jotto_tui.game.record import Record
from jotto_tui.game.rules import DEFAULT_PRESET, Rules
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.review import Review
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.solver.opponent import choose_guess

COLD_REVIEWS = 3
LIMIT = 30


def play(start: Position, opener: str, rng: random.Random) -> Board:
    secret = rng.choice(eligible_secrets(start.rules, start.lexicon))
    board = Board.with_secret(start.rules, secret, start.lexicon.alphabet).after(opener)
    while board.status == "playing":
        board = board.after(choose_guess(start.with_clues(board.clues), "medium", rng))
    return board


def seconds_to_grade(start: Position, boards: list[Board]) -> float:
    choices = {}
    began = time.process_time()
    for board in boards:
        Review(
            Record(board, Solo()), start.with_clues(board.clues), JudgingRule(), choices
        ).overview()
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description="Grading many games with one opener.")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--preset", default=DEFAULT_PRESET)
    parser.add_argument("--opener", default="adieu")
    options = parser.parse_args()
    rules = Rules.of(options.preset)
    start = Position(rules, PluginRegistry().lexicon(rules))
    rng = random.Random(0)
    boards = [play(start, options.opener, rng) for _ in range(options.games)]

    cold = median(seconds_to_grade(start, [board]) for board in boards[:COLD_REVIEWS])
    together = seconds_to_grade(start, boards)
    print(f"One cold review: {cold:.2f} s")
    print(f"{len(boards)} games that open with {options.opener.upper()}: {together:.1f} s")
    print(f"That is {together / cold:.1f} cold reviews. The limit for 100 games is {LIMIT}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["JOTTO_HOME"] = home
        main()
