"""The position that the rules and `--clue` options describe."""

from dataclasses import replace
from typing import Any

from jotto_tui.cli.options import rules_from
from jotto_tui.game.dealing import eligible_secrets
from jotto_tui.game.entered_feedback import split_guesses
from jotto_tui.game.errors import RulesError
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import DEFAULT_PRESET, Rules
from jotto_tui.game.squares import has_squares
from jotto_tui.game.text import printable
from jotto_tui.play.parts import Parts


def position_from(parts: Parts, options: dict[str, Any], clues: tuple[str, ...] = ()) -> Position:
    """The rules and the clues. As a secret does, the first clue sets the length."""
    entered = [_guesses_and_feedback(clue, options) for clue in clues]
    first_guess = None
    if entered:
        guesses, _ = entered[0]
        first_guess = guesses[0]
    position = opening_from(parts, options, first_guess)
    read: list[Clue] = []
    for guesses, feedback in entered:
        if len(guesses) > 1:
            read += position.read_grid(guesses, feedback)
        else:
            read.append(position.read_clue(guesses[0], feedback))
    return position.with_clues(read)


def opening_from(parts: Parts, options: dict[str, Any], word: str | None) -> Position:
    """The rules, with no clue yet. The word sets the length."""
    rules = rules_from(options, parts, word)
    position = Position(rules, parts.lexicon(rules))
    eligible_secrets(replace(rules, difficulty="any"), position.lexicon)
    return position


def guesses_in(text: str, options: dict[str, Any]) -> list[str]:
    return split_guesses(text, Rules.of(options["preset"] or DEFAULT_PRESET).symbols)


def _guesses_and_feedback(clue: str, options: dict[str, Any]) -> tuple[list[str], str]:
    """One guess, or with a pasted grid, one for each of its rows."""
    typed, equals, feedback = clue.partition("=")
    if not equals:
        raise RulesError(f"The clue '{printable(typed, 30)}' must be GUESS=FEEDBACK.")
    if has_squares(feedback) and len(guesses := guesses_in(typed, options)) > 1:
        return guesses, feedback
    return [typed], feedback
