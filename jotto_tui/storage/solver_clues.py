"""The solver's rules and clues, kept so that quitting loses nothing."""

from typing import NamedTuple

from jotto_tui.game.feedback import Clue
from jotto_tui.game.rules import Rules
from jotto_tui.storage import paths
from jotto_tui.storage.files import (
    Missing,
    Unreadable,
    changing,
    locked,
    read_text,
    write_atomically,
)
from jotto_tui.storage.saved_rules import read_rules, rules_table
from jotto_tui.storage.tables import FORMAT, Table


class KeptClues(NamedTuple):
    rules: Rules
    clues: tuple[Clue, ...]
    """As the file has them. `Position.read_clue` checks them."""


def load() -> KeptClues | None:
    """None if nothing is kept. Raises `Unreadable` or `RulesError` for a damaged file."""
    try:
        document = Table.parse(read_text(paths.solver()), "the solver's file")
    except Missing:
        return None
    table = document.table("clues")
    guesses, feedbacks = table.texts("guesses"), table.texts("feedback")
    if len(guesses) != len(feedbacks):
        raise Unreadable("it does not have one feedback for each guess")
    return KeptClues(read_rules(document.table("rules")), tuple(map(Clue, guesses, feedbacks)))


def store(rules: Rules, clues: tuple[Clue, ...]) -> None:
    import tomli_w

    document = {
        "format": FORMAT,
        "rules": rules_table(rules),
        # Last, so that a file that is cut short lacks them and is noticed.
        "clues": {
            "guesses": [clue.guess for clue in clues],
            "feedback": [clue.feedback for clue in clues],
        },
    }
    with locked():
        write_atomically(paths.solver(), tomli_w.dumps(document).encode())


def forget() -> None:
    with locked(), changing(paths.data()):
        paths.solver().unlink(missing_ok=True)
