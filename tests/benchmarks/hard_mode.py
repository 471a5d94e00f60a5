"""Follows the coach's advice against every Wordle answer, with hints kept.

python -m tests.benchmarks.hard_mode REFERENCE

It fails if a game is lost, or if the total is past the limit.
"""

import sys
import time
from collections import defaultdict
from pathlib import Path

from jotto_tui.console.coach_report import final_advice
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.word_list import BaseWordList

MOST_GUESSES = 8150


def tries_for_each(position, secrets, seconds):
    """How many guesses each secret takes from here. `seconds` gains the time of each advice."""
    began = time.perf_counter()
    guess = final_advice(position).suggestions[0].guess
    seconds.append(time.perf_counter() - began)
    groups = defaultdict(list)
    for secret in secrets:
        groups[position.rules.score(secret, guess)].append(secret)
    for feedback, group in groups.items():
        if group == [guess]:
            yield len(position.clues) + 1
        else:
            after = position.with_clues([*position.clues, Clue(guess, feedback)])
            yield from tries_for_each(after, group, seconds)


if __name__ == "__main__":
    answers, guesses = (
        (Path(sys.argv[1]) / name).read_text("utf-8").split()
        for name in ("wordle-answers.txt", "wordle-guesses.txt")
    )
    lexicon = BaseWordList("wordle", answers, guesses).of_length(5)
    seconds, began = [], time.perf_counter()
    final_advice(Position(Rules.of(), lexicon))
    ordinary = time.perf_counter() - began
    tries = list(tries_for_each(Position(Rules.of(keep_hints=True), lexicon), answers, seconds))
    lost = sum(count > 6 for count in tries)
    print(f"Keeping hints: {sum(tries):,} guesses, and {lost} of {len(tries):,} games lost.")
    print(f"The slowest advice takes {max(seconds) / ordinary:.2f}x the ordinary opening's time.")
    sys.exit(bool(lost or sum(tries) > MOST_GUESSES))
