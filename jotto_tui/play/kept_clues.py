"""Leaving the solver and coming back to it."""

from jotto_tui.game.errors import JottoError
from jotto_tui.game.position import Position
from jotto_tui.game.text import printable
from jotto_tui.play.parts import Parts
from jotto_tui.storage import paths, solver_clues


def keep_clues(position: Position) -> None:
    """Call it after each change. Raises `Unwritable` if the disk will not take them."""
    if position.clues:
        solver_clues.store(position.rules, position.clues)
    else:
        solver_clues.forget()


def kept_clues(parts: Parts) -> Position | None:
    """The solver as it was left, if it had clues. Raises `JottoError` if they cannot be used."""
    try:
        kept = solver_clues.load()
        if kept is None:
            return None
        rules = parts.bind(kept.rules)
        start = Position(rules, parts.lexicon(rules), chosen=True)
        return start.with_clues(start.read_clue(guess, feedback) for guess, feedback in kept.clues)
    except JottoError as error:
        path = printable(str(paths.solver()))
        raise JottoError(f"Cannot use the clues in {path}: {str(error).rstrip('.')}.") from error
