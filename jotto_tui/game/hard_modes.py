"""The rules by which clues bar later guesses. `solver.narrowing.allowed_after` is their twin."""

from collections.abc import Sequence

from jotto_tui.game.explain import broken_clue, unused_hint
from jotto_tui.game.feedback import Clue
from jotto_tui.game.rules import Rules


def why_barred(word: str, clues: Sequence[Clue], rules: Rules) -> str | None:
    """Why the word may not be guessed after these clues, as a clause, if it may not."""
    if rules.hard_mode:
        return broken_clue(word, clues, rules)
    if rules.keep_hints:
        return _why_hints_are_not_kept(word, clues, rules)
    return None


def _why_hints_are_not_kept(word: str, clues: Sequence[Clue], rules: Rules) -> str | None:
    for clue in clues:
        hint = unused_hint(word, clue, rules)
        # A plug-in's marks may mean anything, and must not bar a word that could be the secret.
        if hint and rules.score(word, clue.guess) != clue.feedback:
            return f"{rules.symbols.show(clue.guess)} showed {hint}"
    return None
