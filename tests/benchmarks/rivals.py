"""Mean tries of the duel's computer player, by preset and level.

    python -m tests.benchmarks.rivals [--games N] [--hard-mode]

Every level plays the same secrets, with no guess limit.
"""

import argparse
import math
import os
import random
import statistics
import tempfile

from jotto_tui.game.dealing import eligible_secrets
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.solver.rival import Level, choose_guess
from jotto_tui.storage.lists import english
from tests.support import color_codes

LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")


def tries(start: Position, level: Level, secrets: list[str]) -> list[int]:
    rng = random.Random(1)
    # The hard level always answers the same clues alike, and is slow to think.
    chosen: dict[tuple[Clue, ...], str] = {}
    counts = []
    for secret in secrets:
        clues: tuple[Clue, ...] = ()
        while not clues or clues[-1].guess != secret:
            if level != "hard" or clues not in chosen:
                chosen[clues] = choose_guess(start.with_clues(clues), level, rng)
            clues += (Clue(chosen[clues], start.rules.score(secret, chosen[clues])),)
        counts.append(len(clues))
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each preset and level")
    parser.add_argument("--hard-mode", action="store_true")
    options = parser.parse_args()
    print(f"Mean tries ± standard error over {options.games} games")
    print(f"{'':12}" + "".join(f"{level:>14}" for level in LEVELS))
    for preset in PRESETS:
        rules = Rules.of(preset, guesses=None, hard_mode=options.hard_mode)
        lexicon = (
            color_codes(rules.length, rules.colors)
            if rules.uses("colors")
            else english().of_length(rules.length)
        )
        secrets = random.Random(0).choices(eligible_secrets(rules, lexicon), k=options.games)
        print(f"{preset:12}", end="")
        for level in LEVELS:
            counts = tries(Position(rules, lexicon, chosen=True), level, secrets)
            error = statistics.stdev(counts) / math.sqrt(len(counts))
            print(f"{statistics.mean(counts):7.2f} ± {error:.2f}", end="", flush=True)
        print()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["JOTTO_HOME"] = home
        main()
