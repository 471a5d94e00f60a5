"""The wizard's last choices. Losing them costs little, so errors with the file are ignored."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from jotto_tui import lazy
from jotto_tui.base.errors import JottoError
from jotto_tui.game.modes.base import LEVELS, Level
from jotto_tui.game.rules import DEFAULT_PRESET, PRESETS, Rules
from jotto_tui.storage import paths
from jotto_tui.storage.files import locked, read_text, write_atomically
from jotto_tui.storage.saved_rules import read_rules, rules_table
from jotto_tui.storage.toml_reader import FORMAT, TomlReader


class WizardChoices(NamedTuple):
    preset: str = DEFAULT_PRESET
    level: Level = "medium"
    rules: Mapping[str, Rules] = {}
    """For each preset that has been set up."""


def load() -> WizardChoices:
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


def store(choices: WizardChoices) -> None:
    document = {
        "format": FORMAT,
        "preset": choices.preset,
        "level": choices.level,
        "rules": {name: rules_table(rules) for name, rules in choices.rules.items()},
    }
    with suppress(JottoError), locked():
        write_atomically(paths.wizard(), lazy.tomli_w.dumps(document).encode())
