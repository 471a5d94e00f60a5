"""The position that the rules and `--clue` options describe."""

from dataclasses import replace
from typing import Any

from jotto_tui.cli.options import (
    rules_from,
)
from jotto_tui.game.dealing import eligible_secrets
from jotto_tui.game.errors import RulesError
from jotto_tui.game.position import Position
from jotto_tui.game.text import printable
from jotto_tui.play.parts import Parts


def position_from(parts: Parts, options: dict[str, Any], clues: tuple[str, ...] = ()) -> Position:
    """The rules and the clues. As a secret does, the first clue sets the length."""
    pairs = [clue.partition("=") for clue in clues]
    for guess, equals, _ in pairs:
        if not equals:
            raise RulesError(f"The clue '{printable(guess, 30)}' must be GUESS=FEEDBACK.")
    rules = rules_from(options, parts, pairs[0][0] if pairs else None)
    position = Position(rules, parts.lexicon(rules))
    eligible_secrets(replace(rules, difficulty="any"), position.lexicon)
    return position.with_clues(position.read_clue(guess, feedback) for guess, _, feedback in pairs)
