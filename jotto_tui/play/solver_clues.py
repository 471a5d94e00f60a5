"""The solver's rules and clues, kept so that quitting loses nothing."""

from typing import NamedTuple

from jotto_tui import lazy
from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import printable
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage import paths
from jotto_tui.storage.files import (
    MissingFileError,
    ReadError,
    locked,
    read_text,
    write_atomically,
)
from jotto_tui.storage.saved_rules import read_rules, rules_table
from jotto_tui.storage.toml_reader import FORMAT, TomlReader


class SavedClues(NamedTuple):
    rules: Rules
    clues: tuple[Clue, ...]
    """As the file has them. `Position.read_clue` checks them."""


def load() -> SavedClues | None:
    """None if nothing is kept. Raises `ReadError` or `RulesError` for a damaged file."""
    try:
        document = TomlReader.parse(read_text(paths.solver()), "the solver's file")
    except MissingFileError:
        return None
    table = document.table("clues")
    guesses, feedbacks = table.texts("guesses"), table.texts("feedback")
    if len(guesses) != len(feedbacks):
        raise ReadError("it does not have one feedback for each guess")
    return SavedClues(read_rules(document.table("rules")), tuple(map(Clue, guesses, feedbacks)))


def save_clues(position: Position) -> None:
    """Call it after each change. Raises `WriteError` if the disk will not take them."""
    document = {
        "format": FORMAT,
        "rules": rules_table(position.rules),
        # Last, so that a file that is cut short lacks them and is noticed.
        "clues": {
            "guesses": [clue.guess for clue in position.clues],
            "feedback": [clue.feedback for clue in position.clues],
        },
    }
    with locked():
        if position.clues:
            write_atomically(paths.solver(), lazy.tomli_w.dumps(document).encode())
        else:
            paths.solver().unlink(missing_ok=True)


def restore_clues(plugins: PluginRegistry) -> Position | None:
    """The solver as it was left, if it had clues. Raises `JottoError` if they cannot be used."""
    try:
        kept = load()
        if kept is None:
            return None
        rules = plugins.bind(kept.rules)
        start = Position(rules, plugins.lexicon(rules), chosen=True)
        return start.with_clues(start.read_clue(guess, feedback) for guess, feedback in kept.clues)
    except JottoError as error:
        path = printable(str(paths.solver()))
        raise JottoError(f"Cannot use the clues in {path}: {str(error).rstrip('.')}.") from error
