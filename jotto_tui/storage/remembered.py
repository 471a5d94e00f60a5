"""The files that remember where the player left off: the rules chosen, and any clues entered."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import DEFAULT_PRESET, LEVELS, PRESETS, Level, Rules
from jotto_tui.storage import paths
from jotto_tui.storage.files import MissingFileError, ReadError, locked, read_text, write_atomically
from jotto_tui.storage.saved_rules import read_rules, rules_table
from jotto_tui.storage.toml_reader import FORMAT, TomlReader


class Choices(NamedTuple):
    """The options last chosen for a new game, or for logging a game played outside this app."""

    preset: str = DEFAULT_PRESET
    level: Level = "medium"
    rules: Mapping[str, Rules] = {}
    """The rules last chosen for each preset."""
    day: date | None = None
    """The date to give games played outside this app, when they are logged.

    It is None unless the player chose that date today.
    """


class SavedClues(NamedTuple):
    rules: Rules
    clues: tuple[Clue, ...]
    """The clues as stored in the file, not yet validated by `Position.read_clue`."""


def last_choices(*, elsewhere: bool = False) -> Choices:
    """Read the game options that were last chosen. A missing or damaged file gives the defaults."""
    try:
        document = TomlReader.parse(read_text(_file_of_choices(elsewhere)), "a file of choices")
        by_preset = document.table("rules")
        remembered = [read_rules(by_preset.table(name)) for name in by_preset.values]
        is_fresh = document.values.get("day_chosen_on") == clock.today()
        return Choices(
            document.choice("preset", tuple(PRESETS)),
            document.choice("level", LEVELS),
            {rules.preset: rules for rules in remembered},
            document.field("day", date) if is_fresh else None,
        )
    except JottoError:
        return Choices()


def save_choices(
    rules: Rules, level: Level = "medium", *, elsewhere: bool = False, day: date | None = None
) -> None:
    last = last_choices(elsewhere=elsewhere)
    by_preset = {**last.rules, rules.preset: rules}
    if Choices(rules.preset, level, by_preset, day) == last:
        return
    document: dict[str, Any] = {"format": FORMAT, "preset": rules.preset, "level": level}
    if day:
        document.update(day=day, day_chosen_on=clock.today())
    document["rules"] = {name: rules_table(each) for name, each in by_preset.items()}
    with suppress(JottoError), locked():
        write_atomically(_file_of_choices(elsewhere), tomli_w.dumps(document).encode())


def _file_of_choices(elsewhere: bool) -> Path:
    return paths.elsewhere() if elsewhere else paths.wizard()


def last_clues() -> SavedClues | None:
    """Return the clues typed in for a game played outside this app, or None if none are saved.

    Raise `ReadError` or `RulesError` if the file is damaged.
    """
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
    """Save the clues entered so far, or remove the file if there are none.

    Call this after each change. It raises `WriteError` if the file cannot be written.
    """
    document = {
        "format": FORMAT,
        "rules": rules_table(position.rules),
        # Write the clues last. A file that is cut short then lacks its clues and is reported as
        # damaged, instead of loading with some of its rules missing.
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
