"""The two small files that remember where the player left off: the wizard's and the solver's."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import tomli_w

from jotto_tui.base.errors import JottoError
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import DEFAULT_PRESET, LEVELS, PRESETS, Level, Rules
from jotto_tui.storage import paths
from jotto_tui.storage.files import MissingFileError, ReadError, locked, read_text, write_atomically
from jotto_tui.storage.saved_rules import read_rules, rules_table
from jotto_tui.storage.toml_reader import FORMAT, TomlReader


class WizardChoices(NamedTuple):
    preset: str = DEFAULT_PRESET
    level: Level = "medium"
    rules: Mapping[str, Rules] = {}
    """For each preset that has been set up."""


class SavedClues(NamedTuple):
    rules: Rules
    clues: tuple[Clue, ...]
    """As the file has them. `Position.read_clue` checks them."""


def last_choices() -> WizardChoices:
    """Read the wizard's choices. Losing them costs little, so a damaged file gives the defaults."""
    try:
        document = TomlReader.parse(read_text(paths.wizard()), "the wizard's file")
        by_preset = document.table("rules")
        remembered = [read_rules(by_preset.table(name)) for name in by_preset.values]
        return WizardChoices(
            document.choice("preset", tuple(PRESETS)),
            document.choice("level", LEVELS),
            {rules.preset: rules for rules in remembered},
        )
    except JottoError:
        return WizardChoices()


def save_choices(rules: Rules, level: Level) -> None:
    last = last_choices()
    by_preset = {**last.rules, rules.preset: rules}
    if WizardChoices(rules.preset, level, by_preset) == last:
        return
    tables = {name: rules_table(each) for name, each in by_preset.items()}
    document = {"format": FORMAT, "preset": rules.preset, "level": level, "rules": tables}
    with suppress(JottoError), locked():
        write_atomically(paths.wizard(), tomli_w.dumps(document).encode())


def last_clues() -> SavedClues | None:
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
            write_atomically(paths.solver(), tomli_w.dumps(document).encode())
        else:
            paths.solver().unlink(missing_ok=True)
