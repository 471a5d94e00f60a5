"""The wizard's last choices. Losing them costs little, so trouble with the file is passed over."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from jotto_tui.game.errors import JottoError
from jotto_tui.game.record import LEVELS, Level
from jotto_tui.game.rules import DEFAULT_PRESET, PRESETS, Rules
from jotto_tui.storage import paths, save_format
from jotto_tui.storage.files import locked, parse_toml, read_text, write_atomically


@dataclass(frozen=True)
class Choices:
    preset: str = DEFAULT_PRESET
    level: Level = "medium"
    rules: Mapping[str, Rules] = field(default_factory=dict)
    """For each preset that has been set up."""


def load() -> Choices:
    try:
        document = parse_toml(read_text(paths.wizard()))
        save_format.check_format(document, "the wizard's file")
        tables = save_format.field(document, "rules", dict)
        remembered = [save_format.read_rules(save_format.field(tables, n, dict)) for n in tables]
        return Choices(
            save_format.choice(document, "preset", tuple(PRESETS)),
            save_format.choice(document, "level", LEVELS),
            {rules.preset: rules for rules in remembered},
        )
    except JottoError:
        return Choices()


def store(choices: Choices) -> None:
    import tomli_w

    document = {
        "format": save_format.FORMAT,
        "preset": choices.preset,
        "level": choices.level,
        "rules": {name: save_format.rules_table(rules) for name, rules in choices.rules.items()},
    }
    with suppress(JottoError), locked():
        write_atomically(paths.wizard(), tomli_w.dumps(document).encode())
