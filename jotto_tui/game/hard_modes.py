"""The rules by which clues bar later guesses. `solver.narrowing.allowed_after` is their twin."""

from collections.abc import Sequence

from jotto_tui.game.explain import broken_clue
from jotto_tui.game.feedback import Clue
from jotto_tui.game.rules import Rules


def why_barred(word: str, clues: Sequence[Clue], rules: Rules) -> str | None:
    """Why the word may not be guessed after these clues, as a clause, if it may not."""
    if rules.hard_mode:
        return broken_clue(word, clues, rules)
    return None
