"""The duel's computer player: its mean tries by preset and level, and the skill of its games.

    python -m tests.benchmarks.opponents [--games N] [--reviewed N] [--hard-mode]

Every level plays the same secrets, with no guess limit.
"""

import argparse
import math
import os
import random
import statistics
import tempfile

from jotto_tui.game.board_factory import eligible_secrets
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import DEFAULT_PRESET, LEVELS, PRESETS, Level, Rules
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.solver.opponent import choose_guess
from jotto_tui.solver.review import Reviewer, grade_of


def opening(preset: str, hard_mode: bool) -> Position:
    rules = Rules.of(preset, guesses=None, hard_mode=hard_mode)
    return Position(rules, PluginRegistry().lexicon(rules), chosen=True)


def play(start: Position, level: Level, count: int) -> list[tuple[Clue, ...]]:
    secrets = random.Random(0).choices(eligible_secrets(start.rules, start.lexicon), k=count)
    rng = random.Random(1)
    # The hard level always answers the same clues alike, and is slow to think.
    chosen: dict[tuple[Clue, ...], str] = {}
    games = []
    for secret in secrets:
        clues: tuple[Clue, ...] = ()
        while not clues or clues[-1].guess != secret:
            if level != "hard" or clues not in chosen:
                chosen[clues] = choose_guess(start.with_clues(clues), level, rng)
            clues += (Clue(chosen[clues], start.rules.score(secret, chosen[clues])),)
        games.append(clues)
    return games


def report_tries(count: int, hard_mode: bool) -> None:
    print(f"Mean tries ± standard error over {count} games")
    print(f"{'':12}" + "".join(f"{level:>14}" for level in LEVELS))
    for preset in PRESETS:
        print(f"{preset:12}", end="")
        for level in LEVELS:
            tries = [len(game) for game in play(opening(preset, hard_mode), level, count)]
            error = statistics.stdev(tries) / math.sqrt(len(tries))
            print(f"{statistics.mean(tries):7.2f} ± {error:.2f}", end="", flush=True)
        print()


def report_skill(count: int, hard_mode: bool) -> None:
    start = opening(DEFAULT_PRESET, hard_mode)
    print(f"Skill over {count} games of {start.rules.title}")
    print(f"{'':12}{'lowest':>8}{'25%':>8}{'median':>8}{'75%':>8}{'highest':>8}")
    choices = {}
    for level in LEVELS:
        skills = []
        for clues in play(start, level, count):
            reviewer = Reviewer(start.with_clues(clues), choices=choices)
            turns = [reviewer.turn(turn, won=True) for turn in range(len(clues))]
            skills.append(grade_of(turns).skill)
        spread = [min(skills), *statistics.quantiles(skills), max(skills)]
        print(f"{level:12}" + "".join(f"{skill:8.0f}" for skill in spread), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each preset and level")
    parser.add_argument("--reviewed", type=int, default=40, help="games of each level, for skill")
    parser.add_argument("--hard-mode", action="store_true")
    options = parser.parse_args()
    if options.games:
        report_tries(options.games, options.hard_mode)
    if options.reviewed:
        report_skill(options.reviewed, options.hard_mode)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["JOTTO_HOME"] = home
        main()
