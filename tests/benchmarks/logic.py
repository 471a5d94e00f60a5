"""Logic: how many steps need no search, how long they are, and the time of a step and a puzzle.

    python -m tests.benchmarks.logic [--games N]

In each game the player guesses at random among the secrets that fit. A step's time is that of
"Why?" with every earlier step marked. The baseline is the coach's first suggestion in the same
position, with NumPy already loaded. All times are CPU time.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace

from jotto_tui.game.board import Board
from jotto_tui.game.logic.puzzles import levels_of, make_puzzle, solution
from jotto_tui.game.logic.steps import steps
from jotto_tui.game.mark_logic import unmarked_steps, with_facts
from jotto_tui.game.modes import Solo
from jotto_tui.game.notes import Step
from jotto_tui.game.position import Position
from jotto_tui.game.record import Record
from jotto_tui.game.rules import LEVELS, PRESETS, Rules
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.solver.coach import advise

USUAL = [Rules.of(preset) for preset in PRESETS]
LARGEST = [
    Rules.of("jotto2020", length=12),
    Rules.of("becker", length=12),
    Rules.of("mastermind", length=6, colors=10),
]


def turns(start: Position, rng: random.Random) -> Iterator[Board]:
    """The board after each guess of one game, but for the last."""
    secret = rng.choice(start.possible())
    board = Board.with_secret(start.rules, secret, start.lexicon.alphabet)
    while (guess := rng.choice(start.with_clues(board.clues).possible())) != secret:
        board = board.after(guess)
        yield board


def asking_why(start: Position, rng: random.Random) -> Iterator[tuple[Record, Step, float]]:
    """One game in which every step is asked for and marked, each with the seconds that it took."""
    record = None
    for board in turns(start, rng):
        record = replace(record, board=board) if record else Record(board, Solo())
        while True:
            began = time.process_time()
            step = next(unmarked_steps(record))
            yield record, step, time.process_time() - began
            if not step.facts:
                break
            record = record.with_marks(with_facts(record.marks, step.facts, board))


def reasoned_share(found: list[Step]) -> str:
    """Give the share of the steps that have a reason, and not just a search."""
    reasoned = [step.technique != "search" for step in found if step.facts]
    return f"{statistics.mean(reasoned or [1]):.0%} of {len(reasoned)}"


def words(found: list[Step]) -> str:
    """Give the words of a whole step, as the median and the most, and of the longest line."""
    texts = [step.sentence for step in found if step.facts] or [""]
    whole = [len(text.split()) for text in texts]
    line = max(len(line.split()) for text in texts for line in text.split("\n"))
    return f"{statistics.median(whole):.0f} / {max(whole)} / {line}"


def milliseconds(times: list[float]) -> str:
    return f"{1000 * statistics.median(times):.0f} / {1000 * max(times):.0f}"


def report_games(start: Position, games: int) -> None:
    rng = random.Random(0)
    asked = [each for _ in range(games) for each in asking_why(start, rng)]
    explained, coach_times = [], {}
    next(advise(start))  # Loading is not counted.
    for clues in dict.fromkeys(record.board.clues for record, _, _ in asked):
        explained += steps(clues, start.rules, start.lexicon.alphabet)
        began = time.process_time()
        next(advise(Position(start.rules, start.lexicon, clues)))
        coach_times[clues] = time.process_time() - began
    step_times = [seconds for _, step, seconds in asked if step.facts] or [0]
    end_times = [seconds for _, step, seconds in asked if not step.facts]
    ratio = statistics.median(step_times) / statistics.median(coach_times.values())
    print(
        f"{', '.join(start.rules.describe()):32}{reasoned_share(explained):>14}"
        f"{reasoned_share([step for _, step, _ in asked]):>14}"
        f"{words([step for _, step, _ in asked]):>16}"
        f"{milliseconds(step_times):>12}{milliseconds(end_times):>12}"
        f"{milliseconds(list(coach_times.values())):>12}{ratio:>8.2f}"
    )


def report_puzzles(start: Position, count: int) -> None:
    print(f"{start.rules.title:16}", end="")
    for level in levels_of(start.rules):
        times, found = [], []
        for seed in range(count):
            began = time.process_time()
            board = make_puzzle(start.rules, start.lexicon, level, random.Random(seed))
            times.append(time.process_time() - began)
            found += solution(board, start.lexicon)
        print(f"{reasoned_share(found):>14}{milliseconds(times):>11}", end="")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    plugins = PluginRegistry()
    print(
        "Steps with a reason in `explain` and in Why?; ms for a step and the coach (median / most)"
    )
    print(f"{'':32}{'explain':>14}{'Why?':>14}{'words':>16}", end="")
    print(f"{'step':>12}{'no more':>12}{'coach':>12}{'ratio':>8}")
    for rules in USUAL + LARGEST:
        report_games(Position(rules, plugins.lexicon(rules)), games)
    print(
        f"\nPuzzles, {', '.join(LEVELS)}: steps with a reason, and ms to make one (median / most)"
    )
    for rules in USUAL:
        report_puzzles(Position(rules, plugins.lexicon(rules)), games)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["JOTTO_HOME"] = home
        main()
